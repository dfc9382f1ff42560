import type { JSX } from "preact";
import { work } from "../state/history.ts";
import { namedSetup } from "../state/setups.ts";
import { openDialog } from "../state/view.ts";
import { Examples } from "../ui/Examples.tsx";
import { GradeButtons } from "../ui/GradeButtons.tsx";

export function Welcome(): JSX.Element {
  return (
    <>
      <p class="lead">See at once whether a Sudoku is valid, solvable and unique, and if not, why.</p>
      <div class="row">
        <button class="primary" aria-haspopup="dialog" onClick={() => openDialog("open")}>
          Paste or open a file
        </button>
      </div>
      <h3>Try an example</h3>
      <Examples />
      <h3>Play a new puzzle</h3>
      <GradeButtons setup={namedSetup(work.value)} />
    </>
  );
}
