// The sizes and rules that can be chosen.

import type { Box } from "validoku";
import { RULE_NAMES } from "../wording.ts";
import { range } from "./cells.ts";
import { CLASSIC, type Setup } from "./work.ts";

/** The squarest first, and of those the wide one. */
export function boxesOf(size: number): Box[] {
  const heights = range(size).filter((rows) => rows > 1 && size % rows === 0);
  return heights.map((rows): Box => [rows, size / rows]).sort((a, b) => a[0] + a[1] - (b[0] + b[1]));
}

/** Whether the boxes are those that text stands for when it does not say. */
export function hasUsualBoxes({ size, box }: Setup): boolean {
  return !box || box[0] === boxesOf(size)[0]?.[0];
}

export const SIZES = range(26).filter((size) => boxesOf(size).length > 0);

/** The setup without the rules that belong to one puzzle, such as its cages. */
export function namedSetup({ size, box, rules }: Setup): Setup {
  const named = Object.fromEntries(RULE_NAMES.filter((name) => rules[name]).map((name) => [name, true]));
  return SIZES.includes(size)
    ? { size, box: box ?? boxesOf(size)[0] ?? null, rules: named }
    : { ...CLASSIC, rules: named };
}
