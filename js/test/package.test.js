// The package as it is shipped, and its manual.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { pathOf, textOf } from "./support.js";

/** Some 8% above their sizes, so that growth is noticed. */
const MOST_GZIPPED_BYTES = { engine: 780_000, files: 830_000 };

for (const [name, most] of Object.entries(MOST_GZIPPED_BYTES)) {
  test(`the module ${name} is at most ${most / 1000} KB gzipped`, async (t) => {
    const path = `js/dist/wasm/${name}-bytes.js`;
    const { default: bytes } = await import(`../../${path}`);
    const [bare, embedded] = [Buffer.from(bytes, "latin1"), readFileSync(pathOf(path))].map((file) => gzipSync(file, { level: 9 }).length);
    t.diagnostic(`${bare} bytes, and ${embedded} inside JavaScript`);
    assert.ok(bare <= most, `${bare} bytes`);
  });
}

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
