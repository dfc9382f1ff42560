// A Vite plugin that writes the service worker, with the list of this release's files in it.

import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { type Plugin, transformWithOxc } from "vite";

const SOURCE = join(import.meta.dirname, "../src/offline/worker/sw.ts");
/** The reader of workbooks and archives, which most visitors never need. */
const ON_DEMAND = /^assets\/files-/;

export function offline(): Plugin {
  return {
    name: "offline",
    apply: "build",
    async writeBundle({ dir = "dist" }, bundle) {
      const files = readdirSync(dir, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(dir, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
        .sort();
      const hash = createHash("sha256").update(readFileSync(SOURCE));
      for (const file of files) hash.update(file).update(readFileSync(join(dir, file)));
      const release = {
        id: hash.digest("hex").slice(0, 16),
        entry: Object.values(bundle).find((output) => output.type === "chunk" && output.isEntry)?.fileName,
        core: files.filter((file) => file !== "index.html" && !ON_DEMAND.test(file)),
        onDemand: files.filter((file) => ON_DEMAND.test(file)),
      };
      const { code } = await transformWithOxc(readFileSync(SOURCE, "utf8"), SOURCE);
      const script = code.replace(/^export \{\};$/m, "");
      writeFileSync(join(dir, "sw.js"), `const RELEASE = ${JSON.stringify(release)};\n${script}`);
    },
  };
}
