// The drawing, under a transparent grid of elements that takes the focus, the pointer and a screen reader.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { range } from "../state/cells.ts";
import { work } from "../state/history.ts";
import { cursor, focusRequests, isZoomed, moveCursor } from "../state/view.ts";
import { describeSetup } from "../wording.ts";
import { Drawing, frameOf } from "./Drawing.tsx";
import { canZoom, cellViews, describeCell } from "./cellViews.ts";
import { CELL } from "./geometry.ts";

function Cells(): JSX.Element {
  const { size, playing } = work.value;
  const [at, requests, views] = [cursor.value, focusRequests.value, cellViews.value];
  const grid = useRef<HTMLDivElement>(null);
  const served = useRef(requests);
  useLayoutEffect(() => {
    const focus = (): void => grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    // A dialog that is closing holds the focus until the end of this render.
    if (served.current !== requests) {
      scrollTo({ top: 0 });
      queueMicrotask(focus);
    } else if (grid.current?.contains(document.activeElement)) focus();
    served.current = requests;
  }, [at, requests]);

  // Zooming in keeps the cursor in the middle.
  const zoomed = isZoomed.value;
  useLayoutEffect(() => {
    const board = grid.current?.closest(".board");
    const cell = grid.current?.querySelector('[tabindex="0"]');
    if (!zoomed || !board || !cell) return;
    const [outer, inner] = [board.getBoundingClientRect(), cell.getBoundingClientRect()];
    board.scrollBy(inner.x - outer.x - outer.width / 2, inner.y - outer.y - outer.height / 2);
  }, [zoomed]);

  const { before, side } = frameOf(size);
  const share = (length: number): string => `${(100 * length) / side}%`;
  const style = { top: share(before), left: share(before), width: share(size * CELL), height: share(size * CELL) };
  return (
    <div
      ref={grid}
      role="grid"
      aria-label={`Sudoku, ${describeSetup(work.value)}`}
      aria-describedby="grid-keys"
      style={style}
    >
      {range(size).map((row) => (
        <div role="row" key={row}>
          {views.slice(row * size, (row + 1) * size).map((view, column) => {
            const index = row * size + column;
            return (
              <div
                key={column}
                role="gridcell"
                tabIndex={index === at ? 0 : -1}
                aria-label={describeCell(view, index)}
                aria-selected={index === at}
                aria-readonly={playing && view.kind === "clue"}
                onFocus={() => moveCursor(index)}
                onClick={() => moveCursor(index)}
              />
            );
          })}
        </div>
      ))}
    </div>
  );
}

export function Board(): JSX.Element {
  const { size, playing } = work.value;
  const zoomed = isZoomed.value && canZoom.value;
  return (
    <div class={zoomed ? "board zoomed" : "board"} style={{ "--size": size }}>
      <div class="sheet">
        <Drawing />
        <Cells />
      </div>
      <p id="grid-keys" hidden>
        Arrow keys move. Type a digit to write it, or Delete to erase.
        {playing && " Space switches notes on and off. Question mark gives a hint."}
      </p>
    </div>
  );
}
