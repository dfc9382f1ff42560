// Bad input neither poisons a module nor leaks its memory.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import * as validoku from "validoku";
import * as files from "validoku/files";
import { digitsOf, randomFrom, rowsOf } from "./reference.js";
import { PUZZLE, SMALL, pathOf } from "./support.js";

const { ValidokuError, batch, convert, read, verdict } = validoku;

/** Each start of a module. They start at their first use, so this sees them all. */
const instances = [];
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...parts) {
    super(...parts);
    instances.push(this);
  }
};
const memoryInUse = () => instances.map((instance) => instance.exports.memory.buffer.byteLength);

function badCalls(count) {
  const random = randomFrom(1);
  const pick = (items) => items[random(items.length)];
  const cyclic = [];
  cyclic.push(cyclic);
  const deep = Array.from({ length: 500 }).reduce((inner) => [inner], 0);
  const junk = [undefined, null, true, -1, 1e99, 2 ** 32 + 4, 0.5, NaN, Infinity, 10n ** 30n, "", "\ud800", "💥", "\0", Symbol.iterator,
    () => 0, {}, [], [[]], cyclic, deep, new Map(), new Date(0), new Array(1e9), new DataView(new ArrayBuffer(81)), { "\ud800": 1 }];
  const cage = { puzzle: SMALL, rules: { killercage: [{ cells: ["r1c1", "r1c2"], value: 3 }] } };
  const texts = [...["line", "grid", "rows", "marks", "csv"].map((to) => convert(PUZZLE, { to })), convert(cage, { to: "json" }), convert(cage, { to: "fpuzzles" })];
  const damaged = (text, at = random(text.length)) => text.slice(0, at) + pick(["", "q", "é", "\n", "[", '"', "99999999999", "\0"]) + text.slice(at + random(9));
  const boards = [
    () => pick(junk),
    () => damaged(pick(texts)),
    () => rowsOf(digitsOf(PUZZLE).with(random(81), pick(junk))),
    () => new Int8Array(random(700)).map(() => random(40) - 5),
    () => ({ puzzle: SMALL, [pick(["marks", "givens", "box", "rules", "regions"])]: pick(junk) }),
    () => ({ puzzle: SMALL, marks: { [`r${random(6)}c${random(300)}`]: [pick([...junk, 0, 26, 255])] } }),
    () => ({ puzzle: SMALL, rules: { [pick(["killercage", "arrow", "sandwichsum", "whispers"])]: [{ cell: "R0C1", cells: ["r1c1", pick([...junk, "r1c2"])], lines: [["r1c1", "r2c2"]], value: pick(junk) }] } }),
  ];
  const names = ["size", "box", "rules", "regions", "limit", "givens", "level", "to", "encoding", "column", "seed", "clues", "rating", "onNote", "typo"];
  const asks = ["isValid", "verdict", "solve", "countSolutions", "explain", "hint", "rate", "canonical", "convert", "layout", "draw", "candidates", "read"];
  return Array.from({ length: count }, () => {
    const [name, board] = [pick(asks), pick(boards)()];
    const options = { onNote() {}, timeout: 1, [pick(names)]: pick(junk) };
    return pick([
      () => validoku[name](board, { onNote() {} }),
      () => validoku[name](board, { onNote() {} }),
      () => validoku[name](SMALL, options),
      () => validoku.scoreInDetail(SMALL, board),
      () => validoku.generate({ size: 4, ...options }),
      () => batch.verdict([PUZZLE, board], { onNote() {} }),
    ]);
  });
}

test("thousands of bad inputs leave the module as it was", () => {
  const calls = badCalls(3000);
  const round = () => {
    let errors = 0;
    for (const call of calls) {
      try {
        call();
      } catch (error) {
        assert.ok(error instanceof ValidokuError && error.kind !== "internal", error);
        errors++;
      }
      assert.equal(verdict(PUZZLE), "unique");
    }
    assert.ok(errors > 1000, `${errors} errors`);
  };
  round();
  round();
  const settled = memoryInUse();
  for (let more = 0; more < 3; more++) round();
  assert.deepEqual(memoryInUse(), settled);
  assert.equal(instances.length, 1);
});

test("damaged files are reported, and the next is read", () => {
  const [folder, random] = [pathOf("crates/validoku-formats/tests/data"), randomFrom(2)];
  const bytesIn = (name) => readdirSync(`${folder}/${name}`).filter((file) => /\.(xls[xb]?|ods|zip|gz|np[yz])$/.test(file)).map((file) => readFileSync(`${folder}/${name}/${file}`));
  const sound = [...bytesIn("read"), ...bytesIn("workbooks")];
  const [first, expected] = [sound[0], files.read(sound[0])];
  const damaged = Array.from({ length: 500 }, () => {
    const bytes = Uint8Array.from(sound[random(sound.length)]);
    for (let change = 0; change < 3; change++) bytes[random(bytes.length)] = random(256);
    return bytes;
  });
  for (const bytes of [...bytesIn("hostile"), ...damaged]) {
    const { records, errors } = files.read(bytes);
    assert.ok(records.length + errors.length > 0);
    assert.deepEqual(files.read(first), expected);
  }
});

test("a module that stops halfway, or is swollen, starts afresh", (t) => {
  const starts = instances.length;
  const clock = t.mock.method(performance, "now", () => assert.fail("no clock"));
  assert.throws(() => verdict(SMALL), { kind: "internal" });
  clock.mock.restore();
  assert.equal(verdict(PUZZLE), "unique");
  assert.equal(instances.length, starts + 1);

  assert.equal(read(new Uint8Array(150 << 20)).heavy, true);
  assert.equal(verdict(PUZZLE), "unique");
  assert.ok(memoryInUse().at(-1) < 16 << 20);
});
