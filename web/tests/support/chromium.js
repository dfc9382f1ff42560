// Finds a Chromium: the one that CHROMIUM names, one on PATH, or Playwright's own. Run alone, it fails if there is none.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** @returns {string | undefined} */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const places = process.env.CHROMIUM ? [process.env.CHROMIUM] : [...onPath, chromium.executablePath()];
  return places.find((place) => existsSync(place));
}

if (process.argv[1] === import.meta.filename) process.exitCode = findChromium() ? 0 : 1;
