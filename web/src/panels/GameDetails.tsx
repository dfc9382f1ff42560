import type { JSX } from "preact";
import type { Explanation, Hint } from "validoku";
import { fillNotes, restart, takeBack } from "../actions/edit.ts";
import { Legend } from "../board/Legend.tsx";
import { aid } from "../state/aid.ts";
import { work } from "../state/history.ts";
import { progress } from "../state/progress.ts";
import { namedSetup } from "../state/setups.ts";
import { GradeButtons } from "../ui/GradeButtons.tsx";
import { SolutionButton } from "../ui/SolutionButton.tsx";
import { sentence } from "../wording.ts";

export function TakeBackButton({ found }: { found: Explanation | Hint }): JSX.Element | null {
  const cells = [...(found.mistakes ?? []), ...(found.bad_notes ?? [])];
  if (cells.length === 0) return null;
  return (
    <div class="row">
      <button class="primary" onClick={() => takeBack(cells)}>
        Erase what is wrong
      </button>
    </div>
  );
}

export function GameDetails(): JSX.Element {
  const checked = aid.value?.kind === "mistakes" ? aid.value.explanation : undefined;
  const { isSolved } = progress.value;
  return (
    <>
      {isSolved && <p class="lead">Well done. The grid is full, and keeps every rule.</p>}
      {checked && !isSolved && <p class="lead">{sentence(checked.display?.reason ?? checked.reason)}</p>}
      <Legend />
      {checked && <TakeBackButton found={checked} />}
      {!isSolved && !checked && (
        <p class="aside">Press Check to find your mistakes. Hint gives away a little more at each press.</p>
      )}
      <div class="row chips">
        {!isSolved && <button onClick={fillNotes}>Fill in notes</button>}
        {!isSolved && <SolutionButton />}
        <button onClick={restart}>Start again</button>
      </div>
      <h3>Play a new puzzle</h3>
      <GradeButtons setup={namedSetup(work.value)} />
    </>
  );
}
