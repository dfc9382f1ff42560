// The files of fixtures/version-1 are what users hold. They must keep opening as they are: never rewrite them.

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { App, expect, fixture, test } from "./support/app.ts";
import { BLANK, PUZZLE, STUCK, TYPO, edited } from "./support/boards.ts";

const GAME = edited(PUZZLE, 1, 1, "3");

function linkTo(board: object): string {
  return `#board=${deflateSync(JSON.stringify(board)).toString("base64url")}&v=1`;
}

/** Starts the page in a browser that has stored these. */
async function visitWith(app: App, items: Record<string, string>): Promise<void> {
  await app.page.goto(`${app.site.url}licences.txt`);
  await app.page.evaluate((stored) => {
    sessionStorage.clear();
    for (const [key, text] of Object.entries(stored)) localStorage.setItem(key, text);
  }, items);
  await app.visit();
}

async function expectGame(app: App): Promise<void> {
  await expect(app.verdict).toHaveText("Playing");
  await app.expectDigits(GAME);
  await expect(app.cell(1, 1)).toHaveAccessibleName(/^3, row/);
  await expect(app.cell(1, 2)).toHaveAccessibleName(/notes 6, 7, row/);
}

test("links of version 1 open whole", async ({ app, page }) => {
  await app.visit(fixture("version-1/game-link.txt"));
  await expectGame(app);
  await expect(app.details).toContainText("Monday’s puzzle");
  await app.paste(`https://example.org/${fixture("version-1/killer-link.txt")}`);
  await expect(app.verdict).toHaveText("Unique");
  await expect(page.locator(".board [data-rule=killercage]").first()).toBeVisible();
  await app.visit(fixture("version-1/marks-link.txt"));
  await expect(page.getByRole("grid")).toHaveAccessibleName("Sudoku, 6×6 diagonal");
  await expect(app.cell(1, 2)).toHaveAccessibleName(/notes 1, 2/);
  await expect(app.details).toContainText("A remark.");
  // Only with boxes three high are r1c1 and r3c2 in one.
  await expect(app.verdict).toHaveText("Invalid");
});

test("saved work of version 1 opens whole, with its undo, redo and recent boards", async ({ app }) => {
  const [work, recent] = [fixture("version-1/work.json"), fixture("version-1/recent.json")];
  await visitWith(app, { "validoku.work": work, "validoku.recent": recent });
  await expectGame(app);
  await app.press("Redo");
  await app.expectDigits(edited(GAME, 3, 3, "1"));
  for (let steps = 0; steps < 3; steps++) await app.press("Undo");
  await app.expectDigits(STUCK);
  await app.press("Open");
  await app.press(/^From the paper/);
  await expect(app.verdict).toHaveText("Unsolvable");
});

test("work survives a reload, and undo leads back from a link however long it was played", async ({ app, page }) => {
  await app.play(STUCK);
  await app.write(9, 1, "3");
  await app.visit(fixture("version-1/game-link.txt"));
  await expectGame(app);
  await expect(page).toHaveURL(app.site.url);
  await app.write(3, 3, "41".repeat(30));
  await page.reload();
  await app.expectDigits(edited(GAME, 3, 3, "1"));
  for (let steps = 0; steps < 51; steps++) await page.keyboard.press("Control+z");
  await app.expectDigits(edited(STUCK, 9, 1, "3"));
});

test("two tabs keep their own boards, and a closed one's can be found", async ({ app, page, context }) => {
  await app.play(STUCK);
  const other = new App(await context.newPage(), app.site);
  await other.visit(fixture("version-1/game-link.txt"));
  await expectGame(other);
  await other.write(3, 3, "1");
  await page.reload();
  await app.expectDigits(STUCK);
  await other.page.close();
  await app.write(9, 1, "3");
  await app.press("Open");
  await app.press(/^Monday’s puzzle/);
  await app.expectDigits(edited(GAME, 3, 3, "1"));
});

test("a link that is newer, cut or damaged says so, and changes nothing", async ({ app, page }) => {
  const link = fixture("version-1/game-link.txt");
  const board = { size: 9, box: [3, 3], clues: TYPO };
  await app.start(PUZZLE, /^Unique/);
  for (const [fragment, words] of [
    [link.replace("v=1", "v=2"), "version 2"],
    [link.slice(0, 90), "cut short"],
    ["#top", "holds no board"],
    [link.slice(0, 40) + link.slice(44), "missing or was changed"],
    [linkTo({ ...board, clues: TYPO.slice(1) }), '"clues" does not fit'],
    [linkTo({ ...board, fog: true }), 'unknown key "fog"'],
    [linkTo({ ...board, rules: { gravity: true } }), "gravity"],
    [linkTo({ ...board, title: "x".repeat(2 << 20) }), "1 MiB"],
  ] as const) {
    await app.visit(fragment);
    await expect(app.messages.getByRole("alert")).toContainText(words);
    await expect(page).toHaveURL(app.site.url + fragment);
    await app.expectDigits(PUZZLE);
  }
});

test("saved work that is newer or damaged says so, and is kept", async ({ app, page }) => {
  const sound = fixture("version-1/work.json");
  const [newer, cut] = [sound.replace('"version":1', '"version":2'), sound.slice(0, 200)];
  for (const [text, words] of [
    [newer, "version 2"],
    [cut, "damaged"],
  ] as const) {
    await visitWith(app, { "validoku.work": text });
    await app.write(1, 1, "5");
    await app.expectDigits(edited(BLANK, 1, 1, "5"));
    await expect(app.messages.getByRole("alert")).toContainText(words);
    const [download] = await Promise.all([page.waitForEvent("download"), app.press("Download it")]);
    expect(readFileSync(await download.path(), "utf8")).toBe(text);
  }
  const kept = await page.evaluate(() => [1, 2].map((copy) => localStorage.getItem(`validoku.work.unread.${copy}`)));
  expect(kept).toEqual([newer, cut]);
  await app.openFile("validoku-saved-work.json", sound);
  await expectGame(app);
});

test("a browser that cannot save says so, and still checks", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await app.start(PUZZLE, /^Unique/);
  await expect(app.messages).toContainText("not saving your work");
});
