// A board as JSON, in links and in saved work. Every later release must read version 1: see docs/page.md.

import type { Box, Marks, RuleSet } from "validoku";
import { fromLine, indexOf, toLine } from "../state/cells.ts";
import { type Work, freshId } from "../state/work.ts";

export const VERSION = 1;

/** Its message completes "It cannot be opened: ...". */
export class Unreadable extends Error {}

export function damaged(what: string): Unreadable {
  return new Unreadable(`it is damaged (${what})`);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged("its text breaks off or is not JSON");
  }
}

export function requireKnownVersion(version: unknown): void {
  if (version === VERSION) return;
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) throw damaged("it has no version");
  throw new Unreadable(`it has format version ${version}, from a newer Validoku, and this page reads up to ${VERSION}`);
}

/** What is empty is left out, to keep links short. */
export function encodeBoard(work: Work): Record<string, unknown> {
  const ifAny = <T extends object>(value: T): T | undefined => (Object.keys(value).length > 0 ? value : undefined);
  return {
    id: work.id,
    size: work.size,
    box: work.box,
    clues: toLine(work.clues),
    marks: ifAny(work.marks),
    rules: ifAny(work.rules),
    entries: work.entries.some(Boolean) ? toLine(work.entries) : undefined,
    notes: ifAny(work.notes),
    playing: work.playing || undefined,
    title: work.title || undefined,
    remarks: ifAny(work.remarks),
  };
}

function isWithin(value: unknown, low: number, high: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= low && value <= high;
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

export function decodeBoard(stored: unknown): Work {
  if (!isObject(stored) || !isWithin(stored.size, 4, 25)) throw damaged("a board has no size from 4 to 25");
  const { size } = stored;
  const field = <T>(key: string, fits: (value: unknown) => boolean, absent?: T): T => {
    const value = stored[key] ?? absent;
    if (!fits(value)) throw damaged(`"${key}" does not fit a ${size}×${size} board`);
    return value as T;
  };
  const isBox = (box: unknown): boolean =>
    box === null ||
    (Array.isArray(box) &&
      box.length === 2 &&
      isWithin(box[0], 1, size) &&
      isWithin(box[1], 1, size) &&
      box[0] * box[1] === size);
  const isLine = (line: unknown): boolean =>
    isText(line) && line.length === size * size && /^[.1-9A-P]*$/.test(line) && Math.max(...fromLine(line)) <= size;
  const areDigits = (digits: unknown): boolean =>
    Array.isArray(digits) && digits.every((digit) => isWithin(digit, 1, size));
  const areMarks = (marks: unknown): boolean =>
    isObject(marks) && Object.entries(marks).every(([cell, digits]) => indexOf(cell, size) >= 0 && areDigits(digits));

  const work: Work = {
    id: field("id", isText, freshId()),
    size,
    box: field<Box | null>("box", isBox, null),
    clues: fromLine(field("clues", isLine)),
    marks: field<Marks>("marks", areMarks, {}),
    rules: field<RuleSet>("rules", isObject, {}),
    entries: fromLine(field("entries", isLine, ".".repeat(size * size))),
    notes: field<Marks>("notes", areMarks, {}),
    playing: field("playing", (value) => typeof value === "boolean", false),
    title: field("title", isText, ""),
    remarks: field<string[]>("remarks", (value) => Array.isArray(value) && value.every(isText), []),
  };
  // An unknown key might be a rule, and a verdict that ignored it would be wrong.
  const unknown = Object.keys(stored).find((key) => !Object.hasOwn(work, key));
  if (unknown !== undefined) throw damaged(`a board has the unknown key "${unknown.slice(0, 40)}"`);
  return work;
}
