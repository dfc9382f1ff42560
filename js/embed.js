// Turns each WebAssembly module in src/wasm into a JavaScript one that holds its bytes.
//
// A module in a string loads with no `await`, no fetch and no setting of a bundler. A character a byte, unlike base64,
// compresses almost as well as the bytes do.

import { readFileSync, writeFileSync } from "node:fs";

for (const name of ["engine", "files"]) {
  const bytes = readFileSync(new URL(`src/wasm/${name}_bg.wasm`, import.meta.url));
  // `<` is escaped for those who put a bundle inside a page's script element.
  const escaped = (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`;
  const text = bytes.toString("latin1").replace(/[\n\r"\\<]/g, escaped);
  writeFileSync(new URL(`src/wasm/${name}-bytes.js`, import.meta.url), `export default "${text}";\n`);
  writeFileSync(new URL(`src/wasm/${name}-bytes.d.ts`, import.meta.url), "declare const bytes: string;\nexport default bytes;\n");
}
