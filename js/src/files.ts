// The entry `validoku/files`: a module of its own, so that only those who need it load it.

import { Module } from "./module.js";
import { readWith } from "./reading.js";
import type { Reading } from "./types/answers.js";
import type { ReadOptions } from "./types/boards.js";
import * as bindings from "./wasm/files.js";
import bytes from "./wasm/files-bytes.js";

const reader = /* @__PURE__ */ new Module(bindings, bytes);

/** As the `read` of `validoku`, but it also takes workbooks and archives. */
export function read(input: string | ArrayBuffer | Uint8Array, options?: ReadOptions): Reading {
  return readWith(reader, input, options);
}
