// Why the clues have their verdict, and what can be done about it.

import type { JSX } from "preact";
import type { Difficulty, Explanation, Violation } from "validoku";
import { setPlaying } from "../actions/edit.ts";
import { Legend } from "../board/Legend.tsx";
import { aid, hideAid, showSpareClues } from "../state/aid.ts";
import { type Findings, findings, searchWithoutLimit, stopSearching } from "../state/findings.ts";
import { isStillTyping, lastTyped } from "../state/picture.ts";
import { Callout } from "../ui/Callout.tsx";
import { FoldedList } from "../ui/FoldedList.tsx";
import { SolutionButton } from "../ui/SolutionButton.tsx";
import { capitalised, counted, describeRating, sentence } from "../wording.ts";
import { Fixes } from "./Fixes.tsx";

/** More would push the fixes out of sight. */
const MOST_STEPS_UNFOLDED = 6;

/** The rating or the reason, which may come long after the verdict. */
function Pending({ phase, verdict }: Findings): JSX.Element | null {
  if (phase === "done" || phase === "failed") return null;
  const what = verdict === "unique" ? "the rating" : "the reason";
  return (
    <div class="pending">
      <p>{phase === "searching" ? `Working out ${what}…` : `The search for ${what} ${phase}.`}</p>
      <button onClick={phase === "searching" ? stopSearching : searchWithoutLimit}>
        {phase === "searching" ? "Cancel" : "Try again"}
      </button>
    </div>
  );
}

function Rating({ difficulty }: { difficulty: Difficulty }): JSX.Element {
  if (difficulty.rating === null) return <p class="aside">Only puzzles with classic rules have a rating.</p>;
  return (
    <details>
      <summary>What makes it {describeRating(difficulty).toLowerCase()}</summary>
      <p>The rating is that of the hardest step, on the scale of Sudoku Explainer. The steps are:</p>
      <ul>
        {Object.entries(difficulty.techniques).map(([name, count]) => (
          <li key={name}>
            {capitalised(name.replaceAll("_", " "))} × {count}
          </li>
        ))}
      </ul>
    </details>
  );
}

function SpareClues({ explanation: { redundant = [], incomplete } }: { explanation: Explanation }): JSX.Element {
  const found = redundant.length > 0 ? `${counted(redundant.length, "clue")} could go, one at a time.` : "";
  const isCutShort = incomplete.includes("redundant");
  const caveat = isCutShort ? " The search was cut short, so some may be missing." : "";
  return <p role="status">{(found || (isCutShort ? "None was found." : "Every clue is needed.")) + caveat}</p>;
}

function Unique({ found }: { found: Findings }): JSX.Element {
  const spare = aid.value?.kind === "spare clues" ? aid.value.explanation : undefined;
  if (found.about.clues.every(Boolean)) return <p class="lead">The board is full, and keeps every rule.</p>;
  return (
    <>
      <p class="lead">This is a sound puzzle: it has exactly one solution.</p>
      <Pending {...found} />
      <div class="row">
        <SolutionButton />
        {found.about.clues.some(Boolean) && (
          <button onClick={spare ? hideAid : showSpareClues}>{spare ? "Hide" : "Find"} spare clues</button>
        )}
      </div>
      {spare && <SpareClues explanation={spare} />}
      <Legend />
      {found.difficulty && <Rating difficulty={found.difficulty} />}
    </>
  );
}

function Steps({ lines }: { lines: string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  const list = (
    <ol class="steps" aria-label="Steps">
      {lines.map((step) => (
        <li key={step}>{step.replace(/^\d+\. /, "")}</li>
      ))}
    </ol>
  );
  if (lines.length <= MOST_STEPS_UNFOLDED) return list;
  return (
    <details>
      <summary>All {lines.length} steps</summary>
      {list}
    </details>
  );
}

function Reason({ explanation }: { explanation: Explanation }): JSX.Element {
  const { display, reason, conflicts = [], violations = [], core_rules: core = [] } = explanation;
  const describeRule = ({ rule, cells }: Violation): string => `${capitalised(rule)}: ${cells.join(", ")}`;
  const faults = [
    ...conflicts.map(({ unit, index, cells }) => `${capitalised(unit)} ${index}: ${cells.join(", ")}`),
    ...violations.map(describeRule),
  ];
  return (
    <>
      <p class="lead">{sentence(display?.reason ?? reason)}</p>
      <Steps lines={display?.steps ?? []} />
      <Legend />
      {faults.length > 1 && <FoldedList summary={`All ${faults.length} conflicts`} lines={faults} />}
      <FoldedList summary="The rules that leave no solution" lines={core.map(describeRule)} />
      <Fixes explanation={explanation} />
      {!display?.corrections.length && (
        <FoldedList
          summary="Rules to delete for it to be solvable"
          lines={(explanation.remove_rules ?? []).map(describeRule)}
        />
      )}
    </>
  );
}

export function CheckDetails(): JSX.Element | null {
  const found = findings.value;
  if (found?.failure)
    return <Callout isError heading="This board could not be checked" lines={[sentence(found.failure)]} />;
  if (!found) return null;
  if (!found.verdict) {
    const words =
      found.phase === "searching" ? "This one takes a long search." : "The search ended before it had an answer.";
    return <p class="lead">{words}</p>;
  }
  if (found.verdict === "unique") return <Unique found={found} />;
  if (isStillTyping.value) {
    return (
      <>
        <p class="lead">Nothing is wrong so far. It takes more clues to leave just one solution.</p>
        <div class="row">
          <button onClick={() => (lastTyped.value = undefined)}>Show where solutions differ</button>
        </div>
      </>
    );
  }
  return (
    <>
      <Pending {...found} />
      {found.explanation && <Reason explanation={found.explanation} />}
      {found.verdict === "multiple" && (
        <div class="row">
          <SolutionButton />
          <button onClick={() => setPlaying(true)}>Play anyway</button>
        </div>
      )}
    </>
  );
}
