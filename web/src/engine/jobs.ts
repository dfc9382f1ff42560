// All that the page asks of the package. Only the worker imports this at run time.

import * as validoku from "validoku";
import type { BoardRecord, ErrorRecord, Form, HintOptions, Puzzle, ReadOptions, Reading, Verdict } from "validoku";

/** For each board of a file, so that one cannot hold up the rest. */
const SECONDS_IN_A_FILE = 10;

interface Search {
  puzzle: Puzzle;
  timeout: number;
}

/** A record's verdict, unless that is `unique` and the file gives it a wrong solution. */
export type Standing = Verdict | "unknown" | "error" | "wrong solution";

async function read({ input, options }: { input: string | Blob; options: ReadOptions }): Promise<Reading> {
  const contents = typeof input === "string" ? input : await input.arrayBuffer();
  const reading = validoku.read(contents, options);
  if (!reading.heavy) return reading;
  const heavy = await import("validoku/files").catch(() => {
    throw new Error("The reader for workbooks and archives could not be loaded. Its first use needs a connection.");
  });
  return heavy.read(contents, options);
}

function checkRecords(records: (BoardRecord | ErrorRecord)[]): Standing[] {
  const standings: Standing[] = validoku.batch.verdict(records, { timeout: SECONDS_IN_A_FILE });
  const labelled = records.flatMap((record, index) =>
    record.verdict !== "error" && record.solution !== undefined && standings[index] === "unique"
      ? [{ index, record }]
      : [],
  );
  const outcomes = validoku.batch.score(
    labelled.map(({ record }) => record),
    labelled.map(({ record }) => record.solution),
  );
  labelled.forEach(({ index }, turn) => outcomes[turn] !== "correct" && (standings[index] = "wrong solution"));
  return standings;
}

function progress({ puzzle, digits }: { puzzle: Puzzle; digits: number[] }): {
  clashes: validoku.Cell[];
  isSolved: boolean;
} {
  const played = { ...puzzle, puzzle: digits, marks: undefined };
  const faults = [...validoku.conflicts(played), ...validoku.violations(played)];
  const isSolved = digits.every(Boolean) && validoku.score(puzzle, digits) === "correct";
  return { clashes: [...new Set(faults.flatMap(({ cells }) => cells))], isSolved };
}

function convert({ puzzle, to }: { puzzle: Puzzle; to: Form }): { text: string; notes: string[] } {
  const notes: string[] = [];
  return { text: validoku.convert(puzzle, { to, onNote: ({ message }) => notes.push(message) }), notes };
}

export const jobs = {
  read,
  checkRecords,
  progress,
  convert,
  solves: ({ puzzle, solution }: { puzzle: Puzzle; solution: string }) =>
    validoku.score(puzzle, solution) === "correct",
  layout: ({ puzzle, marked }: { puzzle: Puzzle; marked?: number[] }) => validoku.layout(puzzle, { marked }),
  candidates: (puzzle: Puzzle) => validoku.candidates(puzzle),
  draw: ({ puzzle, title }: { puzzle: Puzzle; title: string | undefined }) => validoku.draw(puzzle, { title }),
  verdict: ({ puzzle, timeout }: Search) => validoku.verdict(puzzle, { timeout }),
  rate: ({ puzzle, timeout }: Search) => validoku.rate(puzzle, { timeout }),
  explain: ({ puzzle, timeout }: Search) => validoku.explain(puzzle, { timeout, display: true }),
  solve: (puzzle: Puzzle) => validoku.solve(puzzle, { timeout: Infinity }) as number[] | null,
  hint: ({ game, level }: { game: Puzzle; level: HintOptions["level"] }) =>
    validoku.hint(game, { level, display: true, timeout: Infinity }),
  generate: (options: validoku.GenerateOptions) => validoku.generate(options),
};
