import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { batch, conflicts, countSolutions, explain, generate, hint, layout, rate, score, scoreInDetail, verdict } from "validoku";
import { digitsOf, rowsOf } from "./reference.js";
import { PUZZLE, SMALL, SOLUTION, needs, pathOf, textOf } from "./support.js";

/** `cargo test` builds it. */
const COMMAND = "target/debug/validoku";

function command(...words) {
  const { stdout } = spawnSync(pathOf(COMMAND), words, { encoding: "utf8" });
  const objects = stdout.trim().split("\n").map(JSON.parse);
  for (const object of objects) for (const key of ["file", "record", "line"]) delete object[key];
  return objects;
}

test("answers are the command's JSON", needs(COMMAND), () => {
  const boards = ["puzzle.txt", "typo.txt", "stuck.txt", "notes.txt", "invalid.json"].map((name) => textOf(`examples/${name}`));
  for (const board of [...boards, ".".repeat(16)]) {
    for (const [name, ask] of Object.entries({ explain, hint, rate })) {
      assert.deepEqual([ask(board)], command(name, "-o", "json", "--board", board));
    }
    assert.deepEqual([explain(board, { rules: "diagonal" })], command("explain", "-o", "json", "--rules", "diagonal", "--board", board));
    assert.deepEqual(conflicts(board), command("check", "-o", "json", "--board", board)[0].conflicts ?? []);
  }
  const [game, givens] = ["examples/game.txt", "examples/puzzle.txt"];
  for (const [name, ask] of Object.entries({ explain, hint })) {
    assert.deepEqual([ask(textOf(game), { givens: textOf(givens) })], command(name, "-o", "json", "--givens", pathOf(givens), pathOf(game)));
  }
});

test("a seed gives the command's puzzles and disguises", needs(COMMAND), () => {
  const runs = [
    [{ grade: "hard", symmetry: "rotate" }, "--grade hard --symmetry rotate"],
    [{ clues: [30, null], rating: [2.5, 4.2] }, "--clues 30.. --rating 2.5..4.2"],
    [{ size: 6, verdict: "unsolvable" }, "--size 6 --verdict unsolvable"],
    [{ size: 12, clues: 90 }, "--size 12 --clues 90"],
    [{ size: 6, rules: "anti-king" }, "--size 6 --rules anti-king"],
  ];
  for (const [options, flags] of runs) {
    const expected = command("generate", "-n", "5", "--seed", String(2n ** 63n + 1n), "--to", "json", ...flags.split(" "));
    assert.deepEqual(generate({ count: 5, seed: 2n ** 63n + 1n, ...options }), expected);
  }
  const disguised = command("convert", "--to", "json", "--disguise", "7", "--board", `${PUZZLE}\n${PUZZLE}`);
  assert.deepEqual(batch.disguise([PUZZLE, PUZZLE], 7), disguised.map((object) => object.puzzle));
});

test("disguises share a canonical form, a group and a share", () => {
  const boards = [...batch.disguise([PUZZLE, PUZZLE, PUZZLE], 1), generate({ seed: 1 })[0].puzzle];
  assert.deepEqual([boards, batch.canonical(boards), batch.groupKey(boards)].map((all) => new Set(all).size), [4, 2, 2]);
  assert.equal(new Set(batch.split(boards.slice(0, 3), Array(50).fill(1), { seed: 5 })).size, 1);
  assert.throws(() => batch.canonical([{ puzzle: PUZZLE, rules: "diagonal" }]), /no canonical form/);
});

test("a run that falls short keeps what it made", () => {
  assert.notDeepEqual(generate(), generate());
  assert.throws(
    () => generate({ size: 4, count: 100, seed: 1 }),
    (error) => error.found.length === 36 && /made 36 of 100/.test(error.message),
  );
});

test("generating can leave the rating out", () => {
  const rated = generate({ count: 3, seed: 1 });
  assert.ok(rated.every(({ rating }) => rating > 0));
  assert.deepEqual(generate({ count: 3, seed: 1, rate: false }), rated.map((made) => ({ ...made, rating: null })));
});

test("a batch of hints has each board's own", () => {
  const boards = [PUZZLE, SMALL, { puzzle: "531" + PUZZLE.slice(3), givens: PUZZLE }];
  assert.deepEqual(batch.hint(boards, { all: true }), boards.map((board) => hint(board, { all: true })));
  assert.deepEqual(batch.hint([PUZZLE, boards[2].puzzle], { givens: PUZZLE }).map(({ mistakes }) => mistakes), [[], ["r1c3"]]);
});

test("an answer is marked in any form", () => {
  const chat = [{ role: "user", content: PUZZLE }, { role: "assistant", content: `<answer>${SOLUTION}</answer>` }];
  const right = [SOLUTION, digitsOf(SOLUTION), rowsOf([...SOLUTION]), Uint8Array.from(digitsOf(SOLUTION)), chat];
  assert.deepEqual(batch.score(right.map(() => PUZZLE), right), right.map(() => "correct"));
  assert.deepEqual([null, "no idea", PUZZLE].map((answer) => score(PUZZLE, answer)), ["unreadable", "unreadable", "incomplete"]);
  const { outcomes, right: cells, blanks } = scoreInDetail(SMALL, ["I give up", "<answer>1234 4321 2413 3112</answer>"]);
  assert.deepEqual([outcomes, cells, blanks], [["unreadable", "breaks_rules"], 11, 12]);
});

test("each correction on display gives a unique puzzle", () => {
  for (const board of ["55" + PUZZLE.slice(2), textOf("examples/typo.txt")]) {
    const { picture, corrections, svg } = explain(board, { display: true }).display;
    assert.ok(corrections.length > 0 && picture.highlights.some(({ kind }) => kind === "fault") && svg.startsWith("<svg"));
    for (const { edits } of corrections) {
      const cells = layout(board).cells;
      for (const { cell, digit } of edits) cells[(cell[1] - 1) * 9 + (cell[3] - 1)] = digit;
      assert.equal(verdict(cells), "unique");
    }
  }
});

test("a display gives away no more than it is asked to", () => {
  const shown = (options) => explain(PUZZLE, { display: true, ...options }).display.picture.cells;
  assert.deepEqual([shown(), shown({ reveal: true })], [digitsOf(PUZZLE), digitsOf(SOLUTION)]);
  const scenes = (level) => hint(textOf("examples/stuck.txt"), { display: true, level }).display.scenes;
  assert.doesNotMatch(JSON.stringify(scenes("nudge").map((scene) => scene.paragraphs)), /r\dc\d|chain/);
  assert.match(JSON.stringify(scenes("technique")), /X-chain/);
  const { arrows, legend } = scenes("full")[0].picture;
  assert.ok(arrows.length > 0 && legend.some(({ sign }) => sign === "strong"));
});

test("every search ends when its time is up", () => {
  const [timeout, endless] = [0.01, ".".repeat(81)];
  assert.throws(() => countSolutions(endless, { limit: Infinity, timeout }), { kind: "timeout", option: "timeout" });
  assert.throws(() => batch.countSolutions([SMALL, endless], { limit: Infinity, timeout }), { kind: "timeout", index: 1 });
  assert.throws(() => generate({ clues: 17, timeout }), { kind: "timeout", found: [] });
  const hard = { puzzle: ".".repeat(625), rules: "anti-knight,non-consecutive,diagonal" };
  assert.equal(verdict(hard, { timeout }), "unknown");
  for (const ask of [explain, hint, rate]) assert.equal(ask(hard, { timeout }).verdict, "unknown");
  assert.equal(verdict(PUZZLE, { timeout: Infinity }), "unique");
});
