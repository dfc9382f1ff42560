// The declared types fit what is returned, key for key.

import assert from "node:assert/strict";
import { test } from "node:test";
import ts from "typescript";
import * as validoku from "validoku";
import { PUZZLE, SMALL, SOLUTION, pathOf, textOf } from "./support.js";

const { batch, conflicts, explain, generate, hint, layout, rate, read, scoreInDetail, violations } = validoku;

const caged = (puzzle, value) => ({ puzzle, rules: { killercage: [{ cells: ["r1c1", "r1c2"], value }] } });
const BOARDS = [
  ...["typo.txt", "stuck.txt", "notes.txt", "invalid.json", "killer.json"].map((name) => textOf(`examples/${name}`)),
  ".".repeat(16),
  { puzzle: PUZZLE, marks: { r1c3: [1, 2] } },
  { puzzle: "531" + PUZZLE.slice(3), givens: PUZZLE, marks: { r1c4: [2] } },
  { size: 4, grid: Array(4).fill(Array(4).fill({})), circle: [{ cells: ["R1C1"] }] },
  caged(SMALL, 5),
  caged("13" + SMALL.slice(2), 3),
  
];

const ANSWERS = {
  Explanation: BOARDS.map((board) => explain(board, { display: true })),
  Hint: BOARDS.map((board) => hint(board, { display: true })),
  Difficulty: BOARDS.map((board) => rate(board)),
  Layout: BOARDS.map((board) => layout(board)),
  Conflict: conflicts("55" + PUZZLE.slice(2)),
  Violation: violations(caged("13" + SMALL.slice(2), 3)),
  Generated: [{}, { verdict: "invalid" }, { box: [3, 2], rules: "diagonal" }].flatMap((options) => generate({ seed: 1, ...options })),
  Score: [SOLUTION, ["no", PUZZLE]].map((answer) => scoreInDetail(PUZZLE, answer)),
  Reading: [`puzzle,solution\n${PUZZLE},${SOLUTION}\n1,2`, JSON.stringify(caged(SMALL, 3)), textOf("examples/notes.txt"), ""].map((text) => read(text)),
  Summary: [batch.summary(["unique", "error"])],
};

test("answers have no key, and no value, that their types lack", () => {
  const lines = Object.entries(ANSWERS).map(([type, answers]) => `(${JSON.stringify(answers)}) satisfies import("../dist/index.js").${type}[];`);
  const [name, source] = [pathOf("js/test/answers.ts"), lines.join("\n")];
  for (const key of ["rule_index", "rule_fixes", "core_marks", "bad_notes", "arrows", "notes"]) assert.ok(source.includes(`"${key}":`), key);

  const options = { strict: true, module: ts.ModuleKind.NodeNext, lib: ["lib.es2022.d.ts"], types: [], skipLibCheck: true };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => (path === name ? source : ts.sys.readFile(path));
  const faults = ts.getPreEmitDiagnostics(ts.createProgram([name], options, host));
  assert.deepEqual(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n")), []);
});
