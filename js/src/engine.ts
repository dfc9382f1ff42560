import { Module } from "./module.js";
import bytes from "./wasm/engine-bytes.js";
import * as bindings from "./wasm/engine.js";

export const engine = /* @__PURE__ */ new Module(bindings, bytes);
