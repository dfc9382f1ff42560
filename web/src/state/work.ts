// A board and all that the user has done on it. It is never changed in place, so undo keeps old ones as they are.

import type { BoardRecord, Box, Edit, Marks, Puzzle, RuleSet } from "validoku";
import { fromLine, indexOf, nameOf } from "./cells.ts";

export interface Setup {
  size: number;
  /** `null` for a jigsaw of a prime size. */
  box: Box | null;
  rules: RuleSet;
}

export interface Work extends Setup {
  /** Stays the same through edits, and tells one board from the next. */
  id: string;
  title: string;
  /** Doubts from reading it, which bear on its verdict. */
  remarks: string[];
  /** A digit for each cell, with 0 for a blank. */
  clues: number[];
  /** The puzzle's own pencil marks, which bind. */
  marks: Marks;
  entries: number[];
  /** The player's pencil marks. */
  notes: Marks;
  playing: boolean;
}

export const CLASSIC: Setup = { size: 9, box: [3, 3], rules: {} };
export const TITLE_LENGTH = 200;

export function freshId(): string {
  return Math.random().toString(36).slice(2);
}

export function emptyWork({ size, box, rules }: Setup): Work {
  const blanks = Array<number>(size * size).fill(0);
  const contents = { clues: blanks, marks: {}, entries: blanks, notes: {} };
  return { id: freshId(), title: "", remarks: [], size, box, rules, ...contents, playing: false };
}

export function fromRecord(record: BoardRecord): Work {
  const work = emptyWork({ size: record.size, box: record.box, rules: record.rules ?? {} });
  const cells = fromLine(record.puzzle);
  if (!record.givens) return { ...work, clues: cells, marks: record.marks ?? {} };
  const clues = fromLine(record.givens.puzzle);
  const entries = cells.map((digit, index) => (clues[index] ? 0 : digit));
  return { ...work, clues, marks: record.givens.marks ?? {}, entries, notes: record.marks ?? {}, playing: true };
}

export function isVariant({ rules }: Setup): boolean {
  return Object.keys(rules).length > 0;
}

/** Whether it has rules with cells of their own, such as cages or regions, which a name cannot state. */
export function hasOwnRules(rules: RuleSet): boolean {
  return Object.values(rules).some((value) => typeof value !== "boolean");
}

export function isEmpty(work: Work): boolean {
  return !work.clues.some(Boolean) && Object.keys(work.marks).length === 0 && !hasOwnRules(work.rules);
}

/** The digits on the grid. Entries are kept, but not shown, while the clues are edited. */
export function digitsOf(work: Work): number[] {
  return work.playing ? work.clues.map((clue, index) => clue || (work.entries[index] ?? 0)) : work.clues;
}

export function puzzleOf({ clues, marks, box, rules }: Work): Puzzle {
  return { puzzle: clues, marks, box, rules };
}

export function gameOf(work: Work): Puzzle {
  const { clues, marks, box, rules } = work;
  const digits = digitsOf(work);
  const notes = Object.entries(work.notes).filter(([cell]) => !digits[indexOf(cell, work.size)]);
  return { puzzle: digits, marks: Object.fromEntries(notes), givens: { puzzle: clues, marks }, box, rules };
}

export function withMarks(marks: Marks, cell: keyof Marks, digits: readonly number[]): Marks {
  const others = Object.fromEntries(Object.entries(marks).filter(([other]) => other !== cell));
  return digits.length > 0 ? { ...others, [cell]: digits } : others;
}

/** A clue replaces the cell's marks, entry and notes. 0 clears the clue, or in a blank its marks. */
export function withClue(work: Work, index: number, digit: number): Work {
  const cell = nameOf(index, work.size);
  if (work.clues[index] === digit && !work.marks[cell]) return work;
  return {
    ...work,
    clues: work.clues.with(index, digit),
    marks: work.marks[cell] ? withMarks(work.marks, cell, []) : work.marks,
    entries: work.entries.with(index, 0),
    notes: withMarks(work.notes, cell, []),
  };
}

export function withEdits(work: Work, edits: readonly Edit[]): Work {
  return edits.reduce((edited, { cell, digit }) => withClue(edited, indexOf(cell, work.size), digit ?? 0), work);
}

/** An entry covers the cell's notes. 0 clears the entry, or in a blank its notes. */
export function withEntry(work: Work, index: number, digit: number): Work {
  const cell = nameOf(index, work.size);
  if (work.entries[index] !== digit) return { ...work, entries: work.entries.with(index, digit) };
  return digit === 0 && work.notes[cell] ? { ...work, notes: withMarks(work.notes, cell, []) } : work;
}

export function withNoteToggled(work: Work, index: number, digit: number): Work {
  const cell = nameOf(index, work.size);
  const before = work.notes[cell] ?? work.marks[cell] ?? [];
  const after = before.includes(digit) ? before.filter((other) => other !== digit) : [...before, digit];
  const sorted = after.toSorted((a, b) => a - b);
  return { ...work, notes: withMarks(work.notes, cell, sorted) };
}

export function withoutProgress(work: Work): Work {
  return { ...work, entries: work.entries.map(() => 0), notes: {} };
}
