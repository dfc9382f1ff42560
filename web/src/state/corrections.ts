// The fixes that an explanation has found, each with its words and the edit that applies it.

import type { Edit, Explanation, RuleSet } from "validoku";
import type { Work } from "./work.ts";

export interface Correction {
  text: string;
  edits: Edit[];
  /** For a fix of a rule: its place from 1, and the rules afterwards, unless its entry could not be told. */
  marked?: number;
  rules?: RuleSet;
}

type RuleFix = NonNullable<Explanation["rule_fixes"]>[number];
type Entry = Record<string, unknown>;

/** Where the f-puzzles key is not what people say. */
const NAMES: Record<string, string> = {
  killercage: "cage",
  littlekillersum: "little killer",
  sandwichsum: "sandwich",
  xsum: "X-sum",
  xv: "X or V",
  difference: "white dot",
  ratio: "black dot",
};

function coordinatesIn(value: unknown): [row: number, column: number][] {
  return Array.from(JSON.stringify(value).matchAll(/r(\d+)c(\d+)/gi), ([, row, column]) => [
    Number(row),
    Number(column),
  ]);
}

/** Whether an entry names just these cells, or else stands outside the grid at the start of their line. */
function isOn(entry: Entry, cells: string[], size: number): boolean {
  const isInside = (place: number[]): boolean => place.every((along) => along >= 1 && along <= size);
  const asSet = (places: number[][]): string => [...new Set(places.map(String))].sort().join(" ");
  const [named, wanted] = [coordinatesIn(entry), coordinatesIn(cells)];
  if (named.some(isInside)) return asSet(named.filter(isInside)) === asSet(wanted);
  const [row = 0, column = 0] = named[0] ?? [];
  return wanted.every(
    (place, turn) =>
      Math.abs(place[0] - row) + Math.abs(place[1] - column) === turn + 1 && (place[0] === row || place[1] === column),
  );
}

/** With how far the rule's number moves, since a small slip is likelier than a large one. */
function ofRuleFix({ rule, cells, index, value }: RuleFix, { rules, size }: Work): Correction & { distance: number } {
  const { [rule]: stated, ...others } = rules;
  const entries = Array.isArray(stated) ? (stated as Entry[]) : [];
  const matches = entries.filter((entry) => isOn(entry, cells, size));
  const entry = matches.length === 1 ? matches[0] : undefined;
  const name = stated === true ? `${rule} rule` : `${NAMES[rule] ?? rule}${cells[0] ? ` at ${cells[0]}` : ""}`;
  const written = rule === "xv" ? (value === 10 ? "X" : "V") : String(value);
  const edited = entries.flatMap((each) =>
    each !== entry ? [each] : value === null ? [] : [{ ...each, value: written }],
  );
  const after = edited.length > 0 ? { ...rules, [rule]: edited } : others;
  const from = entry ? ` from ${String(entry.value)}` : "";
  return {
    text: value === null ? `delete the ${name}` : `change the ${name}${from} to ${written}`,
    edits: [],
    marked: index,
    rules: entry || stated === true ? after : undefined,
    distance: value === null ? Number.MAX_SAFE_INTEGER : Math.abs(value - Number(entry?.value)) || 0,
  };
}

/** The single edits that give a unique puzzle, the likeliest first, or failing those the several that mend it. */
export function correctionsOf(
  { display, rule_fixes = [], remove = [], add = [] }: Explanation,
  about: Work,
): Correction[] {
  if (display?.corrections.length) {
    // The package's corrections of rules are words alone, so those that can be applied take their places.
    const ofRules = rule_fixes.map((fix) => ofRuleFix(fix, about)).sort((a, b) => a.distance - b.distance);
    return display.corrections.map((one) => (one.edits.length > 0 ? one : (ofRules.shift() ?? one)));
  }
  if (remove.length > 0) {
    return [{ text: `clear ${remove.join(", ")}`, edits: remove.map((cell) => ({ cell, digit: null })) }];
  }
  return add.length > 0 ? [{ text: add.length > 1 ? `add ${add.length} clues` : "add a clue", edits: add }] : [];
}
