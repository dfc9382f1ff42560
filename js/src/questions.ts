// Putting a question to the engine, and what becomes of its notes.

import { engine } from "./engine.js";
import { ValidokuError } from "./error.js";
import { type Reply, fromJson, optionsJson, sentence, toJson } from "./json.js";
import type { Noted } from "./types/answers.js";
import type { BoardOptions, Problem } from "./types/boards.js";

/** Any options, of which this side reads only one. The engine checks the others. */
export type Options = Pick<BoardOptions, "onNote"> | undefined;

/** The verdicts, by the numbers that the engine gives them. */
export const VERDICTS = [undefined, undefined, "unique", "multiple", "unsolvable", "invalid", "unknown"] as const;

/** One question under one set of options, for any number of boards. */
export class Question<T> {
  readonly #name: string;
  readonly #options: string;
  readonly #onNote: ((note: Problem) => void) | undefined;
  readonly #warnings = new Set<string>();

  constructor(name: string, options: Options) {
    this.#name = name;
    this.#options = optionsJson(options);
    this.#onNote = listener(options);
  }

  /** For an answer that has no place for notes. `index` is the board's position in a batch. */
  ask(parts: object, index?: number): T {
    const { answer, notes } = this.#reply(parts, index);
    for (const note of this.#onNote ? [] : notes) {
      if (!this.#warnings.has(note.message)) console.warn(`validoku: note: ${sentence(note)}`);
      this.#warnings.add(note.message);
    }
    return answer;
  }

  /** For an answer that is an object. */
  askNoted(parts: object, index?: number): T & Noted {
    const { answer, notes } = this.#reply(parts, index);
    return Object.assign(answer as T & object, notes.length > 0 ? { notes } : {});
  }

  #reply(parts: object, index: number | undefined): Reply<T> {
    const request = toJson(parts, null);
    const reply = fromJson<T>(
      engine.runLarge((wasm) => wasm.ask(this.#name, request, this.#options)),
      index,
    );
    for (const note of reply.notes) this.#onNote?.(note);
    return reply;
  }
}

function listener(options: Options): ((note: Problem) => void) | undefined {
  const onNote: unknown = options?.onNote ?? undefined;
  if (onNote === undefined || typeof onNote === "function") return options?.onNote;
  throw new ValidokuError({ kind: "option", option: "onNote", message: "onNote: expected a function" });
}

/** Refuses a number in place of the options, where it could be meant as a limit or a count. */
export function refuseNumber(options: unknown, example: string): void {
  if (typeof options === "number") {
    throw new ValidokuError({ kind: "option", message: `the options must be an object, such as { ${example}: ${options} }` });
  }
}
