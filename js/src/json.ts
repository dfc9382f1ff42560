// Arguments on their way to the WebAssembly, and its replies.

import { ValidokuError } from "./error.js";
import type { Problem } from "./types/boards.js";

/** Far more than any board has cells. */
const MOST_ITEMS = 1 << 20;

export interface Reply<T> {
  answer: T;
  notes: Problem[];
}

/** As `JSON.stringify`, which would turn what it has no form for into `null`, a blank. */
export function toJson(value: object, nan: null | "NaN"): string {
  function replacer(this: Record<string, unknown>, key: string, converted: unknown): unknown {
    const value = this[key];
    switch (typeof value) {
      case "string":
        return value.toWellFormed();
      case "number":
        return Number.isFinite(value) ? value : Number.isNaN(value) ? nan : String(value);
      case "bigint":
        return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
      case "function":
      case "symbol":
        return `a ${typeof value}`;
    }
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      const items = value as ArrayLike<unknown>;
      if (items.length > MOST_ITEMS) throw new RangeError(`it has an array of ${items.length} items`);
      return Array.isArray(value) ? value : Array.from(items);
    }
    if (value instanceof Set) return Array.from(value);
    return value instanceof Map ? Object.fromEntries(value) : converted;
  }
  try {
    return JSON.stringify(value, replacer);
  } catch (error) {
    throw new ValidokuError({ kind: "not_a_board", message: `an argument cannot be read: ${String(error)}` });
  }
}

/** `boards.map(verdict)` passes an index where the options go. */
export function optionsJson(options: unknown): string {
  return options === undefined || typeof options === "number" ? "{}" : toJson(options ?? {}, "NaN");
}

/** The problem's message, after its place. */
export function sentence({ line, column, message, index }: Problem): string {
  const place = [
    index === undefined ? "" : `board ${index} (from 0)`,
    line === null ? "" : `line ${line}`,
    column === undefined ? "" : `column ${column}`,
  ].filter(Boolean);
  return place.length > 0 ? `${place.join(", ")}: ${message}` : message;
}

/** The answer of a reply, or its error as an exception. `index` is the board's position in a batch. */
export function fromJson<T>(json: string, index?: number): Reply<T> {
  const reply = JSON.parse(json) as Reply<T> | { error: Problem };
  if (index !== undefined) {
    for (const problem of "error" in reply ? [reply.error] : reply.notes) problem.index = index;
  }
  if ("error" in reply) throw new ValidokuError({ ...reply.error, message: sentence(reply.error) });
  return reply;
}
