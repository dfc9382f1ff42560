import { expect, test } from "./support/app.ts";
import { PUZZLE, SOLUTION, STUCK, edited } from "./support/boards.ts";

test("givens are fixed, and notes are written, tidied and undone", async ({ app, page }) => {
  await app.play(PUZZLE);
  await app.write(1, 3, "4");
  await expect(app.cell(1, 3)).toHaveAccessibleName(/^9, given/);
  await app.write(1, 2, " 37 ");
  await page.keyboard.press("Shift+Digit4");
  await expect(app.cell(1, 2)).toHaveAccessibleName(/^blank, notes 3, 4, 7, row/);
  await app.write(1, 1, "3");
  await expect(app.cell(1, 2)).toHaveAccessibleName(/^blank, notes 4, 7, row/);
  await page.keyboard.press("Control+z");
  await expect(app.cell(1, 2)).toHaveAccessibleName(/^blank, notes 3, 4, 7, row/);
  await app.expectDigits(PUZZLE);
  await app.press("Fill in notes");
  await expect(app.cell(1, 1)).toHaveAccessibleName(/^blank, notes 3, 4, 6, row/);
});

test("a clash shows at once, and a hidden mistake only when checked", async ({ app }) => {
  await app.play(PUZZLE);
  await app.write(1, 1, "9");
  await expect(app.verdict).toHaveText("Digits clash");
  await app.write(1, 1, "4");
  await expect(app.verdict).toHaveText("Playing");
  await app.write(1, 2, " 3 ");
  await app.press("Hint");
  await expect(app.details).toContainText("no hint yet");
  await app.press("Hide");
  await app.press("Check");
  await expect(app.verdict).toHaveText("1 mistake");
  await expect(app.cell(1, 1)).toHaveAccessibleName(/^4, an entry to take back/);
  await expect(app.cell(1, 2)).toHaveAccessibleName(/lost the right digit/);
  await app.press("Erase what is wrong");
  await app.press("Check");
  await expect(app.verdict).toHaveText("No mistakes");
  await app.expectDigits(PUZZLE);
});

test("a hint gives away more at each of three presses, and draws its chain", async ({ app, page }) => {
  await app.play(STUCK);
  await page.keyboard.press("?");
  await expect(app.details).toContainText("Look at box 7");
  await expect(app.cell(7, 2)).toHaveAccessibleName(/where to look/);
  await expect(app.details).not.toContainText(/X-chain|r9c1/);
  await page.keyboard.press("?");
  await expect(app.details).toContainText("X-chain");
  await expect(app.details).not.toContainText("r9c1");
  await page.keyboard.press("?");
  await expect(page.locator(".board .arrow.strong")).toHaveCount(2);
  await expect(page.locator(".board .arrow.weak")).toHaveCount(3);
  await expect(app.cell(7, 2)).toHaveAccessibleName(/cross out/);
  await app.press("Next step");
  await expect(app.details).toContainText("Step 2 of 2");
  await app.press("Write 3 in r9c1");
  await expect(app.verdict).toHaveText("Playing");
  await app.expectDigits(edited(STUCK, 9, 1, "3"));
});

test("the last digit solves the game only if it is right", async ({ app }) => {
  await app.play(edited(SOLUTION, 1, 1, "."));
  await app.write(1, 1, "4");
  await expect(app.verdict).toHaveText("Digits clash");
  await app.write(1, 1, SOLUTION.charAt(0));
  await expect(app.verdict).toHaveText("Solved");
});

test("a new puzzle of each grade is a press away", async ({ app, page }) => {
  await app.visit();
  for (const grade of ["Easy", "Medium", "Hard", "Diabolical"]) {
    await app.press(grade);
    await expect(page.locator(".status p")).toHaveText(new RegExp(`^${grade} \\d.*to go$`));
  }
});

test("making a puzzle can be cancelled, and the board stays", async ({ app }) => {
  app.site.stall("generate");
  await app.play(PUZZLE);
  await app.press("Hard");
  await expect(app.verdict).toHaveText("Making a hard puzzle…");
  await app.press("Cancel");
  await app.press("Hint");
  await expect(app.verdict).toHaveText("Hint");
  await app.expectDigits(PUZZLE);
});
