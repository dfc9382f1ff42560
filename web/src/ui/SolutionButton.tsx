import type { JSX } from "preact";
import { aid, hideAid, showSolution } from "../state/aid.ts";
import { findings } from "../state/findings.ts";

export function SolutionButton(): JSX.Element {
  const isShown = aid.value?.kind === "solution";
  const label = findings.value?.verdict === "multiple" ? "Show a solution" : "Show solution";
  return <button onClick={isShown ? hideAid : showSolution}>{isShown ? "Hide solution" : label}</button>;
}
