// Names and symbols. The page counts cells from 0 in reading order, and the package names them as "r1c3".

import type { Cell } from "validoku";

export function rowOf(index: number, size: number): number {
  return Math.floor(index / size);
}

export function nameOf(index: number, size: number): Cell {
  return `r${rowOf(index, size) + 1}c${(index % size) + 1}`;
}

/** -1 for a name that is not on the grid. */
export function indexOf(name: string, size: number): number {
  const [row = 0, column = 0] = /^r([1-9]\d?)c([1-9]\d?)$/.exec(name)?.slice(1).map(Number) ?? [];
  return row >= 1 && row <= size && column <= size ? (row - 1) * size + column - 1 : -1;
}

/** 1 to 9, then A to P. */
export function symbolOf(digit: number): string {
  return digit.toString(36).toUpperCase();
}

/** 0 for anything that is no digit's symbol. */
export function digitOf(symbol: string): number {
  return /^[1-9a-p]$/i.test(symbol) ? parseInt(symbol, 36) : 0;
}

export function toLine(digits: readonly number[]): string {
  return digits.map((digit) => (digit ? symbolOf(digit) : ".")).join("");
}

export function fromLine(line: string): number[] {
  return Array.from(line, digitOf);
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
