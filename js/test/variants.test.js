import assert from "node:assert/strict";
import { test } from "node:test";
import { convert, countSolutions, draw, explain, generate, layout, rate, read, ruleNames, solve, verdict, violations } from "validoku";
import { digitsOf, peersOf, solutionsOf } from "./reference.js";
import { linesOf, needs } from "./support.js";

const EMPTY = ".".repeat(16);
const CAGE = { killercage: [{ cells: ["r1c1", "r1c2"], value: 3 }] };
const PRIME_MAP = "11122 13122 33342 53444 55554";

test("rules in code count as the reference does", () => {
  const grids = solutionsOf(digitsOf(EMPTY), peersOf([2, 2]), Infinity);
  const caged = grids.filter((grid) => grid[0] + grid[1] === 3);
  assert.equal(countSolutions(EMPTY, { rules: CAGE }), caged.length);
  const rising = caged.filter((grid) => grid[4] < grid[8] && grid[8] < grid[12]);
  const thermometer = [{ lines: [["R2C1", "R3C1", "R4C1"]] }];
  assert.equal(countSolutions({ puzzle: EMPTY, rules: CAGE }, { rules: { thermometer } }), rising.length);
  assert.equal(countSolutions({ puzzle: EMPTY, rules: CAGE }, { rules: "classic" }), grids.length);
  assert.deepEqual(violations("13" + EMPTY.slice(2), { rules: CAGE }), [{ rule: "killercage", cells: ["r1c1", "r1c2"] }]);
});

test("a rule is never ignored", () => {
  assert.throws(() => verdict(EMPTY, { rules: { dutchflatmates: true } }), /dutchflatmates/);
  assert.throws(() => verdict(EMPTY, { rules: { killercage: [{ cells: ["r1c1", "r1c2"], sum: 3 }] } }), /killercage 1: "sum"/);
  assert.throws(() => verdict({ puzzle: EMPTY, rules: { diagonl: "yes" } }), /"diagonl" is not the key of a rule/);
  assert.throws(() => convert({ puzzle: EMPTY, rules: CAGE }, { to: "line" }), /cannot hold variant rules/);
  assert.equal(verdict({ puzzle: "1.........1.....", variant: "Sudoku X" }), "invalid");
  assert.throws(() => verdict(EMPTY, { rules: "x-ray" }), (error) => ruleNames.every((name) => error.message.includes(name)));
  for (const name of ruleNames) assert.equal(layout(".".repeat(81), { rules: name }).sentences.length, 1, name);
});

test("rules survive each form that holds them", () => {
  const puzzle = { puzzle: EMPTY, rules: { ...CAGE, diagonal: true } };
  for (const to of ["json", "csv", "fpuzzles"]) {
    const text = convert(puzzle, { to });
    assert.equal(countSolutions(text), countSolutions(puzzle));
    assert.equal(countSolutions(structuredClone(read(text).records[0])), countSolutions(puzzle));
  }
  const game = explain("3" + EMPTY.slice(1), { givens: convert(puzzle, { to: "fpuzzles" }) });
  assert.deepEqual(game.mistakes, ["r1c1"]);
  // A link spells `diagonal` as two keys.
  assert.equal(explain(convert(puzzle, { to: "fpuzzles" }), { givens: puzzle }).verdict, "multiple");
  assert.throws(() => explain(convert(puzzle, { to: "fpuzzles" }), { givens: { puzzle: EMPTY, rules: "windoku" } }), /other rules/);
});

test("a generated variant brings its rules along, even a jigsaw of a prime size", () => {
  for (const options of [{ size: 6, rules: "diagonal" }, { regions: PRIME_MAP }, { box: [3, 2] }]) {
    const [made] = generate({ ...options, seed: 3 });
    assert.equal(verdict(made), "unique");
    assert.equal(solve(made), made.solution);
    assert.deepEqual(solve(digitsOf(made.puzzle), options), digitsOf(made.solution));
    assert.equal(made.rating, rate(made).rating);
    assert.equal(explain({ ...made, puzzle: made.solution, givens: made.puzzle }).solved, true);
  }
});

test("a correction of a rule has the mended rules", () => {
  const puzzle = { puzzle: "..3.4.....1....2", rules: { killercage: [{ cells: ["r1c1", "r1c2"], value: 5 }] } };
  const ofRules = explain(puzzle, { display: true }).display.corrections.filter(({ rules }) => rules);
  assert.deepEqual(ofRules.map(({ marked, rules }) => [marked, rules.killercage?.[0].value]), [[1, "3"], [1, undefined]]);
  for (const { rules } of ofRules) assert.equal(verdict({ ...puzzle, rules }), "unique");
  assert.notEqual(layout(puzzle, { marked: [1] }).overlay.svg, layout(puzzle).overlay.svg);
});

test("a layout has the regions and the drawing of the rules", () => {
  const jigsaw = layout(".".repeat(25), { regions: PRIME_MAP });
  assert.deepEqual([jigsaw.size, jigsaw.box, jigsaw.regions.slice(0, 7)], [5, null, [0, 0, 0, 1, 1, 0, 2]]);
  assert.equal(layout(EMPTY).overlay, null);
  assert.match(layout(EMPTY, { rules: CAGE }).overlay.svg, />3</);
  assert.notEqual(draw(EMPTY, { rules: "diagonal" }), draw(EMPTY));
  assert.doesNotMatch(draw(EMPTY, { title: "<script>" }), /<script/);
});

for (const [name, count] of [["solo", 28], ["published", 40], ["killers", 3]]) {
  const path = `../shared/variants/${name}.jsonl`;
  test(`the puzzles of ${name}.jsonl, as text and as records`, needs(path), () => {
    for (const { text, solution: stated } of linesOf(path).slice(0, count).map(JSON.parse)) {
      // Above 9x9 the file has numbers between commas.
      const solution = stated?.includes(",") ? stated.split(",").map((number) => Number(number).toString(36).toUpperCase()).join("") : stated;
      const [record] = read(text).records;
      if (solution) assert.deepEqual([solve(text, { onNote() {} }), solve(record)], [solution, solution]);
      else assert.notEqual(verdict(record), "unique");
    }
  });
}
