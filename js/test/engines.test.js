// The vector engines and each short cut to them, against the reference.

import assert from "node:assert/strict";
import { test } from "node:test";
import { batch, canPlace, candidates, countSolutions, isSolvable, isValid, solve, verdict } from "validoku";
import { candidatesAt, digitsOf, keepsRules, lineOf, peersOf, randomBoards, rowsOf, solutionsOf, verdictOf } from "./reference.js";
import { PUZZLE, linesOf, needs } from "./support.js";

const isKnightsMove = (a, b) => Math.abs((a[0] - b[0]) * (a[1] - b[1])) === 2;
const sharesDiagonal = (a, b) => (a[0] === a[1] && b[0] === b[1]) || (a[0] + a[1] === 5 && b[0] + b[1] === 5);

const KINDS = [
  ["9x9", 400, peersOf([3, 3]), undefined],
  ["9x9 by way of JSON", 100, peersOf([3, 3]), { box: [3, 3] }],
  ["9x9 by way of the reader", 100, peersOf([3, 3]), { format: "line" }],
  ["4x4", 150, peersOf([2, 2]), undefined],
  ["6x6 with tall boxes", 150, peersOf([3, 2]), { box: [3, 2] }],
  ["6x6 with diagonals", 100, peersOf([2, 3], sharesDiagonal), { rules: "diagonal" }],
  ["6x6 anti-knight", 100, peersOf([2, 3], isKnightsMove), { rules: ["anti-knight"] }],
];

for (const [name, count, peers, options] of KINDS) {
  test(`${name} agrees with the reference, alone and in a batch`, () => {
    const boards = randomBoards(count, peers, count);
    const verdicts = boards.map((board) => verdictOf(board, peers));
    assert.ok(new Set(verdicts).size >= 3);
    const size = Math.sqrt(peers.length);
    const forms = [boards.map(lineOf), boards, boards.map(rowsOf), boards.map((board) => Int32Array.from(board))];
    for (const form of forms) {
      assert.deepEqual(form.map((board) => verdict(board, options)), verdicts);
      assert.deepEqual(batch.verdict(form, options), verdicts);
      const valid = verdicts.map((word) => word !== "invalid");
      assert.deepEqual(form.map((board) => isValid(board, options)), valid);
      assert.deepEqual(batch.isValid(form, options), valid);
    }
    assert.deepEqual(batch.verdict(Uint8Array.from(boards.flat()), size === 9 ? options : { ...options, size }), verdicts);

    const solutions = batch.solve(boards, options);
    boards.forEach((board, index) => {
      const [solution, found] = [solutions[index], solutionsOf(board, peers, 20).length];
      assert.equal(countSolutions(board, { ...options, limit: 20 }), found);
      assert.equal(isSolvable(board, options), found > 0);
      assert.deepEqual(solve(board, options), solution);
      assert.equal(solution !== null, found > 0);
      if (solution) assert.ok(keepsRules(solution, peers) && solution.every((digit, cell) => digit && (board[cell] || digit) === digit));
      const open = board.map((digit, cell) => (digit ? [] : candidatesAt(board, peers, cell)));
      if (verdicts[index] !== "invalid") assert.deepEqual(candidates(board, options), open);
    });
  });
}

test("canPlace pays no heed to what the cell holds", () => {
  const [board, peers] = [digitsOf(PUZZLE), peersOf([3, 3])];
  board.forEach((_, cell) => {
    const allowed = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => canPlace(PUZZLE, Math.floor(cell / 9), cell % 9, digit));
    assert.deepEqual(allowed, candidatesAt(board, peers, cell));
  });
});

test("a batch keeps its order across kinds of board and across runs", () => {
  const kinds = [PUZZLE, "11" + ".".repeat(14), ".".repeat(81), { puzzle: PUZZLE, rules: "diagonal" }, "55" + PUZZLE.slice(2)];
  const expected = ["unique", "invalid", "multiple", "unsolvable", "invalid"];
  const repeated = (items) => Array.from({ length: 4501 }, (_, index) => items[index % items.length]);
  assert.deepEqual(batch.verdict(repeated(kinds)), repeated(expected));
});

for (const name of ["edited", "sparse", "6x6", "12x12", "16x16"]) {
  const path = `../shared/corpora/${name}`;
  test(`the verdicts of ${name}.txt`, needs(`${path}.verdicts`), () => {
    const [boards, verdicts] = [linesOf(`${path}.txt`), linesOf(`${path}.verdicts`)];
    assert.deepEqual(batch.verdict(boards), verdicts);
    assert.deepEqual(boards.map((board) => verdict(board)), verdicts);
  });
}
