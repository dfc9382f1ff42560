// A board on its way back, as the kind of object that came in.

import { isList } from "./lines.js";

/** `line` is in the standard symbols, and `model` has been read as a board of its size. */
export function inKind(model: unknown, line: string): unknown {
  if (!isList(model)) {
    const hasCells = typeof model === "object" && model !== null && "puzzle" in model;
    return hasCells ? inKind(model.puzzle, line) : line;
  }
  const size = Math.sqrt(line.length);
  if (model.length !== size) return cellsLike(model, line, hasSymbols(model));
  const rows = Array.from(model);
  const asSymbols = rows.every((row) => isList(row) && hasSymbols(row));
  return rows.map((row, index) => {
    const symbols = line.slice(index * size, (index + 1) * size);
    return isList(row) ? cellsLike(row, symbols, asSymbols) : symbols;
  });
}

function hasSymbols(cells: ArrayLike<unknown>): boolean {
  return Array.isArray(cells) && cells.every((cell) => typeof cell === "string");
}

function cellsLike(model: ArrayLike<unknown>, symbols: string, asSymbols: boolean): unknown {
  if (asSymbols) return symbols.split("");
  const digits = symbols.split("").map((symbol) => (symbol === "." ? 0 : parseInt(symbol, 36)));
  if (Array.isArray(model)) return digits;
  const kind = model.constructor as unknown as { from(items: unknown[]): unknown };
  return kind.from(typeof model[0] === "bigint" ? digits.map(BigInt) : digits);
}
