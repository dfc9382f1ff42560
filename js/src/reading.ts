// `read`, on either module.

import { ValidokuError } from "./error.js";
import { fromJson, optionsJson } from "./json.js";
import type { Reading } from "./types/answers.js";
import type { ReadOptions } from "./types/boards.js";

interface Reader {
  runLarge(call: (wasm: { read(input: Uint8Array, options: string): string }) => string): string;
}

export function readWith(module: Reader, input: unknown, options: ReadOptions | undefined): Reading {
  const [bytes, settings] = [bytesOf(input), optionsJson(options)];
  let reply: string;
  try {
    reply = module.runLarge((wasm) => wasm.read(bytes, settings));
  } catch (error) {
    if (!(error instanceof ValidokuError)) throw error;
    // The libraries that read workbooks stop short on some damaged files.
    const errors = [{ kind: error.kind, message: error.message, place: "", line: null }];
    return { records: [], errors, notes: [], heavy: false };
  }
  const { answer } = fromJson<Reading>(reply);
  for (const note of answer.notes) options?.onNote?.(note);
  return answer;
}

function bytesOf(input: unknown): Uint8Array {
  if (typeof input === "string") return new TextEncoder().encode(input);
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  // `instanceof` would refuse a buffer from another frame.
  if (Object.prototype.toString.call(input) === "[object ArrayBuffer]") return new Uint8Array(input as ArrayBuffer);
  const message = "read takes a string or a file's bytes; for a File, pass `await file.arrayBuffer()`";
  throw new ValidokuError({ kind: "not_text", message });
}
