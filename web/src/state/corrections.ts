// The fixes that an explanation has found, each with its words and the edit that applies it.

import type { Correction, Explanation } from "validoku";

/** The single edits that give a unique puzzle, the likeliest first, or failing those the several that mend it. */
export function correctionsOf({ display, remove = [], add = [] }: Explanation): Correction[] {
  if (display?.corrections.length) return display.corrections;
  if (remove.length > 0) {
    return [{ text: `clear ${remove.join(", ")}`, edits: remove.map((cell) => ({ cell, digit: null })) }];
  }
  return add.length > 0 ? [{ text: add.length > 1 ? `add ${add.length} clues` : "add a clue", edits: add }] : [];
}
