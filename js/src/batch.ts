// The questions about many boards. Each answer has an item for each board, and the first bad board throws.

import { engine } from "./engine.js";
import { ValidokuError } from "./error.js";
import { inKind } from "./in-kind.js";
import { CELLS } from "./lines.js";
import { type Boards, answerEach, eachOf, listed } from "./many.js";
import { Question, VERDICTS, refuseNumber } from "./questions.js";
import type { Difficulty, ErrorRecord, Hint, Outcome, Score, Solved, Summary } from "./types/answers.js";
import type { Board, BoardOptions, CountOptions, HintOptions, SearchOptions, TypedArray, Verdict } from "./types/boards.js";

export type { Boards };

function askEach<T>(name: string, boards: Boards, options: BoardOptions | undefined, more?: object): T[] {
  const question = new Question<T>(name, options);
  return eachOf(boards, options).map((board, index) => question.ask({ board, index, ...more }, index));
}

/** For answers that are objects, which hold their own notes. */
function askEachNoted<T>(name: string, boards: Boards, options: BoardOptions | undefined): T[] {
  const question = new Question<T>(name, options);
  return eachOf(boards, options).map((board, index) => question.askNoted({ board }, index));
}

/** The answers for one typed array of boards, as another. A board that is `null` is all 0. */
function joined(model: TypedArray, boards: unknown[]): TypedArray {
  const length = (boards.find(Boolean) as TypedArray | undefined)?.length;
  const kind = model.constructor as unknown as { from(items: Uint8Array, each: (item: number) => unknown): TypedArray };
  const blanks = new Uint8Array(length === undefined ? model.length : length * boards.length);
  const all = kind.from(blanks, typeof model[0] === "bigint" ? BigInt : Number);
  boards.forEach((board, index) => {
    if (board && length) all.set(board as TypedArray, index * length);
  });
  return all;
}

/** Each puzzle with its answer. */
function paired(puzzles: Boards, answers: unknown, options: BoardOptions | undefined): object[] {
  const boards = eachOf(puzzles, options);
  const replies = ArrayBuffer.isView(answers) ? eachOf(answers, options) : listed(answers, "answers");
  if (boards.length !== replies.length) {
    throw new ValidokuError({ kind: "misfit", message: `there are ${boards.length} puzzles, but ${replies.length} answers` });
  }
  return boards.map((board, index) => ({ board, answer: replies[index] }));
}

export function isValid(boards: Boards, options?: BoardOptions): boolean[] {
  const question = new Question<boolean>("isValid", options);
  const together = (lines: Uint8Array) => {
    const found = engine.run((wasm) => wasm.areValid(lines));
    return found && ((position: number) => found[position] === 1);
  };
  return answerEach(eachOf(boards, options), options, together, (board, index) => question.ask({ board }, index));
}

export function verdict(boards: Boards, options?: SearchOptions): (Verdict | "unknown")[];
/** A record that `read` could not read gets `"error"`. */
export function verdict(records: Iterable<Board | ErrorRecord>, options?: SearchOptions): (Verdict | "unknown" | "error")[];
export function verdict(boards: unknown, options?: SearchOptions): unknown[] {
  const question = new Question<string | undefined>("verdict", options);
  const together = (lines: Uint8Array, seconds: number) => {
    const found = engine.run((wasm) => wasm.verdicts(lines, seconds));
    return found && ((position: number) => VERDICTS[found[position] ?? 0]);
  };
  const alone = (board: unknown, index: number) =>
    (board as { verdict?: unknown } | null)?.verdict === "error" ? "error" : question.ask({ board }, index);
  return answerEach(eachOf(boards, options), options, together, alone);
}

/** One typed array gives another, which is all 0 where there is no solution. */
export function solve<T extends TypedArray>(boards: T, options?: SearchOptions): T;
/** Each solution in the kind of its board, or `null`. */
export function solve<B extends Board>(boards: Iterable<B>, options?: SearchOptions): (Solved<B> | null)[];
export function solve(boards: Boards, options?: SearchOptions): unknown {
  const question = new Question<string | null>("solve", options);
  const together = (lines: Uint8Array, seconds: number) => {
    const found = engine.run((wasm) => wasm.solutions(lines, seconds));
    if (found === undefined) return undefined;
    return (position: number, board: unknown) => {
      const line = found.slice(position * CELLS, (position + 1) * CELLS);
      return line.startsWith(".") ? null : inKind(board, line);
    };
  };
  const solutions = answerEach(eachOf(boards, options), options, together, (board, index) => {
    const line = question.ask({ board }, index);
    return line === null ? null : inKind(board, line);
  });
  return ArrayBuffer.isView(boards) ? joined(boards, solutions) : solutions;
}

export function countSolutions(boards: Boards, options?: CountOptions): number[] {
  refuseNumber(options, "limit");
  return askEach("countSolutions", boards, options);
}

export function rate(boards: Boards, options?: SearchOptions): Difficulty[] {
  return askEachNoted("rate", boards, options);
}

/** The option `givens` is one puzzle for all the boards. Games on different puzzles come as puzzle objects. */
export function hint(boards: Boards, options?: HintOptions): Hint[] {
  return askEachNoted("hint", boards, options);
}

export function score(puzzles: Boards, answers: Iterable<unknown>, options?: BoardOptions): Outcome[] {
  const question = new Question<Outcome>("score", options);
  return paired(puzzles, answers, options).map((pair, index) => question.ask(pair, index));
}

export function scoreInDetail(puzzles: Boards, answers: Iterable<unknown>, options?: SearchOptions): Score[] {
  const question = new Question<Score>("scoreInDetail", options);
  return paired(puzzles, answers, options).map((pair, index) => question.askNoted(pair, index));
}

export function canonical(boards: Boards, options?: BoardOptions): string[] {
  return askEach("canonical", boards, options);
}

/** Each board in a random disguise, which goes by the seed and its position: solutions given the same seed still fit. */
export function disguise<T extends TypedArray>(boards: T, seed: number | bigint, options?: BoardOptions): T;
export function disguise<B extends Board>(boards: Iterable<B>, seed: number | bigint, options?: BoardOptions): Solved<B>[];
export function disguise(boards: Boards, seed: number | bigint, options?: BoardOptions): unknown {
  const question = new Question<string>("disguise", options);
  const disguised = eachOf(boards, options).map((board, index) => inKind(board, question.ask({ board, index, seed }, index)));
  return ArrayBuffer.isView(boards) ? joined(boards, disguised) : disguised;
}

/** A key that a board shares with those that are equivalent or related to it. It is the same in every release. */
export function groupKey(boards: Boards, options?: SearchOptions): bigint[] {
  return askEach<string>("groupKey", boards, options).map(BigInt);
}

/** The index of the share that `validoku split` sends each board to. The seed is 0 unless given. */
export function split(
  boards: Boards,
  shares: readonly number[],
  options?: SearchOptions & { seed?: number | bigint | undefined },
): number[] {
  refuseNumber(options, "seed");
  return askEach("split", boards, options, { shares });
}

/** Counts the answers of {@link verdict}. */
export function summary(verdicts: Iterable<Verdict | "unknown" | "error">): Summary {
  const counts = new Map<unknown, number>();
  for (const word of listed(verdicts, "verdicts")) counts.set(word, (counts.get(word) ?? 0) + 1);
  return new Question<Summary>("summary", undefined).ask({ counts });
}
