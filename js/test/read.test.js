import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { batch, convert, explain, layout, read } from "validoku";
import * as files from "validoku/files";
import { digitsOf } from "./reference.js";
import { PUZZLE, SOLUTION, linesOf, pathOf } from "./support.js";

const DATA = "crates/validoku-formats/tests/data";
const NOT_READ = /\.(parquet|zst)$/;
const filesIn = (folder) => readdirSync(pathOf(`${DATA}/${folder}`)).filter((name) => !name.endsWith(".boards"));
const bytesOf = (name) => readFileSync(pathOf(`${DATA}/${name}`));

test("each sample gives its boards, from either module", () => {
  const names = filesIn("read").filter((name) => !NOT_READ.test(name));
  assert.ok(names.length > 50);
  for (const name of names) {
    const [light, whole] = [read(bytesOf(`read/${name}`)), files.read(bytesOf(`read/${name}`))];
    const expected = linesOf(`${DATA}/read/${name}.boards`);
    assert.deepEqual(whole.records.map((record) => convert(record, { to: "line", onNote() {} })), expected, name);
    if (light.heavy) assert.deepEqual([light.records, light.errors.length], [[], 1], name);
    else assert.deepEqual(light, whole, name);
    if (/\.(xlsx|ods|gz|zip|np[yz])$/.test(name)) assert.ok(light.heavy, name);
  }
});

test("what is not read is refused in the answer", () => {
  const others = filesIn("read").filter((name) => NOT_READ.test(name));
  for (const name of [...filesIn("refuse").map((name) => `refuse/${name}`), ...others.map((name) => `read/${name}`)]) {
    const { records, errors } = files.read(bytesOf(name));
    const problems = [...errors, ...records.filter((record) => record.verdict === "error")];
    assert.ok(problems.length > 0 && problems.every((problem) => problem.kind !== "internal"), name);
  }
});

test("records keep their places and labels, and a bad one keeps its turn", () => {
  const { records } = read(`puzzle,solution\n${PUZZLE},${SOLUTION}\n${PUZZLE.slice(1)},${SOLUTION}\n${".".repeat(81)},\n`);
  assert.deepEqual(records.map(({ record, line, solution }) => [record, line, solution]), [[1, 2, SOLUTION], [2, 3, undefined], [3, 4, undefined]]);
  assert.match(records[1].message, /80/);
  const summary = batch.summary(batch.verdict(records));
  assert.equal(summary.text, "3 boards: 1 unique, 1 multiple, 1 error");
  assert.deepEqual(summary.counts, { unique: 1, multiple: 1, unsolvable: 0, invalid: 0, unknown: 0, error: 1 });
});

test("a record keeps its digits, whatever the symbols of its file", () => {
  const [record] = read("F" + ".".repeat(255), { symbols: "0-F", size: 16 }).records;
  assert.deepEqual([layout(record).cells[0], layout(record, { symbols: "0-F" }).cells[0]], [16, 16]);
});

test("a note is returned, spells its option, and is an error when strict", () => {
  const text = `${PUZZLE}\n${SOLUTION}\n`.repeat(3);
  assert.match(read(text).notes[0].message, /the option pairs/);
  assert.equal(read(text, { strict: true }).errors.length, 1);
  assert.deepEqual(read(text, { pairs: true }).records.map((record) => record.solution), [SOLUTION, SOLUTION, SOLUTION]);
});

test("a saved game is a record with givens", () => {
  const text = JSON.stringify(digitsOf(PUZZLE).map((value) => ({ value, fixed: value > 0 })).with(2, { value: 1, fixed: false }).with(3, { value: 0, fixed: false, notes: [2] }));
  const [record] = read(new TextEncoder().encode(text).buffer).records;
  assert.deepEqual([record.givens, record.marks], [{ puzzle: PUZZLE }, { r1c4: [2] }]);
  assert.deepEqual([explain(record).mistakes, explain(record).bad_notes], [["r1c3"], ["r1c4"]]);
  assert.deepEqual(explain(record), explain(text));
});
