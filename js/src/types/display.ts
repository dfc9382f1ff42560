// Answers for people. The keys are kept in later releases, but the wording and what is pointed out may change.

import type { Candidate, Edit } from "./answers.js";
import type { Cell, RuleSet } from "./boards.js";

/** Where it goes wrong, what the reason rests on, or a digit that is worked out. */
export type Highlight = "fault" | "cause" | "move";

export type Emphasis = "placed" | "removed" | "alternative" | "pattern" | "supposed" | "denied";

/** A picture as data, for drawing on a grid of your own. */
export interface Picture {
  /** The digit to show in each cell, with 0 for none. It has the board's, and any that are worked out. */
  cells: number[];
  /** `turn` is a forced move's number, from 1. `or` is the digit that another solution has there. */
  highlights: { cell: Cell; kind: Highlight; turn?: number; or?: number }[];
  shaded: Cell[];
  /** `label` is the letter by which the text knows a candidate. */
  candidates: (Candidate & { emphases: Emphasis[]; label?: string })[];
  arrows: { from: Candidate; to: Candidate; strong: boolean }[];
  legend: { sign: Highlight | Emphasis | "shaded" | "strong" | "weak"; meaning: string }[];
  /** Which candidates are shown, if not all are. */
  remark: string | null;
  /** The variant rules that are pointed out. `layout` draws them so, given these as `marked`. */
  rules?: number[];
}

export interface Display {
  /** The answer in a few words, without a full stop. */
  headline: string;
  /** All of it, as the command prints it. */
  text: string;
  /** All of it, as an SVG document. */
  svg: string;
}

export interface ExplanationDisplay extends Display {
  /** In one short sentence, without a capital or a full stop. */
  reason: string;
  /** The numbered lines of a proof by forced moves. */
  steps: string[];
  picture: Picture;
  /** The `fixes`, `moves` and `rule_fixes`, the likeliest first. */
  corrections: Correction[];
}

export interface Correction {
  text: string;
  edits: Edit[];
  /** For an edit of a rule, which edits no cell: that rule's place from 1, and all the rules after the edit. */
  marked?: number;
  rules?: RuleSet;
}

export interface Scene {
  heading: string | null;
  picture: Picture;
  /** A tag is a step's number, or a link's arrow and letter, or empty. */
  paragraphs: { tag: string; text: string }[];
}

export interface HintDisplay extends Display {
  scenes: Scene[];
}
