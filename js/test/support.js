import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const SMALL = "..3.4.....1....2";

/** A path from the root of the checkout. */
export const pathOf = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
export const textOf = (name) => readFileSync(pathOf(name), "utf8");
export const linesOf = (name) => textOf(name).split("\n").filter(Boolean);

/** The options of a test that needs a file which may be absent. */
export const needs = (name) => ({ skip: !existsSync(pathOf(name)) && `${name} is absent` });
