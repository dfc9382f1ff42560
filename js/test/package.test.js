// The package as it is shipped, and its manual.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { pathOf, textOf } from "./support.js";

test("the main WebAssembly is at most 500 KB gzipped", (t) => {
  const [bare, embedded] = ["js/src/wasm/engine_bg.wasm", "js/dist/wasm/engine-bytes.js"].map((name) => gzipSync(readFileSync(pathOf(name)), { level: 9 }).length);
  t.diagnostic(`${bare} bytes, and ${embedded} inside JavaScript`);
  assert.ok(bare <= 500_000);
});

/** The manual's examples as one module, in which each `//=>` is an assertion. */
function examples() {
  const blocks = Array.from(textOf("docs/javascript.md").matchAll(/^```js\n(.*?)^```/gms), (match) => match[1]);
  const code = blocks.join("\n").replace(/^(.*);\s*\/\/=> (.*)$/gm, "assert.deepEqual($1, $2);");
  assert.ok(code.match(/assert\.deepEqual/g).length > 15 && !code.includes("//=>"));
  return `import assert from "node:assert/strict";\n${code}`;
}

test("the packed package installs elsewhere, has types and notices, and runs the manual's examples", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "validoku-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const run = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8" });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const [{ filename }] = JSON.parse(run("npm", "pack", "--json", "--ignore-scripts", pathOf("")));
  run("npm", "install", "--offline", "--no-audit", filename);
  for (const name of ["LICENSE", "js/THIRD-PARTY-NOTICES.txt"]) {
    assert.equal(readFileSync(join(folder, "node_modules/validoku", name), "utf8"), textOf(name));
  }

  writeFileSync(join(folder, "examples.js"), examples());
  copyFileSync(pathOf("examples/boards.txt"), join(folder, "boards.txt"));
  run(process.execPath, "examples.js");

  copyFileSync(pathOf("js/test/types.ts"), join(folder, "types.ts"));
  run(pathOf("node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "--lib", "es2022", "types.ts");
});
