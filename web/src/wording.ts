// Words that several parts of the page share.

import type { Difficulty, Grade, Problem, RuleName } from "validoku";
import { type Setup, hasOwnRules } from "./state/work.ts";

export const GRADES: readonly Grade[] = ["easy", "medium", "hard", "diabolical"];

export const NAMED_RULES: Record<RuleName, { label: string; meaning: string }> = {
  diagonal: { label: "Diagonal", meaning: "No repeats on either long diagonal" },
  windoku: { label: "Windoku", meaning: "No repeats in the shaded windows" },
  disjoint: { label: "Disjoint", meaning: "No repeats in the same place of each box" },
  "anti-knight": { label: "Anti-knight", meaning: "No repeats a knight’s move apart" },
  "anti-king": { label: "Anti-king", meaning: "No repeats a king’s move apart" },
  "non-consecutive": { label: "Non-consecutive", meaning: "Neighbours never differ by 1" },
};

/** The labels of the options of reading. */
export const READING_LABELS = {
  size: "Size",
  format: "Format",
  symbols: "Symbols",
  encoding: "Encoding",
  column: "Column of boards",
  labelColumn: "Column of solutions",
  sheet: "Sheet",
  pairs: "Puzzles and solutions by turns",
  rules: "Classic rules only",
};

export const RULE_NAMES = Object.keys(NAMED_RULES) as RuleName[];

/** A cell's name at the start keeps its small letter. */
export function capitalised(text: string): string {
  return /^r\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(text: string): string {
  return capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");
}

export function figure(count: number): string {
  return count.toLocaleString("en");
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Such as "Hard 3.4", or nothing for a board that has no rating. */
export function describeRating(difficulty: Difficulty | undefined): string {
  if (!difficulty?.grade || difficulty.rating === null) return "";
  return `${capitalised(difficulty.grade)} ${difficulty.rating.toFixed(1)}${difficulty.more ? "+" : ""}`;
}

export function describeSetup({ size, rules }: Setup): string {
  const names = RULE_NAMES.filter((name) => rules[name]).map((name) => NAMED_RULES[name].label.toLowerCase());
  const hasOthers = hasOwnRules(rules) || Object.values(rules).filter(Boolean).length > names.length;
  if (hasOthers) names.push(rules.killercage ? "killer" : rules.regions ? "jigsaw" : "variant");
  return `${size}×${size} ${names.join(", ") || "classic"}`;
}

/** Spells out "3:41" as "line 3, column 41". A sheet's cell and an archive's member stay as they are. */
export function describePlace(place: string): string {
  const [, line, column] = /^(\d+)(?::(\d+))?$/.exec(place) ?? [];
  return line ? `line ${line}${column ? `, column ${column}` : ""}` : place;
}

/** The package's message ends with the option that would settle it, as code spells it. The page has a field for that. */
function withLabel(message: string): string {
  return message.replace(/(?:the option (\w+)|\{ (\w+): "([\w-]+)" \})$/, (spelt, alone, key, value) => {
    const label = (READING_LABELS as Record<string, string>)[alone ?? key];
    return label ? `the reading option “${label}${key === "encoding" ? `: ${value}` : ""}”` : spelt;
  });
}

export function describeProblem({ place, message }: Pick<Problem, "place" | "message">): string {
  return sentence((place && `${describePlace(place)}: `) + withLabel(message));
}

/** For a single board, whose first line needs no naming. */
export function describeRemark({ place, message }: Problem): string {
  return describeProblem({ place: place === "1" ? "" : place, message });
}

export const WRONG_SOLUTION = "The solution that came with it is wrong.";
