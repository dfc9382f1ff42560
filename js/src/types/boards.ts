// What goes in: boards, rules and options.

/** A cell as answers name it, counting from 1: `"r1c3"`. */
export type Cell = `r${number}c${number}`;

/** Pencil marks: the digits of each cell that has any. */
export type Marks = Partial<Record<Cell, readonly number[]>>;

/** A digit, a symbol or a list of pencil marks. `0`, `null`, `""` and `"."` are blanks. */
export type CellValue = number | string | null | undefined | readonly number[];

export type TypedArray =
  | Int8Array
  | Uint8Array
  | Uint8ClampedArray
  | Int16Array
  | Uint16Array
  | Int32Array
  | Uint32Array
  | Float32Array
  | Float64Array;

/** Text in any format, or the cells in reading order, flat or by row. */
export type Grid = string | TypedArray | readonly CellValue[] | readonly (readonly CellValue[] | TypedArray)[];

/** A board with all that belongs to it. What `read` and `generate` give are puzzles. */
export interface Puzzle {
  /** The cells. In a game, the givens and the player's entries together. */
  puzzle: Grid;
  /** Binding in a puzzle, where a single mark is a clue. In a game they are the player's notes, and bind nothing. */
  marks?: Marks | undefined;
  /** Makes it a game in progress on this puzzle. */
  givens?: Grid | Puzzle | undefined;
  /** The rows and columns of a box, where they are not the usual ones. */
  box?: Box | null | undefined;
  rules?: Rules | undefined;
}

/** A whole puzzle as f-puzzles JSON has it. */
export interface FPuzzle {
  size: number;
  grid: readonly (readonly object[])[];
  [key: string]: unknown;
}

export type Board = Grid | Puzzle | FPuzzle;

export type Box = readonly [rows: number, columns: number];

export type RuleName = "diagonal" | "windoku" | "disjoint" | "anti-knight" | "anti-king" | "non-consecutive";

/**
 * Rules under their f-puzzles keys, with `true` under each rule's name: the `rules` field that `convert` writes.
 * For example, `{ diagonal: true, killercage: [{ cells: ["r1c1", "r1c2"], value: 3 }] }`.
 */
export interface RuleSet extends Partial<Record<RuleName, boolean>> {
  /** A jigsaw's map, a symbol a cell. */
  regions?: string;
  [key: string]: unknown;
}

/** Names in a list or between commas, or a {@link RuleSet}. */
export type Rules = RuleName | (string & {}) | readonly RuleName[] | RuleSet;

/** How a board is read. Every function takes these. */
export interface BoardOptions {
  size?: number | undefined;
  box?: Box | undefined;
  /** Rules beside the board's own. `"classic"` drops those. */
  rules?: Rules | undefined;
  /** A jigsaw's map: a symbol or a number for each cell. */
  regions?: string | readonly number[] | readonly (readonly number[])[] | undefined;
  format?: "line" | "grid" | "json" | "csv" | "npy" | "parquet" | "xml" | undefined;
  symbols?: "standard" | "0-F" | "A-P" | "decimal" | undefined;
  /** How numbers stand for cells. It never applies to strings. */
  encoding?: "plain" | "plus-one" | "zero-based" | "one-hot" | undefined;
  /** The column or field of the board: its name, or its position from 1. */
  column?: string | number | undefined;
  /** Makes an error of every note. */
  strict?: boolean | undefined;
  /** Takes each note about the reading. Without it, an answer that has no place for `notes` logs them as warnings. */
  onNote?: ((note: Problem) => void) | undefined;
}

export interface SearchOptions extends BoardOptions {
  /** **Seconds** for the search on each board: 60 unless given, and `Infinity` for no limit. */
  timeout?: number | undefined;
}

export interface CountOptions extends SearchOptions {
  /** 1,000,000 unless given. */
  limit?: number | undefined;
}

export interface GameOptions extends SearchOptions {
  /** Takes the board as a game in progress on this puzzle. */
  givens?: Board | undefined;
  /** Adds `display` to the answer: its words and pictures. */
  display?: boolean | undefined;
}

export interface ExplainOptions extends GameOptions {
  /** Lets `display` show a solution. */
  reveal?: boolean | undefined;
}

export interface HintOptions extends GameOptions {
  /** Goes on until the board is full. */
  all?: boolean | undefined;
  /** How much `display` gives away. It is `"full"` unless given. */
  level?: "nudge" | "technique" | "full" | undefined;
}

export type Form = "line" | "grid" | "json" | "csv" | "rows" | "marks" | "fpuzzles";

export interface ConvertOptions extends BoardOptions {
  to: Form;
}

export interface LayoutOptions extends BoardOptions {
  /** The rules that the overlay points out, by their places from 1. */
  marked?: readonly number[] | undefined;
}

export interface ReadOptions extends BoardOptions {
  /** The column or field of the solutions. */
  labelColumn?: string | number | undefined;
  /** Takes the records for puzzle and solution by turns. */
  pairs?: boolean | undefined;
  /** The one sheet of a workbook to read. */
  sheet?: string | undefined;
}

export type Grade = "easy" | "medium" | "hard" | "diabolical";

export type Verdict = "unique" | "multiple" | "unsolvable" | "invalid";

/** One value, or both ends. An end that is `null` is open. */
export type Range = number | readonly [low: number | null, high: number | null];

export interface GenerateOptions extends Pick<BoardOptions, "size" | "box" | "rules" | "regions"> {
  /** 1 unless given. */
  count?: number | undefined;
  /** The same seed gives the same puzzles as in the command. Without one, each call differs. */
  seed?: number | bigint | undefined;
  grade?: Grade | undefined;
  rating?: Range | undefined;
  clues?: Range | undefined;
  symmetry?: "none" | "rotate" | "quarter" | "mirror" | "diagonal" | undefined;
  verdict?: Verdict | undefined;
  /** `false` leaves `rating` at `null`, which spares most of the time. */
  rate?: boolean | undefined;
  /** **Seconds** to wait for each next puzzle: 60 unless given. */
  timeout?: number | undefined;
}

export type ProblemKind =
  | "no_board"
  | "not_text"
  | "unsupported"
  | "limit"
  | "damaged"
  | "not_a_board"
  | "misfit"
  | "ambiguous"
  | "left_out"
  | "option"
  | "timeout"
  | "internal";

/** Where something stands in an input. */
export interface Place {
  /** As people write it: `3:41`, `shard.csv:3:41`, `Easy!C4`, or empty. */
  place: string;
  /** From 1; a sheet's row; `null` where there are no lines. */
  line: number | null;
  column?: number;
  member?: string;
  sheet?: string;
}

/** An error or a note. */
export interface Problem extends Place {
  kind: ProblemKind;
  /** What is wrong and what would mend it, without the place. */
  message: string;
  /** The option that is at fault, or that would settle it. */
  option?: string;
  /** In a batch, the position of the board, from 0. */
  index?: number;
}
