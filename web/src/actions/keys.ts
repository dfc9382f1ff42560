// The keyboard.

import { hideAid, showNextHint } from "../state/aid.ts";
import { digitOf, rowOf } from "../state/cells.ts";
import { redo, undo, work } from "../state/history.ts";
import { dismiss } from "../state/notices.ts";
import { cancelTask } from "../state/task.ts";
import { cursor, dialog, focusGrid, moveCursor } from "../state/view.ts";
import { toggleNotes, write } from "./edit.ts";
import { copyBoard } from "./transfers.ts";

/** Where typing a clue last left the cursor. Backspace there takes back that clue, as in a line of text. */
let advancedTo: number | undefined;

function destination({ key, ctrlKey }: KeyboardEvent): number | undefined {
  const [{ size }, at] = [work.peek(), cursor.peek()];
  const [row, column] = [rowOf(at, size), at % size];
  const wrapped = (down: number, across: number): number =>
    ((row + down + size) % size) * size + ((column + across + size) % size);
  const places: Record<string, number> = {
    ArrowUp: wrapped(-1, 0),
    ArrowDown: wrapped(1, 0),
    ArrowLeft: wrapped(0, -1),
    ArrowRight: wrapped(0, 1),
    Home: ctrlKey ? 0 : row * size,
    End: ctrlKey ? size * size - 1 : row * size + size - 1,
    PageUp: column,
    PageDown: (size - 1) * size + column,
  };
  return places[key];
}

function typeClue(key: string, digit: number): boolean {
  const [{ clues }, at] = [work.peek(), cursor.peek()];
  if (digit || key === "0" || key === "." || key === " ") {
    write(digit);
    advancedTo = at + 1 < clues.length ? at + 1 : undefined;
    moveCursor(advancedTo ?? at);
  } else if (key === "Backspace") {
    if (at > 0 && (at === advancedTo || !clues[at])) moveCursor(at - 1);
    advancedTo = undefined;
    write(0);
  } else if (key === "Delete") write(0);
  else return false;
  return true;
}

function typeInGame({ key, code, shiftKey }: KeyboardEvent, digit: number): boolean {
  // Shift turns a digit's key into a sign on most keyboards. Where it takes Shift to type a digit, that is no note.
  const shifted = shiftKey && !/^\d$/.test(key) ? digit || Number(/^Digit([1-9])$/.exec(code)?.[1] ?? 0) : 0;
  if (key === "?") showNextHint();
  else if (shifted && shifted <= work.peek().size) write(shifted, true);
  else if (digit) write(digit);
  else if (["0", ".", "Backspace", "Delete"].includes(key)) write(0);
  else if (key === " ") toggleNotes();
  else return false;
  return true;
}

/** Gives whether the key was used. Keys without Ctrl work only on the grid, or while nothing else has the focus. */
function useKey(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  const isOnGrid = target === document.body || target.role === "gridcell";
  const isCommand = event.ctrlKey || event.metaKey;
  const letter = event.key.toLowerCase();
  const place = isOnGrid && !event.metaKey ? destination(event) : undefined;
  if (event.key === "Escape") {
    hideAid();
    cancelTask();
    dismiss("board");
    if (!isOnGrid) focusGrid();
  } else if (isCommand && (letter === "y" || (letter === "z" && event.shiftKey))) redo();
  else if (isCommand && letter === "z") undo();
  else if (isCommand && letter === "c" && isOnGrid && !event.shiftKey && !getSelection()?.toString()) copyBoard();
  else if (place !== undefined) {
    advancedTo = undefined;
    moveCursor(place);
  } else if (isCommand || !isOnGrid) return false;
  else {
    const { size, playing } = work.peek();
    const digit = digitOf(event.key) <= size ? digitOf(event.key) : 0;
    return playing ? typeInGame(event, digit) : typeClue(event.key, digit);
  }
  return true;
}

export function listenForKeys(): void {
  document.addEventListener("keydown", (event) => {
    if (dialog.peek() || event.altKey || !useKey(event)) return;
    event.preventDefault();
    if (event.target === document.body) focusGrid();
  });
}
