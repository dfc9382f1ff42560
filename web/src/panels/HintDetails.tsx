import type { JSX } from "preact";
import { placeDigit } from "../actions/edit.ts";
import { Legend } from "../board/Legend.tsx";
import { type Aid, type Level, aid, showHint } from "../state/aid.ts";
import { symbolOf } from "../state/cells.ts";
import { Pager } from "../ui/Pager.tsx";
import { sentence } from "../wording.ts";
import { TakeBackButton } from "./GameDetails.tsx";

const LEVELS: [Level, string][] = [
  ["nudge", "Where"],
  ["technique", "Technique"],
  ["full", "Answer"],
];

export function HintDetails({ shown }: { shown: Aid & { kind: "hint" } }): JSX.Element {
  const { hint, level } = shown;
  const { headline = "No hint was found", scenes = [] } = hint.display ?? {};
  const scene = scenes[shown.scene];
  const placed = level === "full" ? hint.steps.at(-1)?.place[0] : undefined;
  return (
    <>
      {hint.steps.length > 0 && (
        <div class="segments" role="group" aria-label="How much the hint gives away">
          {LEVELS.map(([each, label]) => (
            <button key={each} aria-pressed={each === level} onClick={() => showHint(each)}>
              {label}
            </button>
          ))}
        </div>
      )}
      {scene?.heading ? (
        <Pager at={shown.scene} count={scenes.length} noun="step" go={(to) => (aid.value = { ...shown, scene: to })}>
          <h3 class="lead">{scene.heading}</h3>
        </Pager>
      ) : (
        <p class="lead">{sentence(headline)}</p>
      )}
      <div class="argument">
        {scene?.paragraphs.map(({ tag, text }, index) => (
          <p key={index}>
            {tag && <span class="tag">{tag.replace("==>", "⇒").replace("-->", "→")}</span>}
            {text}
          </p>
        ))}
      </div>
      <TakeBackButton found={hint} />
      {placed && (
        <div class="row">
          <button class="primary" onClick={() => placeDigit(placed.cell, placed.digit)}>
            Write {symbolOf(placed.digit)} in {placed.cell}
          </button>
        </div>
      )}
      <Legend />
    </>
  );
}
