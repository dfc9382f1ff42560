// The forms that a board takes, and the errors of those that are none.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as validoku from "validoku";
import { digitsOf, rowsOf } from "./reference.js";
import { PUZZLE, SMALL, SOLUTION } from "./support.js";

const { ValidokuError, batch, canPlace, convert, countSolutions, explain, generate, layout, solve, verdict } = validoku;

const FORMS = {
  "flat numbers": digitsOf,
  "rows of numbers": (line) => rowsOf(digitsOf(line)),
  "flat symbols": (line) => [...line],
  "rows of symbols": (line) => rowsOf([...line]),
  "rows as strings": rowsOf,
  "a Uint8Array": (line) => Uint8Array.from(digitsOf(line)),
  "a Float64Array": (line) => Float64Array.from(digitsOf(line)),
  "a Buffer": (line) => Buffer.from(digitsOf(line)),
  "typed rows": (line) => rowsOf(Int16Array.from(digitsOf(line))),
};

for (const [name, form] of Object.entries(FORMS)) {
  test(`solve answers ${name} in kind, and leaves them alone`, () => {
    const [large] = generate({ size: 16, seed: 1, clues: 200 });
    for (const [puzzle, solution] of [[PUZZLE, SOLUTION], [SMALL, "1234432124133142"], [large.puzzle, large.solution]]) {
      const board = form(puzzle);
      assert.deepEqual(solve(board), form(solution));
      assert.deepEqual(batch.solve([board, { puzzle: board }]), [form(solution), form(solution)]);
      assert.deepEqual(board, form(puzzle));
    }
  });
}

test("one typed array of boards is solved into another", () => {
  const boards = Uint16Array.from(digitsOf("55" + PUZZLE.slice(2) + PUZZLE));
  assert.deepEqual(batch.solve(boards), Uint16Array.from(digitsOf(".".repeat(81) + SOLUTION)));
  assert.deepEqual(batch.solve(new Uint8Array()), new Uint8Array());
  assert.deepEqual(batch.solve(BigInt64Array.from(boards, BigInt)), BigInt64Array.from(batch.solve(boards), BigInt));
});

test("blanks and encodings", () => {
  const digits = digitsOf(PUZZLE);
  for (const blank of [null, undefined, NaN, -1, "", "."]) {
    assert.deepEqual(solve(digits.map((digit) => digit || blank)), digitsOf(SOLUTION));
  }
  assert.equal(verdict(digits.map((digit) => digit + 1), { encoding: "plus-one" }), "unique");
  assert.equal(verdict(digits.map((digit) => digit - 1), { encoding: "zero-based" }), "unique");
  const oneHot = digits.map((digit) => Array.from({ length: 9 }, (_, index) => Number(index + 1 === digit)));
  assert.deepEqual(solve(Float32Array.from(oneHot.flat()), { encoding: "one-hot" }), Float32Array.from(digitsOf(SOLUTION)));
  assert.deepEqual([PUZZLE, SMALL].map(verdict), ["unique", "unique"]);
});

test("marks bind a puzzle, and not a game", () => {
  assert.equal(verdict({ puzzle: PUZZLE, marks: { r1c3: [1, 2] } }), "unsolvable");
  assert.equal(verdict(digitsOf(PUZZLE).with(2, [1, 2])), "unsolvable");
  assert.equal(layout({ puzzle: PUZZLE, marks: { r1c3: [4] } }).cells[2], 4);

  const game = { puzzle: PUZZLE, givens: PUZZLE, marks: { r1c3: [1], r1c4: [2, 6] } };
  assert.equal(verdict(game), "unique");
  assert.equal(layout(game).cells[2], 0);
  assert.deepEqual(explain(game).bad_notes, ["r1c3"]);

  const againstMarks = { puzzle: "534" + PUZZLE.slice(3), givens: { puzzle: PUZZLE, marks: { r1c3: [1, 2] } } };
  assert.equal(verdict(againstMarks), "unsolvable");
});

test("a board reads back from each form", () => {
  for (const to of ["line", "grid", "json", "csv", "rows", "marks", "fpuzzles"]) {
    assert.equal(solve(convert(PUZZLE, { to })), SOLUTION, to);
  }
  assert.equal(convert({ puzzle: PUZZLE, solution: SOLUTION }, { to: "csv" }), `puzzle,solution\n${PUZZLE},${SOLUTION}`);
});

test("no note is lost", (t) => {
  const [marked, notes, warn] = [{ puzzle: PUZZLE, marks: { r1c3: [1, 4] } }, [], t.mock.method(console, "warn", () => {})];
  assert.equal(convert(marked, { to: "line", onNote: (note) => notes.push(note.kind) }), PUZZLE);
  assert.deepEqual([notes, warn.mock.callCount()], [["left_out"], 0]);
  convert(marked, { to: "line" });
  assert.match(warn.mock.calls[0].arguments[0], /pencil marks are left out/);
  assert.throws(() => convert(marked, { to: "line", strict: true }), { kind: "left_out" });
  const drawn = { size: 4, grid: Array(4).fill(Array(4).fill({})), circle: [{ cells: ["R1C1"] }] };
  assert.match(explain(drawn).notes[0].message, /drawings/);
});

const withCell = (cell) => rowsOf(digitsOf(PUZZLE).with(2, cell));
const ERRORS = [
  [() => verdict(`\n${PUZZLE.slice(0, 40)}q${PUZZLE.slice(41)}`), { line: 2, column: 41, message: /^line 2, column 41: .*q/ }],
  [() => verdict(PUZZLE.slice(1)), { message: /80 .*81/ }],
  [() => verdict(`${PUZZLE}\n${PUZZLE}`), { line: 2, message: /more than one board/ }],
  [() => verdict(withCell(12)), { line: undefined, message: /12 at r1c3/ }],
  [() => verdict(withCell(1.5)), { message: /1.5 at r1c3/ }],
  [() => verdict(withCell(-2)), { message: /-2 at r1c3/ }],
  [() => verdict(withCell(Infinity)), { message: /r1c3/ }],
  [() => verdict(withCell(true)), { message: /r1c3/ }],
  [() => verdict(withCell(() => 0)), { message: /r1c3/ }],
  [() => verdict(withCell(0).with(3, [0, 0, 0, 0, 0, 0, 0, 0])), { message: /row 4 has 8/ }],
  [() => verdict(digitsOf(PUZZLE).map((digit) => digit + 1)), { option: "encoding", message: /\{ encoding: "plus-one" \}/ }],
  [() => verdict(), { kind: "no_board" }],
  [() => verdict(5), { message: /not 5$/ }],
  [() => verdict({ puzzle: PUZZLE, marks: { r1c3: [12] } }), { message: /^marks: .*r1c3/ }],
  [() => verdict({ puzzle: PUZZLE, marks: {}, killercage: [] }), { message: /no key "killercage"/ }],
  [() => verdict(PUZZLE, { timeOut: 1 }), { kind: "option", option: "timeOut" }],
  [() => verdict(PUZZLE, { timeout: -1 }), { option: "timeout" }],
  [() => verdict(PUZZLE, { timeout: NaN }), { option: "timeout" }],
  [() => verdict(PUZZLE, { box: [1, 9] }), { option: "box" }],
  [() => verdict(digitsOf(PUZZLE), { size: 4 }), { option: "size" }],
  [() => verdict(PUZZLE, { size: 4 }), { message: /81/ }],
  [() => verdict(PUZZLE, { symbols: "A-P" }), { line: 1 }],
  [() => verdict(PUZZLE, { rules: "killer" }), { option: "rules" }],
  [() => explain(PUZZLE, { givens: "x" }), { message: /givens: / }],
  [() => countSolutions(PUZZLE, 10), { message: /\{ limit: 10 \}/ }],
  [() => canPlace(PUZZLE, 9, 0, 1), { message: /^row: expected a number from 0 to 8, not 9/ }],
  [() => convert(PUZZLE, {}), { option: "to" }],
  [() => generate({ grade: "evil" }), { option: "grade" }],
  [() => batch.verdict([PUZZLE, PUZZLE.replace("5", "é")]), { index: 1, message: /^board 1 \(from 0\)/ }],
  [() => batch.verdict(PUZZLE), { message: /come in an array/ }],
  [() => batch.verdict(new Uint8Array(100)), { option: "size" }],
  [() => batch.score([PUZZLE], []), { message: /1 puzzles, but 0 answers/ }],
];

for (const [call, expected] of ERRORS) {
  test(`${String(call).slice(6)} says what is wrong`, () => {
    assert.throws(call, ValidokuError);
    assert.throws(call, expected);
  });
}
