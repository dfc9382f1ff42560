// What comes out. All of it is plain data, with the keys of the command's JSON.

import type { Box, Cell, Grade, Grid, Marks, Place, Problem, Puzzle, RuleSet, TypedArray, Verdict } from "./boards.js";
import type { ExplanationDisplay, HintDisplay } from "./display.js";

/** A solution in the kind of the board `B`: a line, a typed array, or arrays of numbers or of symbols. */
export type Solved<B> = B extends string
  ? string
  : B extends TypedArray
    ? B
    : B extends readonly (infer Item)[]
      ? SolvedItem<Item>[]
      : B extends { puzzle: infer Cells extends Grid }
        ? Solved<Cells>
        : string;

type SolvedItem<Item> = Item extends TypedArray
  ? Item
  : Item extends readonly (infer Value)[]
    ? (Value extends string ? string : number)[]
    : Item extends string
      ? string
      : number;

export interface Noted {
  /** Doubts about how the input was read, if there were any. */
  notes?: Problem[];
}

export interface Conflict {
  unit: "row" | "column" | "box";
  /** From 1. */
  index: number;
  digit: number;
  cells: Cell[];
}

export interface Violation {
  /** The f-puzzles key, `region`, or the rule's name. */
  rule: string;
  cells: Cell[];
}

/** One cage, line or other rule of a puzzle. */
export interface RuleInstance extends Violation {
  /** Its place among the puzzle's rules, from 1. */
  index: number;
}

export interface Candidate {
  cell: Cell;
  digit: number;
}

export interface Edit {
  cell: Cell;
  /** `null` clears the cell. */
  digit: number | null;
}

export interface ClueMove {
  from: Cell;
  to: Cell;
  digit: number;
}

/** It has only the keys that apply to its verdict, or to a game. */
export interface Explanation extends Noted {
  verdict: Verdict | "unknown";
  reason: string;
  /** The keys whose search was cut short. */
  incomplete: string[];
  conflicts?: Conflict[];
  violations?: Violation[];
  core?: Cell[];
  core_marks?: Cell[];
  core_rules?: RuleInstance[];
  remove?: Cell[];
  remove_rules?: RuleInstance[];
  /** A rule's new number, or `null` to delete the rule. */
  rule_fixes?: (RuleInstance & { value: number | null })[];
  add?: Candidate[];
  fixes?: Edit[];
  moves?: ClueMove[];
  solutions?: string[];
  redundant?: Cell[];
  givens?: Verdict;
  changed?: Cell[];
  mistakes?: Cell[];
  bad_notes?: Cell[];
  solved?: boolean;
  /** Under the option `display`, unless the verdict is `unknown`. */
  display?: ExplanationDisplay;
}

export interface Step {
  technique: string;
  rating: number;
  place: Candidate[];
  remove: Candidate[];
  cells: Cell[];
  reason: string;
  /** Only for the technique `rule`: that rule's place among the puzzle's, from 1. */
  rule_index?: number;
}

export interface Hint extends Noted {
  verdict: Verdict | "unknown";
  steps: Step[];
  solved: boolean;
  changed?: Cell[];
  mistakes?: Cell[];
  bad_notes?: Cell[];
  /** Under the option `display`, unless the verdict is `unknown`. */
  display?: HintDisplay;
}

export interface Difficulty extends Noted {
  verdict: Verdict | "unknown";
  /** `null` unless the board is unique and has classic rules. */
  rating: number | null;
  /** Whether the rating stands for "at least". */
  more: boolean;
  grade: Grade | null;
  /** The number of steps of each technique. */
  techniques: Record<string, number>;
}

export interface Generated extends Puzzle {
  puzzle: string;
  solution: string | null;
  rating: number | null;
  more?: true;
}

export type Outcome = "unreadable" | "changed_clue" | "breaks_rules" | "incomplete" | "correct";

export interface Score extends Noted {
  outcome: Outcome;
  /** Each reply's outcome, if they came as a list. */
  outcomes?: Outcome[];
  answer: string | null;
  blanks: number;
  right: number;
  cells: Cell[];
  /** Present if the search for the nearest solution gave up, so that `right` may be too low. */
  exact?: false;
}

/** What it takes to draw a puzzle. Each list has an item for each cell, in reading order. */
export interface Layout extends Noted {
  size: number;
  /** `null` at a prime size. */
  box: Box | null;
  /** The digits, with 0 for a blank. */
  cells: number[];
  /** The box or region, from 0, or `null` for a cell that is in none. */
  regions: (number | null)[];
  /** The symbol of digit 1, of digit 2, and so on. */
  symbols: string[];
  /** A sentence for each kind of variant rule. */
  sentences: string[];
  /** The variant rules as an SVG element to lay over the grid, or `null` for classic rules. */
  overlay: Overlay | null;
}

export interface Overlay {
  /** An `<svg>` element that draws in `currentColor`. Its `viewBox` is the grid, from the origin, and the margin. */
  svg: string;
  /** The side of a cell, in its units. */
  cell: number;
  /** The room that clues outside the grid need on each side, in the same units. */
  margin: number;
}

/** A board of a file. */
export interface BoardRecord extends Puzzle, Place {
  /** Its number in the file, from 1. */
  record: number;
  /** On one line, in the standard symbols. */
  puzzle: string;
  size: number;
  box: Box | null;
  marks?: Marks;
  rules?: RuleSet;
  /** The puzzle of a saved game. */
  givens?: { puzzle: string; marks?: Marks };
  /** Its label as the file has it, which need not be right, or even a board. */
  solution?: string;
  verdict?: undefined;
}

/** What takes the place of a record that cannot be read. */
export interface ErrorRecord extends Problem {
  record: number;
  verdict: "error";
}

export interface Reading {
  records: (BoardRecord | ErrorRecord)[];
  /** What is wrong with the input as a whole: it has no board, say, or breaks off. */
  errors: Problem[];
  notes: Problem[];
  /** Whether it is a kind of file that only the `read` of `validoku/files` takes. */
  heavy: boolean;
}

export interface Summary {
  /** How often each verdict came up. */
  counts: Record<Verdict | "unknown" | "error", number>;
  /** Such as `20 boards: 19 unique, 1 multiple`. */
  text: string;
}
