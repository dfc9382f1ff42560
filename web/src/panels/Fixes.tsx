import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Explanation } from "validoku";
import { applyFix } from "../actions/edit.ts";
import { corrections, pointedFix, shownFix } from "../state/picture.ts";
import { capitalised } from "../wording.ts";

const FIXES_SHOWN = 3;

export function Fixes({ explanation }: { explanation: Explanation }): JSX.Element | null {
  const [showsAll, setShowsAll] = useState(false);
  const all = corrections.value;
  if (all.length === 0) return null;
  const isOneEdit = !!explanation.display?.corrections.length;
  const goal = explanation.verdict === "multiple" ? "unique" : "solvable";
  const isCutShort = explanation.incomplete.some((key) => ["fixes", "moves", "add", "remove"].includes(key));
  return (
    <>
      <h3>
        {isOneEdit ? `One edit makes it unique${all.length > 1 ? ", likeliest first" : ""}` : `To make it ${goal}`}
      </h3>
      <ul class="fixes" aria-label="Fixes">
        {(showsAll ? all : all.slice(0, FIXES_SHOWN)).map((fix, turn) => {
          const point = (): void => void (pointedFix.value = fix);
          return (
            <li key={turn} onPointerMove={point} onFocusIn={point}>
              <button class="quiet" aria-pressed={fix === shownFix.value} onClick={point}>
                {capitalised(fix.text)}
                <span class="unseen">: show on the grid</span>
              </button>
              {(fix.edits.length > 0 || fix.rules) && (
                <button aria-label={`Apply: ${fix.text}`} onClick={() => applyFix(fix)}>
                  Apply
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {all.length > FIXES_SHOWN && (
        <button class="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show all ${all.length}`}
        </button>
      )}
      {isCutShort && <p class="aside">The search for fixes was cut short, so there may be better ones.</p>}
    </>
  );
}
