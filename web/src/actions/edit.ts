// Changes to the board on the grid.

import { batch } from "@preact/signals";
import type { Cell, Correction } from "validoku";
import { lanes } from "../engine/lane.ts";
import { indexOf, nameOf, symbolOf } from "../state/cells.ts";
import { findings } from "../state/findings.ts";
import { amend, commit, work } from "../state/history.ts";
import { announce } from "../state/notices.ts";
import { lastTyped } from "../state/picture.ts";
import { runTask } from "../state/task.ts";
import { cursor, focusGrid, isTakingNotes, moveCursor } from "../state/view.ts";
import {
  type Work,
  gameOf,
  puzzleOf,
  withClue,
  withEdits,
  withEntry,
  withMarks,
  withNoteToggled,
  withoutProgress,
} from "../state/work.ts";

function candidatesOf(game: Work, signal?: AbortSignal): Promise<number[][]> {
  return lanes.quick.ask("candidates", gameOf({ ...game, notes: {} }), signal);
}

/** Rubs out the notes that a new entry has ruled out, as part of the same step. */
async function tidyNotes(before: Work, after: Work, index: number): Promise<void> {
  const [had, has] = await Promise.all([candidatesOf(before), candidatesOf(after)]);
  const now = work.peek();
  if (now.id !== after.id || now.entries[index] !== after.entries[index]) return;
  let { notes } = now;
  for (const [cell, digits = []] of Object.entries(now.notes)) {
    const at = indexOf(cell, now.size);
    const left = digits.filter((digit) => has[at]?.includes(digit) || !had[at]?.includes(digit));
    if (at !== index && left.length < digits.length) notes = withMarks(notes, cell as Cell, left);
  }
  if (notes !== now.notes) amend({ ...now, notes });
}

function enter(index: number, digit: number): void {
  const before = work.peek();
  const after = withEntry(before, index, digit);
  commit(after);
  // Notes that stay untidied are still true to what the player wrote.
  if (digit && Object.keys(after.notes).length > 0) tidyNotes(before, after, index).catch(() => undefined);
}

/** Writes in the cell under the cursor: a clue, or in a game an entry or a note. 0 erases. */
export function write(digit: number, asNote = isTakingNotes.peek()): void {
  const [current, index] = [work.peek(), cursor.peek()];
  const cell = nameOf(index, current.size);
  if (!current.playing) {
    batch(() => commit((lastTyped.value = withClue(current, index, digit))));
  } else if (current.clues[index]) {
    return announce(`${cell} is a given. Choose Edit to change the givens.`);
  } else if (asNote && digit) {
    if (current.entries[index]) return announce(`${cell} is filled. Erase it to take notes there.`);
    commit(withNoteToggled(current, index, digit));
    return announce(`${cell} notes: ${work.peek().notes[cell]?.map(symbolOf).join(", ") ?? "none"}`);
  } else {
    enter(index, digit);
  }
  announce(`${cell}: ${digit ? symbolOf(digit) : "blank"}`);
}

export function toggleNotes(): void {
  isTakingNotes.value = !isTakingNotes.peek();
  announce(isTakingNotes.peek() ? "Notes on" : "Notes off");
}

export function applyFix({ edits, rules, text }: Correction): void {
  const current = work.peek();
  // For a moment after an edit, the fixes on show are those of the board before.
  const about = findings.peek()?.about;
  if (!about || JSON.stringify(puzzleOf(about)) !== JSON.stringify(puzzleOf(current))) return;
  commit({ ...withEdits(current, edits), rules: rules ?? current.rules });
  moveCursor(indexOf(edits.at(-1)?.cell ?? "r1c1", current.size));
  announce(`Done: ${text}.`);
  focusGrid();
}

export function placeDigit(cell: Cell, digit: number): void {
  moveCursor(indexOf(cell, work.peek().size));
  write(digit, false);
  focusGrid();
}

/** Clears wrong entries, and notes that have lost the right digit. */
export function takeBack(cells: Cell[]): void {
  commit(cells.reduce((game, cell) => withEntry(game, indexOf(cell, game.size), 0), work.peek()));
  focusGrid();
}

/** Pencils every candidate into the blanks that have no notes yet. */
export function fillNotes(): void {
  const failure = "The notes could not be filled in.";
  void runTask({ label: "Filling in notes", failure, isAboutBoard: true }, async (signal) => {
    const game = work.peek();
    const all = (await candidatesOf(game, signal)).map((digits, index) => [nameOf(index, game.size), digits] as const);
    commit({ ...game, notes: { ...Object.fromEntries(all.filter(([, digits]) => digits.length > 0)), ...game.notes } });
    announce("Notes filled in.");
  });
}

export function setPlaying(playing: boolean): void {
  commit({ ...work.peek(), playing });
  isTakingNotes.value = false;
  focusGrid();
}

export function restart(): void {
  commit(withoutProgress(work.peek()));
  focusGrid();
}
