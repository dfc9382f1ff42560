import type { JSX } from "preact";
import { newPuzzle } from "../actions/replace.ts";
import { type Setup, isVariant } from "../state/work.ts";
import { GRADES, capitalised } from "../wording.ts";

/** A press makes a puzzle. Only classic rules have grades, and every 4×4 is easy. */
export function GradeButtons({ setup }: { setup: Setup }): JSX.Element {
  const hasGrades = !isVariant(setup) && setup.size > 4;
  return (
    <div class={hasGrades ? "row grades" : "row"}>
      {(hasGrades ? GRADES : [undefined]).map((grade) => (
        <button key={grade} onClick={() => newPuzzle(setup, grade)}>
          {grade ? capitalised(grade) : "Make a puzzle"}
        </button>
      ))}
    </div>
  );
}
