// Times the JavaScript package beside @algorithm.ts/sudoku, by turns in one run, on a file with a 9x9 board a line.
//
//     node bench/javascript_speed.js FILE
//
// Ours proves each puzzle unique, from its text. The peer only finds a first solution, from numbers made beforehand.

import { readFileSync } from "node:fs";
import { SudokuSolver } from "@algorithm.ts/sudoku";
import { batch, isValid, solve, verdict } from "validoku";

const ROUNDS = 5;
/** The peer takes seconds for more. */
const MOST_BOARDS = 5000;

const path = process.argv[2];
if (!path) {
  console.error("usage: node bench/javascript_speed.js FILE");
  process.exit(2);
}
const lines = readFileSync(path, "utf8").match(/^[.\d]{81}/gm)?.slice(0, MOST_BOARDS) ?? [];
const digitsOf = (line) => Array.from(line, (symbol) => (symbol === "." ? 0 : Number(symbol)));
const rows = lines.map(digitsOf).map((digits) => Array.from({ length: 9 }, (_, row) => digits.slice(9 * row, 9 * row + 9)));
const zeroBased = lines.map((line) => digitsOf(line).map((digit) => digit - 1));

const peer = new SudokuSolver({ childMatrixWidth: 3 });
const solution = new Array(81).fill(-1);
lines.forEach((line, index) => {
  const found = peer.solve(zeroBased[index], solution) ? solution.map((digit) => digit + 1).join("") : null;
  if (verdict(line) !== "multiple" && found !== solve(line)) throw new Error(`the two disagree on ${line}`);
});

const PEER = "@algorithm.ts/sudoku";
const runs = {
  [PEER]: () => zeroBased.map((board) => peer.solve(board, solution)),
  "verdict(string)": () => lines.map((line) => verdict(line)),
  "verdict(rows)": () => rows.map((board) => verdict(board)),
  "solve(string)": () => lines.map((line) => solve(line)),
  "batch.verdict(strings)": () => batch.verdict(lines),
  "isValid(string)": () => lines.map((line) => isValid(line)),
};

/** The best of the rounds, in microseconds of CPU time a board. */
const best = {};
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, run] of Object.entries(runs)) {
    const repeats = name === PEER ? 1 : 10;
    const start = process.cpuUsage();
    for (let repeat = 0; repeat < repeats; repeat++) run();
    const { user, system } = process.cpuUsage(start);
    best[name] = Math.min(best[name] ?? Infinity, (user + system) / repeats / lines.length);
  }
}

console.log(`${lines.length} boards, Node ${process.versions.node}\n\n| call | µs a board | times the peer's speed |\n| --- | --: | --: |`);
for (const [name, time] of Object.entries(best)) {
  console.log(`| \`${name}\` | ${time.toFixed(2)} | ${(best[PEER] / time).toFixed(1)} |`);
}
