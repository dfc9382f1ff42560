// The board for the eye, in layers from the paper up.

import type { JSX } from "preact";
import type { Candidate } from "validoku";
import { indexOf, range, rowOf } from "../state/cells.ts";
import { work } from "../state/history.ts";
import { layout } from "../state/layout.ts";
import { picture, shownFix } from "../state/picture.ts";
import { progress } from "../state/progress.ts";
import { cursor } from "../state/view.ts";
import { CellDrawing } from "./CellDrawing.tsx";
import { cellViews, hintCandidates } from "./cellViews.ts";
import {
  CELL,
  SINGLE_SLOT,
  type Point,
  type Slots,
  areaOf,
  bordersOf,
  middleOf,
  slotsOf,
  translate,
} from "./geometry.ts";
import { Arrow, FixTag } from "./signs.tsx";

/** The room round the grid: for outside clues on every side, and for the numbers above and to the left. */
export function frameOf(size: number): { before: number; side: number; outside: number; numbers: number } {
  const overlay = layout.value?.overlay;
  const outside = overlay ? (overlay.margin * CELL) / overlay.cell : 0;
  const numbers = size * (size > 9 ? 1.4 : 1.55);
  return { before: outside + numbers, side: numbers + size * CELL + 2 * outside + 3, outside, numbers };
}

function Numbers({ size }: { size: number }): JSX.Element {
  const { outside, numbers } = frameOf(size);
  const away = -outside - numbers * 0.58;
  const look = (isCurrent: boolean): string => (isCurrent ? "current" : "");
  return (
    <g class="numbers" font-size={numbers * 0.66}>
      {range(size).map((line) => (
        <g key={line}>
          <text class={look(cursor.value % size === line)} x={(line + 0.5) * CELL} y={away}>
            {line + 1}
          </text>
          <text class={look(rowOf(cursor.value, size) === line)} x={away} y={(line + 0.5) * CELL}>
            {line + 1}
          </text>
        </g>
      ))}
    </g>
  );
}

/** Tints the cursor's cell, and in a game its digit's twins, unless something else is being pointed out. */
function Tints({ size }: { size: number }): JSX.Element {
  const views = cellViews.value;
  const digit = work.value.playing && !progress.value.isSolved ? views[cursor.value]?.digit : 0;
  const twins = range(views.length).filter((index) => digit && views[index]?.digit === digit);
  const shaded = range(views.length).filter((index) => views[index]?.isShaded);
  return (
    <>
      <path class="shaded" d={areaOf(shaded, size)} />
      {!picture.value && <path class="twins" d={areaOf([cursor.value, ...twins], size)} />}
    </>
  );
}

function Cursor({ size }: { size: number }): JSX.Element {
  return <path class="cursor" d={areaOf([cursor.value], size)} />;
}

function Pointers({ size, slots }: { size: number; slots: Slots }): JSX.Element {
  const placeOf = ({ cell, digit }: Candidate): Point => {
    const [middle, offset] = [middleOf(indexOf(cell, size), size), slots.offsetOf(digit)];
    return { x: middle.x + offset.x, y: middle.y + offset.y };
  };
  const edits = shownFix.value?.edits ?? [];
  return (
    <g class="pointers">
      {picture.value?.arrows.map(({ from, to, strong }, turn) => (
        <Arrow
          key={turn}
          from={placeOf(from)}
          to={placeOf(to)}
          gap={slots.side * 0.56}
          kind={strong ? "strong" : "weak"}
        />
      ))}
      {hintCandidates.value.map(({ cell, digit, label }) => {
        if (!label) return null;
        // Towards the cell's middle, where no border and no other cell's candidate is.
        const [{ x, y }, offset] = [placeOf({ cell, digit }), slots.offsetOf(digit)];
        const inwards = (along: number): number => (along > 0 ? -1 : 1) * (slots.side * 0.42 + 2.6);
        return (
          <text
            key={cell + label}
            class="label"
            x={x + inwards(offset.x)}
            y={y + inwards(offset.y || 1)}
            font-size={Math.min(slots.side * 0.7, 11)}
          >
            {label}
          </text>
        );
      })}
      {edits.map(({ cell, digit }) => {
        const [{ x, y }, view] = [middleOf(indexOf(cell, size), size), cellViews.value[indexOf(cell, size)]];
        // It takes a corner only where the middle is taken, since a corner is near to four cells.
        const aside = view?.digit || view?.candidates.length ? 13.5 : 0;
        return (
          <g key={cell} transform={translate({ x: x + aside, y: y + aside })}>
            <FixTag digit={digit ?? 0} />
          </g>
        );
      })}
    </g>
  );
}

export function Drawing(): JSX.Element {
  const { size, rules } = work.value;
  const { regions, overlay } = layout.value ?? {};
  const views = cellViews.value;
  const { before, side, outside } = frameOf(size);
  const hinted = new Set(hintCandidates.value.map(({ digit }) => digit));
  const slots = hinted.size === 1 ? SINGLE_SLOT : slotsOf(size, "killercage" in rules);
  const full = size * CELL;
  const thinLines = range(size).map((line) => `M${line * CELL} 0v${full}M0 ${line * CELL}h${full}`);
  return (
    <svg class="drawing" viewBox={`${-before} ${-before} ${side} ${side}`} aria-hidden="true">
      <rect class="paper" width={full} height={full} />
      <Tints size={size} />
      <path class="thin" d={thinLines.join("")} />
      <path
        class="thick"
        stroke-width={Math.max(1.8, size / 7)}
        d={bordersOf(size, (index) => regions?.[index] ?? null)}
      />
      {overlay && (
        // The package writes this markup, and escapes any text in it.
        <svg
          class="rules"
          x={-outside}
          y={-outside}
          width={full + 2 * outside}
          height={full + 2 * outside}
          dangerouslySetInnerHTML={{ __html: overlay.svg }}
        />
      )}
      <path class="shaded-edge" d={bordersOf(size, (index) => views[index]?.isShaded)} />
      <Numbers size={size} />
      <Cursor size={size} />
      <g class={hinted.size > 0 ? "cells faded" : "cells"}>
        {views.map(
          (view, index) =>
            (view.digit || view.highlight || view.candidates.length > 0) && (
              <g key={index} transform={translate(middleOf(index, size))}>
                <CellDrawing view={view} slots={slots} />
              </g>
            ),
        )}
      </g>
      <Pointers size={size} slots={slots} />
    </svg>
  );
}
