// Compiled against the installed package, and never run.

import { type Verdict, batch, explain, generate, read, solve, verdict } from "validoku";
import { read as readFile } from "validoku/files";

declare const [line, rows, symbols, bytes]: [string, number[][], string[][], Uint8Array];

solve(line) satisfies string | null;
solve(rows) satisfies number[][] | null;
solve(symbols) satisfies string[][] | null;
solve(bytes) satisfies Uint8Array | null;
solve(generate({ grade: "hard" })[0]) satisfies string | null;
batch.solve(bytes) satisfies Uint8Array;
batch.solve([line]) satisfies (string | null)[];
batch.verdict([line, rows]) satisfies (Verdict | "unknown")[];
batch.summary(batch.verdict(readFile(bytes).records)).counts.error satisfies number;
explain({ puzzle: rows, givens: line, marks: { r1c4: [2] }, rules: { diagonal: true, odd: [{ cell: "r1c1" }] } });

for (const record of read(line).records) {
  if (record.verdict === "error") record.message satisfies string;
  else verdict(record);
}

// @ts-expect-error: there is no such grade.
generate({ grade: "evil" });
// @ts-expect-error: a number is no board.
verdict(5);
