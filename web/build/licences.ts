// A Vite plugin that completes the file of licences: Vite lists the npm packages, and cannot see into the WebAssembly.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const FILE = "licences.txt";

function textOf(path: string): string {
  return readFileSync(join(import.meta.dirname, "../..", path), "utf8");
}

export function licences(): Plugin {
  return {
    name: "licences",
    apply: "build",
    config: () => ({ build: { license: { fileName: FILE } } }),
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const file = bundle[FILE];
        if (file?.type !== "asset") return this.error(`Vite wrote no ${FILE}`);
        // A static host names no encoding for a text file, so a byte order mark does.
        const ours = `\uFEFF# Validoku\n\n${textOf("LICENSE")}`;
        file.source = [ours, Buffer.from(file.source).toString(), textOf("js/THIRD-PARTY-NOTICES.txt")].join("\n");
      },
    },
  };
}
