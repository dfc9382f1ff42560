import { expect, fixture, test } from "./support/app.ts";
import { AMBIGUOUS, BLANK, PUZZLE, REPEAT, SOLUTION, TYPO, edited } from "./support/boards.ts";

test("the verdict follows each key, with no pointer", async ({ app, page }) => {
  await app.visit();
  for (let tabs = 0; tabs < 5; tabs++) await page.keyboard.press("Tab");
  await expect(app.cell(1, 1)).toBeFocused();
  await page.keyboard.type("55");
  await expect(app.verdict).toHaveText("Invalid");
  await expect(app.cell(1, 2)).toHaveAccessibleName(/^5, a repeated digit/);
  await expect(page.locator("#spoken-verdict")).toHaveText(/^Invalid\. .*row 1/i);
  await page.keyboard.press("Backspace");
  await expect(app.verdict).toHaveText("Multiple solutions");
  await app.expectDigits(edited(BLANK, 1, 1, "5"));
  await page.keyboard.press("Control+Home");
  await page.keyboard.type(PUZZLE);
  await expect(app.verdict).toHaveText(/^Unique · \w+ \d\.\d$/);
  await app.expectDigits(PUZZLE);
  await page.keyboard.press("ArrowUp");
  await expect(app.cell(8, 9)).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a tap and the keypad write a clue, with grid and tools in view", async ({ app, page }) => {
    await app.start(AMBIGUOUS, "Multiple solutions");
    await app.cell(2, 3).tap();
    await page.getByRole("button", { name: "5", exact: true }).tap();
    await expect(app.verdict).toHaveText(/^Unique/);
    for (const part of [app.verdict, page.getByRole("grid"), page.getByRole("button", { name: "Erase" })]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });
});

test("an unsolvable board shows its steps and its fixes, and a fix applies and undoes", async ({ app, page }) => {
  await app.start(TYPO, "Unsolvable");
  await expect(page.getByRole("list", { name: "Steps" }).getByRole("listitem")).toHaveCount(3);
  await expect(app.cell(9, 1)).toHaveAccessibleName(/^3, worked out, a forced move, step 1/);
  await expect(app.cell(8, 5)).toHaveAccessibleName(/the fix writes 2/);
  await app.press(/^Move 3 from r8c5 to r9c5/);
  await expect(app.cell(8, 5)).toHaveAccessibleName(/the fix clears it/);
  await expect(page.locator(".board .fix-tag")).toHaveCount(2);
  await app.press("Apply: change r8c5 to 2");
  await expect(app.verdict).toHaveText(/^Unique/);
  await app.expectDigits(PUZZLE);
  await app.press("Undo");
  await expect(app.verdict).toHaveText("Unsolvable");
  await app.press("Redo");
  await app.expectDigits(PUZZLE);
});

test("a long proof is folded until it is asked for", async ({ app, page }) => {
  await app.start(fixture("../../../examples/notes.txt"), "Unsolvable");
  const steps = page.getByRole("list", { name: "Steps" });
  await expect(app.details).toContainText(/After \d\d forced moves/);
  await expect(steps).toBeHidden();
  await page.getByText(/^All \d+ steps/).click();
  await expect(steps).toBeVisible();
});

test("an ambiguous board shows where solutions differ, and its fix makes it unique", async ({ app, page }) => {
  await app.start(AMBIGUOUS, "Multiple solutions");
  await expect(page.getByRole("gridcell", { name: /^\d or \d/ }).nth(3)).toBeVisible();
  expect(await app.digits()).toContain(".");
  await app.press(/^Apply/);
  await expect(app.verdict).toHaveText(/^Unique/);
});

test("the solution shows only while it is asked for", async ({ app }) => {
  await app.start(PUZZLE, /^Unique/);
  await app.expectDigits(PUZZLE);
  await app.press("Show solution");
  await app.expectDigits(SOLUTION);
  await app.press("Hide solution");
  await app.expectDigits(PUZZLE);
});

test("sizes and named rules can be chosen", async ({ app, page }) => {
  await app.start(PUZZLE, /^Unique/);
  await app.press("Size & rules");
  await app.dialog.getByLabel("Diagonal").check();
  await app.press("Apply");
  await expect(app.verdict).toHaveText(/Invalid|Unsolvable/);
  await app.press("Size & rules");
  await app.dialog.getByLabel("Diagonal").uncheck();
  await app.dialog.getByRole("combobox", { name: "Size" }).selectOption("25");
  await app.press("Apply");
  await expect(page.locator("[role=gridcell]")).toHaveCount(625);
  await page.keyboard.type("pp");
  await expect(app.verdict).toHaveText("Invalid");
  await expect(app.cell(1, 2)).toHaveAccessibleName(/^P/);
});

test("rules that were chosen on the empty grid hold for a paste", async ({ app }) => {
  await app.visit();
  await app.press("Size & rules");
  await app.dialog.getByLabel("Diagonal").check();
  await app.press("Apply");
  await app.paste(SOLUTION);
  await expect(app.verdict).toHaveText("Invalid");
});

test("a variant's link and a killer string are drawn and checked by their rules", async ({ app, page }) => {
  await app.start(fixture("killer.txt"), "Unique");
  await expect(page.locator(".board [data-rule=killercage]").first()).toBeVisible();
  await app.press("Zoom");
  await expect(page.locator(".board.zoomed")).toBeVisible();
  await app.paste(fixture("lines-and-dots.txt"));
  await expect(page.locator(".board [data-rule=thermometer]").first()).toBeVisible();
  await expect(app.verdict).toHaveText("Multiple solutions");
  await app.write(1, 1, "9");
  await expect(app.verdict).toHaveText(/Invalid|Unsolvable/);
  await expect(app.details).toContainText("thermometer");
});

test("a wrong cage or outside clue is pointed out, and its fix applies", async ({ app }) => {
  // A killer string has 256 times the sum for each cell of its first cage.
  await app.start(fixture("killer.txt").replace(/\b5888\b/g, "5632"), "Unsolvable");
  await app.press(/^Apply: change the 22 cage at r1c1.* to 23/);
  await expect(app.verdict).toHaveText("Unique");

  // Both lines start at r1c1, and only the column's sum is wrong.
  const sandwichsum = [
    { cell: "R1C0", value: "17" },
    { cell: "R0C1", value: "5" },
  ];
  await app.paste(JSON.stringify({ puzzle: PUZZLE, rules: { sandwichsum } }));
  await app.press(/^Apply: change the .*sandwich.* to 4/);
  await expect(app.verdict).toHaveText("Unique");
});

test("a bad paste says where, keeps the board, and can be mended", async ({ app }) => {
  await app.start(PUZZLE, /^Unique/);
  await app.paste(edited(REPEAT, 5, 5, "q"));
  await expect(app.dialog.getByRole("alert")).toContainText(/column 41.*q/);
  await app.expectDigits(PUZZLE);
  await app.dialog.getByRole("textbox").first().fill(REPEAT);
  await app.press("Check it");
  await expect(app.verdict).toHaveText("Invalid");
  await app.page.keyboard.press("Control+z");
  await app.expectDigits(PUZZLE);
});

test("an endless search holds up neither typing nor the next verdict, and can be cancelled", async ({ app, page }) => {
  app.site.stall("verdict", '"puzzle":[3,');
  await app.start(PUZZLE, /^Unique/);
  await app.write(1, 1, "3");
  await expect(app.verdict).toHaveText("Checking…");
  await page.keyboard.type("7");
  await expect(app.cell(1, 2)).toHaveAccessibleName(/^7/);
  await app.press("Cancel");
  await expect(app.verdict).toHaveText("No verdict yet");
  await app.press("Try again");
  await expect(app.verdict).toHaveText("Checking…");
  await app.write(1, 1, "9");
  await expect(app.verdict).toHaveText("Invalid");
});

test("each example has the verdict that its name promises", async ({ app }) => {
  await app.visit();
  for (const [name, verdict] of [
    ["A typo", "Unsolvable"],
    ["A sound puzzle", /^Unique/],
    ["Two solutions", "Multiple solutions"],
    ["Diagonal", "Unique"],
    ["A repeat", "Invalid"],
  ] as const) {
    await app.press("Open");
    await app.press(name);
    await expect(app.verdict).toHaveText(verdict);
  }
});
