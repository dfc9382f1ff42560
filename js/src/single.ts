// The questions about one board.

import { engine } from "./engine.js";
import { ValidokuError } from "./error.js";
import { inKind } from "./in-kind.js";
import { lineOf, plainSeconds } from "./lines.js";
import { Question, VERDICTS, refuseNumber } from "./questions.js";
import { readWith } from "./reading.js";
import type {
  Conflict,
  Difficulty,
  Explanation,
  Generated,
  Hint,
  Layout,
  Outcome,
  Reading,
  Score,
  Solved,
  Violation,
} from "./types/answers.js";
import type {
  Board,
  BoardOptions,
  ConvertOptions,
  CountOptions,
  ExplainOptions,
  GenerateOptions,
  HintOptions,
  LayoutOptions,
  Problem,
  ReadOptions,
  RuleName,
  SearchOptions,
  Verdict,
} from "./types/boards.js";

/** The rules that a name is enough to state. */
export const ruleNames: readonly RuleName[] = Object.freeze([
  "diagonal",
  "windoku",
  "disjoint",
  "anti-knight",
  "anti-king",
  "non-consecutive",
]);

/** Whether the filled cells break no rule. */
export function isValid(board: Board, options?: BoardOptions): boolean {
  const line = plainSeconds(options) === undefined ? undefined : lineOf(board);
  const quick = line === undefined ? undefined : engine.run((wasm) => wasm.isValid(line));
  return quick ?? new Question<boolean>("isValid", options).ask({ board });
}

/** Each digit that a row, a column or a box repeats. */
export function conflicts(board: Board, options?: BoardOptions): Conflict[] {
  return new Question<{ conflicts: Conflict[] }>("check", options).ask({ board }).conflicts;
}

/** The variant rules that the filled cells break. */
export function violations(board: Board, options?: BoardOptions): Violation[] {
  return new Question<{ violations?: Violation[] }>("check", options).ask({ board }).violations ?? [];
}

/** Whether the digit would break no rule in this cell. Rows and columns count from 0. The digit is a number, or its numerals. */
export function canPlace(
  board: Board,
  row: number,
  column: number,
  digit: number | string,
  options?: BoardOptions,
): boolean {
  return new Question<boolean>("canPlace", options).ask({ board, row, column, digit });
}

/** For each cell in reading order, the digits that the filled cells and any binding marks leave it. A filled cell has none. */
export function candidates(board: Board, options?: BoardOptions): number[][] {
  return new Question<number[][]>("candidates", options).ask({ board });
}

/** Whether the board keeps the rules and can be completed. It throws if the time runs out. */
export function isSolvable(board: Board, options?: SearchOptions): boolean {
  return new Question<boolean>("isSolvable", options).ask({ board });
}

/** Whether the board has one solution, several or none, or breaks the rules; `"unknown"` if the time runs out. */
export function verdict(board: Board, options?: SearchOptions): Verdict | "unknown" {
  const seconds = plainSeconds(options);
  const line = lineOf(board);
  const quick = line === undefined || seconds === undefined ? undefined : engine.run((wasm) => wasm.verdict(line, seconds));
  return VERDICTS[quick ?? 0] ?? new Question<Verdict | "unknown">("verdict", options).ask({ board });
}

/** A solution, in the kind of object that came in, or `null` if there is none. It throws if the time runs out. */
export function solve<B extends Board>(board: B, options?: SearchOptions): Solved<B> | null {
  const seconds = plainSeconds(options);
  const line = lineOf(board);
  const quick = line === undefined || seconds === undefined ? undefined : engine.run((wasm) => wasm.solve(line, seconds));
  const solution = quick ?? new Question<string | null>("solve", options).ask({ board });
  return solution ? (inKind(board, solution) as Solved<B>) : null;
}

/** The number of solutions, or `limit` if there are more. It throws if the time runs out. */
export function countSolutions(board: Board, options?: CountOptions): number {
  refuseNumber(options, "limit");
  return new Question<number>("countSolutions", options).ask({ board });
}

/** Why the board has its verdict, and how to mend it. For a game, its mistakes. */
export function explain(board: Board, options?: ExplainOptions): Explanation {
  return new Question<Explanation>("explain", options).askNoted({ board });
}

/** The easiest way to the next digit. */
export function hint(board: Board, options?: HintOptions): Hint {
  return new Question<Hint>("hint", options).askNoted({ board });
}

/** How hard the puzzle is, on the scale of Sudoku Explainer. */
export function rate(board: Board, options?: SearchOptions): Difficulty {
  return new Question<Difficulty>("rate", options).askNoted({ board });
}

/** Makes puzzles. If it gives up, the error has those made so far in `found`. */
export function generate(options?: GenerateOptions): Generated[] {
  refuseNumber(options, "count");
  const freshSeed = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
  const question = new Question<{ found: Generated[]; shortfall: Problem | null }>("generate", options as BoardOptions);
  const { found, shortfall } = question.ask({ freshSeed });
  if (shortfall) throw new ValidokuError({ ...shortfall, found });
  return found;
}

/** Marks an answer: a board, a model's reply, chat messages, an API's response, or a list of those. */
export function score(puzzle: Board, answer: unknown, options?: BoardOptions): Outcome {
  return new Question<Outcome>("score", options).ask({ board: puzzle, answer });
}

/** As {@link score}, with partial credit. */
export function scoreInDetail(puzzle: Board, answer: unknown, options?: SearchOptions): Score {
  return new Question<Score>("scoreInDetail", options).askNoted({ board: puzzle, answer });
}

/** The one line that a board shares with all its disguises, up to 9x9. */
export function canonical(board: Board, options?: BoardOptions): string {
  return new Question<string>("canonical", options).ask({ board });
}

/** The board as text in another form, without a last line break. */
export function convert(board: Board, options: ConvertOptions): string {
  return new Question<string>("convert", options).ask({ board });
}

/** The size, digits, regions and rules of a board, for drawing it. */
export function layout(board: Board, options?: LayoutOptions): Layout {
  return new Question<Layout>("layout", options).askNoted({ board });
}

/** The board with its marks and rules, as an SVG document. */
export function draw(board: Board, options?: BoardOptions & { title?: string | undefined }): string {
  return new Question<string>("draw", options).ask({ board });
}

/** The records of a text, or of a file's bytes. What cannot be read is reported in the answer, and not thrown. */
export function read(input: string | ArrayBuffer | Uint8Array, options?: ReadOptions): Reading {
  return readWith(engine, input, options);
}
