import type { Generated } from "./types/answers.js";
import type { Problem, ProblemKind } from "./types/boards.js";

/** What every function throws. Later calls still work. */
export class ValidokuError extends Error {
  override readonly name = "ValidokuError";
  /** `"timeout"` if a search ran out of time, and `"option"` if an option is wrong. */
  readonly kind: ProblemKind;
  /** In a text, from 1. */
  readonly line: number | undefined;
  readonly column: number | undefined;
  /** The option that is at fault, or that would settle it. */
  readonly option: string | undefined;
  /** In a batch, the position of the board, from 0. */
  readonly index: number | undefined;
  /** The puzzles that `generate` had made when it gave up. */
  readonly found: Generated[] | undefined;

  constructor(details: Pick<Problem, "kind" | "message"> & Partial<Problem> & { found?: Generated[] }) {
    super(details.message);
    this.kind = details.kind;
    this.line = details.line ?? undefined;
    this.column = details.column;
    this.option = details.option;
    this.index = details.index;
    this.found = details.found;
  }
}
