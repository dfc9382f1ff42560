// Putting another board on the grid. Undo always brings back the one before.

import { batch } from "@preact/signals";
import type { Grade } from "validoku";
import { lanes } from "../engine/lane.ts";
import { fromLine } from "../state/cells.ts";
import { commit, undo, work } from "../state/history.ts";
import { notify } from "../state/notices.ts";
import { runTask } from "../state/task.ts";
import { closeDialog, focusGrid, isTakingNotes, moveCursor } from "../state/view.ts";
import { type Setup, type Work, emptyWork, isEmpty } from "../state/work.ts";

/** `done` says what happened, beside an offer to undo it, if there was a board to lose. */
export function replaceBoard(next: Work, done?: string): void {
  const hadWork = !isEmpty(work.peek());
  batch(() => {
    commit(next);
    moveCursor(next.playing ? Math.max(0, next.clues.indexOf(0)) : 0);
    isTakingNotes.value = false;
    closeDialog();
    focusGrid();
    if (hadWork && done) notify({ topic: "board", text: done, action: { label: "Undo", run: undo } });
  });
}

export function clearBoard(setup: Setup): void {
  replaceBoard(emptyWork(setup), "Started an empty board.");
}

export function newPuzzle(setup: Setup, grade?: Grade): void {
  closeDialog();
  const label = `Making ${grade === "easy" ? "an" : "a"} ${grade ?? "new"} puzzle`;
  void runTask({ label, failure: "No such puzzle could be made." }, async (signal) => {
    const { size, box, rules } = setup;
    const request = { size, box: box ?? undefined, rules, grade, symmetry: "rotate" as const };
    const [made] = await lanes.request.ask("generate", request, signal);
    if (made) replaceBoard({ ...emptyWork(setup), clues: fromLine(made.puzzle), playing: true }, "Made a new puzzle.");
  });
}
