// Going through the boards of a batch.

import { ValidokuError } from "./error.js";
import { CELLS, SIZE, isList, lineOf, plainSeconds } from "./lines.js";
import type { Board, BoardOptions, SearchOptions, TypedArray } from "./types/boards.js";

/** Boards of any kinds and sizes, or one typed array with their cells end to end: 9x9, unless the options say. */
export type Boards = Iterable<Board> | TypedArray;

/** Enough to keep the vector lanes full, in little memory. */
const BOARDS_AT_ONCE = 4096;

export function listed(items: unknown, what: string): unknown[] {
  if (typeof items === "object" && items !== null && Symbol.iterator in items) return Array.from(items as Iterable<unknown>);
  throw new ValidokuError({ kind: "not_a_board", message: `the ${what} of a batch come in an array, not as ${typeof items}` });
}

/** The boards one by one. */
export function eachOf(boards: unknown, options: BoardOptions | undefined): unknown[] {
  if (!isList(boards) || Array.isArray(boards)) return listed(boards, "boards");
  const size = options?.size ?? (options?.box ? options.box[0] * options.box[1] : SIZE);
  const length = size ** (options?.encoding === "one-hot" ? 3 : 2);
  if (boards.length % length !== 0) {
    const message = `${boards.length} numbers are not whole boards of ${length}; settle it with the option size`;
    throw new ValidokuError({ kind: "not_a_board", option: "size", message });
  }
  const cells = boards as TypedArray;
  return Array.from({ length: cells.length / length }, (_, index) => cells.subarray(index * length, (index + 1) * length));
}

/**
 * An answer for each board. Plain 9x9 ones go `together`, as lines end to end. The others go `alone`, and so do all
 * that were together if that gives nothing.
 */
export function answerEach<T>(
  boards: unknown[],
  options: SearchOptions | undefined,
  together: (lines: Uint8Array, seconds: number) => ((position: number, board: unknown) => T) | undefined,
  alone: (board: unknown, index: number) => T,
): T[] {
  const [seconds, answers] = [plainSeconds(options), [] as T[]];
  if (seconds === undefined) return boards.map(alone);
  for (let first = 0; first < boards.length; first += BOARDS_AT_ONCE) {
    const some = boards.slice(first, first + BOARDS_AT_ONCE);
    const lines = some.map(lineOf);
    const text = lines.join("");
    const bytes = new TextEncoder().encode(text);
    // A symbol of several bytes would shift the boards after it.
    const answerAt = bytes.length === text.length && text.length >= CELLS ? together(bytes, seconds) : undefined;
    let position = 0;
    some.forEach((board, index) => {
      answers.push(answerAt && lines[index] !== undefined ? answerAt(position++, board) : alone(board, first + index));
    });
  }
  return answers;
}
