// Where things stand in the drawing, whose origin is the grid's top left corner.

import { range, rowOf } from "../state/cells.ts";

/** The side of a cell. */
export const CELL = 40;

export interface Point {
  x: number;
  y: number;
}

export function middleOf(index: number, size: number): Point {
  return { x: ((index % size) + 0.5) * CELL, y: (rowOf(index, size) + 0.5) * CELL };
}

export function translate({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}

/** The places of a cell's candidates. */
export interface Slots {
  side: number;
  /** From the cell's middle. */
  offsetOf: (digit: number) => Point;
}

/** In a cage, candidates keep clear of its outline and its sum. */
export function slotsOf(size: number, hasCages: boolean): Slots {
  const columns = Math.ceil(Math.sqrt(size));
  const rows = Math.ceil(size / columns);
  const side = (hasCages ? 24.3 : 36) / Math.max(columns, 3);
  const offsetOf = (digit: number): Point => ({
    x: (((digit - 1) % columns) - (columns - 1) / 2) * side,
    y: (rowOf(digit - 1, columns) - (rows - 1) / 2) * side + (hasCages ? 3.2 : 0),
  });
  return { side, offsetOf };
}

/** Where a picture has one digit's candidates alone, each can have the middle of its cell. */
export const SINGLE_SLOT: Slots = { side: 19, offsetOf: () => ({ x: 0, y: 0 }) };

/** A path along every edge with different groups on its two sides. Outside the grid there is no group. */
export function bordersOf(size: number, groupOf: (index: number) => unknown): string {
  const groupAt = (row: number, column: number): unknown =>
    Math.min(row, column) < 0 || Math.max(row, column) >= size ? undefined : groupOf(row * size + column);
  let path = "";
  for (const line of range(size + 1)) {
    for (const along of range(size)) {
      if (groupAt(along, line - 1) !== groupAt(along, line)) path += `M${line * CELL} ${along * CELL}v${CELL}`;
      if (groupAt(line - 1, along) !== groupAt(line, along)) path += `M${along * CELL} ${line * CELL}h${CELL}`;
    }
  }
  return path;
}

export function areaOf(cells: Iterable<number>, size: number): string {
  const square = ({ x, y }: Point): string => `M${x - CELL / 2} ${y - CELL / 2}h${CELL}v${CELL}h${-CELL}z`;
  return Array.from(cells, (index) => square(middleOf(index, size))).join("");
}

function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

function step(from: Point, to: Point, ahead: number, aside = 0): Point {
  const [x, y] = [(to.x - from.x) / distance(from, to), (to.y - from.y) / distance(from, to)];
  return { x: from.x + x * ahead + y * aside, y: from.y + y * ahead - x * aside };
}

/** An arrow that stops `gap` short of both ends. It bends, so as not to run through every digit of a row. */
export function arrowBetween(from: Point, to: Point, gap: number): { shaft: string; head: string } {
  const length = distance(from, to);
  const control = step(from, to, length / 2, length < CELL * 0.6 ? CELL * 0.5 : Math.min(CELL * 1.1, 8 + length / 6));
  const [start, tip] = [step(from, control, gap), step(to, control, gap)];
  const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  return {
    shaft: `M${at(start)}Q${at(control)} ${at(step(tip, control, 4))}`,
    head: `M${at(tip)}L${at(step(tip, control, 5, 2.4))}L${at(step(tip, control, 5, -2.4))}z`,
  };
}
