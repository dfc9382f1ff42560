import { readFileSync } from "node:fs";
import { expect, fixturePath, test } from "./support/app.ts";
import { AMBIGUOUS, PUZZLE, REPEAT, SOLUTION, STUCK, TYPO } from "./support/boards.ts";

test("100,000 boards get a summary and a short list, whose boards open on the grid", async ({ app }) => {
  const lines = Array.from({ length: 100_000 }, (_, index) => (index % 2 ? REPEAT : PUZZLE));
  lines[99_998] = TYPO;
  await app.visit();
  await app.openFile("many.txt", lines.join("\n"));
  await expect(app.dialog).toContainText("100,000 boards: 50,001 fall short.");
  await expect(app.dialog.getByRole("listitem")).toHaveCount(25);
  await app.press("Next page");
  await expect(app.dialog.getByRole("listitem").first()).toContainText("Board 52");
  await app.press("1 unsolvable");
  await app.press(/^Board 99,999/);
  await expect(app.verdict).toHaveText("Unsolvable");
});

test("no record passes unread, nor a wrong solution, and the list can be stepped through", async ({ app }) => {
  const rows = [`${PUZZLE},${SOLUTION}`, `${STUCK},${SOLUTION}`, `${PUZZLE.slice(1)},`, `${AMBIGUOUS},${SOLUTION}`];
  await app.visit();
  await app.openFile("<b>set.csv", ["puzzle,solution", ...rows].join("\n"));
  await expect(app.dialog.getByRole("heading")).toHaveText("<b>set.csv");
  await expect(app.dialog.getByRole("listitem")).toHaveText([/wrong solution/, /line 4.*80.*unreadable/i, /multiple/]);
  await app.press(/^Board 2/);
  await expect(app.details).toContainText("The solution that came with it is wrong");
  await app.press("Next board");
  await expect(app.verdict).toHaveText("Multiple solutions");
});

test("a file's check can be cancelled, and says how far it came", async ({ app }) => {
  app.site.stall("checkRecords", STUCK);
  await app.visit();
  await app.openFile("hard.txt", [TYPO, STUCK, PUZZLE].join("\n"));
  await expect(app.dialog).toContainText("Checked 1 of 3 boards");
  await app.press("Cancel");
  await expect(app.dialog).toContainText("Stopped after 1 of 3 boards");
});

test("the reader of workbooks loads only for a workbook", async ({ app }) => {
  const heavy = (): string[] => app.site.requests.filter((file) => file.startsWith("assets/files-"));
  await app.visit();
  await app.openFile("one.txt", PUZZLE);
  await expect(app.verdict).toHaveText(/^Unique/);
  expect(heavy()).toEqual([]);
  await app.openFile("puzzles.xlsx", readFileSync(fixturePath("puzzles.xlsx")));
  await expect(app.dialog).toContainText("3 boards: 1 falls short.");
  await expect(app.dialog.getByRole("listitem")).toHaveText([/Week 1!B3.*unsolvable/]);
  expect(heavy()).toHaveLength(1);
});

test("a file with no board is refused, and one that is ambiguous is settled by an option", async ({ app }) => {
  await app.visit();
  await app.openFile("empty.txt", "");
  await expect(app.dialog.getByRole("alert")).toContainText(/no board/i);
  await app.openFile("two.csv", `left,right\n${PUZZLE},${TYPO}\n`);
  await expect(app.dialog.getByRole("alert")).toContainText("two.csv could not be read");
  await app.dialog.getByLabel("Column of boards").fill("right");
  await app.press("Read it again");
  await expect(app.verdict).toHaveText("Unsolvable");
});

test("an option that a message names is a field of the page", async ({ app }) => {
  await app.visit();
  await app.openFile("pairs.txt", [PUZZLE, SOLUTION, STUCK, SOLUTION, PUZZLE, SOLUTION].join("\n"));
  await expect(app.dialog).toContainText("the reading option “Puzzles and solutions by turns”");
  await app.press("Read it with other options");
  await app.dialog.getByLabel("Puzzles and solutions by turns").check();
  await app.press("Read it again");
  await expect(app.dialog).toContainText("3 boards: 1 falls short.");
  await app.press("Close");

  await app.paste(JSON.stringify({ puzzle: PUZZLE, rules: { gravity: true } }));
  await expect(app.dialog.getByRole("alert")).toContainText("the reading option “Classic rules only”");
  await app.dialog.getByLabel("Classic rules only").check();
  await app.press("Check it");
  await expect(app.verdict).toHaveText(/^Unique/);
});
