import { readFileSync } from "node:fs";
import { App, expect, fixture, test } from "./support/app.ts";
import { BLANK, PUZZLE, edited } from "./support/boards.ts";

test("every form of text that is copied pastes back as the same board", async ({ app, page }) => {
  await app.start(PUZZLE, /^Unique/);
  await page.keyboard.press("Control+c");
  await expect.poll(() => app.clipboard()).toBe(PUZZLE);
  for (const form of ["grid", "rows", "json", "csv", "fpuzzles"]) {
    await app.press("Share");
    await app.dialog.getByLabel("Form of the text").selectOption(form);
    await app.press("Copy text");
    await expect(app.dialog).toContainText("Copied.");
    expect(await app.clipboard()).not.toBe(PUZZLE);
    await app.press("Close");
    await app.press("Clear");
    await app.expectDigits(BLANK);
    await page.keyboard.press("Control+v");
    await app.expectDigits(PUZZLE);
  }
});

test("text that cannot hold the boxes says so, and none is offered that cannot hold the rules", async ({ app }) => {
  await app.visit(fixture("version-1/marks-link.txt"));
  await expect(app.verdict).toHaveText("Invalid");
  await app.press("Share");
  await expect(app.dialog.locator("option:enabled")).toHaveText(["JSON", "CSV", /f-puzzles/]);
  await app.dialog.getByLabel("Form of the text").selectOption("json");
  await expect(app.dialog).toContainText("The shape of the boxes is left out");
});

test("a link carries a killer game to another browser, and its title stays text", async ({ app, browser }) => {
  const title = '<img src=x onerror="alert(1)"> & más';
  await app.play(fixture("killer.txt"));
  await app.write(1, 1, "5");
  await app.write(1, 2, " 12");
  await app.press("Share");
  await app.dialog.getByLabel("Title").fill(title);
  await app.dialog.getByLabel("Include my entries").check();
  await app.press("Copy link");
  await expect(app.dialog).toContainText("Copied.");
  const link = new URL(await app.clipboard());
  expect(link.origin + link.pathname + link.search).toBe(app.site.url);

  const other = new App(await browser.newPage(), app.site);
  await other.visit(link.hash);
  await other.expectDigits(edited(BLANK, 1, 1, "5"));
  await expect(other.cell(1, 2)).toHaveAccessibleName(/notes 1, 2/);
  await expect(other.details).toContainText(title);
  await expect(other.page.locator("main img")).toHaveCount(0);
  await expect(other.page.locator(".board [data-rule=killercage]").first()).toBeVisible();
  await other.page.context().close();
});

test("a board is saved as a picture, and prints alone and without the player's entries", async ({ app, page }) => {
  await app.play(PUZZLE);
  await app.write(1, 1, "3");
  await app.press("Share");
  await app.dialog.getByLabel("Title").fill("<script>Monday");
  const saved = async (button: string): Promise<Buffer> => {
    const [download] = await Promise.all([page.waitForEvent("download"), app.press(button)]);
    return readFileSync(await download.path());
  };
  expect(String(await saved("Save SVG"))).toContain("&lt;script&gt;Monday");
  const png = await saved("Save PNG");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1600]);

  await page.evaluate(() => void (window.print = () => void (document.title = "printed")));
  await app.press("Print");
  await expect(page).toHaveTitle("printed");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".board .digit:visible")).toHaveCount(PUZZLE.replaceAll(".", "").length);
  await expect(page.getByText("<script>Monday")).toBeVisible();
  await expect(page.locator("button:visible")).toHaveCount(0);
});
