// Every main state passes axe in light and dark, and fits a phone. With SCREENSHOTS set, each is also photographed.

import axe from "axe-core";
import { type App, expect, fixture, test } from "./support/app.ts";
import { AMBIGUOUS, PUZZLE, REPEAT, SOLUTION, STUCK, TYPO, edited } from "./support/boards.ts";

const SCREENS = { phone: { width: 360, height: 740 }, desktop: { width: 1280, height: 800 } };
const MANY = [PUZZLE, TYPO, REPEAT, STUCK, AMBIGUOUS, PUZZLE.slice(1), PUZZLE].join("\n");

/** The rules of axe whose outcome can change with the screen or the colours. The others are run once for a state. */
const OF_LOOKS = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"];

type WithAxe = typeof window & { axe: typeof axe };

async function inspect({ page }: App, name: string): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const [screen, colorScheme] of [
    ["phone", "dark"],
    ["desktop", "light"],
    ...(process.env.SCREENSHOTS
      ? ([
          ["phone", "light"],
          ["desktop", "dark"],
        ] as const)
      : []),
  ] as const) {
    await page.setViewportSize(SCREENS[screen]);
    await page.emulateMedia({ colorScheme });
    if (process.env.SCREENSHOTS) {
      const fullPage = (await page.locator("dialog").count()) === 0;
      await page.screenshot({ path: `test-results/screenshots/${name}-${screen}-${colorScheme}.png`, fullPage });
      continue;
    }
    const { violations } = await page.evaluate(
      (only) => (window as WithAxe).axe.run({ resultTypes: ["violations"], ...only }),
      screen === "phone" ? {} : { runOnly: OF_LOOKS },
    );
    const faults = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
    expect(faults, `${name}, ${colorScheme}`).toEqual([]);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width, `${name} fits a ${screen}`).toBeLessThanOrEqual(SCREENS[screen].width);
  }
}

test("checking a board", async ({ app }) => {
  await app.visit();
  await inspect(app, "empty");
  await app.write(1, 1, PUZZLE.slice(0, 30));
  await expect(app.details).toContainText("Nothing is wrong so far");
  await inspect(app, "typing");
  for (const [name, board, words] of [
    ["invalid", REPEAT, "Change r1c1"],
    ["unsolvable", TYPO, "forced moves"],
    ["multiple", AMBIGUOUS, "Play anyway"],
    ["unique", PUZZLE, "What makes it"],
  ] as const) {
    await app.paste(board);
    await expect(app.details).toContainText(words);
    await app.page.keyboard.press("Escape");
    await inspect(app, name);
  }
});

test("playing", async ({ app }) => {
  await app.play(STUCK);
  await app.write(1, 3, " 379 ");
  await app.write(8, 1, "7");
  await app.write(2, 1, "9");
  await inspect(app, "playing");
  await app.press("Check");
  await expect(app.verdict).toHaveText(/mistake/);
  await inspect(app, "mistakes");
  await app.press("Start again");
  await app.press("Hint");
  await app.press("Technique");
  await expect(app.details).toContainText("Technique: X-chain");
  await inspect(app, "technique");
  await app.press("Answer");
  await expect(app.details).toContainText("Step 1 of 2");
  await inspect(app, "chain");
  await app.paste(edited(SOLUTION, 1, 1, "."));
  await expect(app.verdict).toHaveText(/^Unique/);
  await app.press("Play");
  await app.write(1, 1, SOLUTION.charAt(0));
  await expect(app.verdict).toHaveText("Solved");
  await inspect(app, "solved");
});

test("dialogs", async ({ app }) => {
  await app.start(PUZZLE, /^Unique/);
  for (const name of ["New", "Open", "Size & rules", "Share", "Help"]) {
    await app.press(name);
    if (name === "Share") await expect(app.dialog.getByLabel("The text", { exact: true })).toHaveValue(PUZZLE);
    await inspect(app, name.replace(/ .*/, "").toLowerCase());
    await app.press("Close");
  }
});

test("files and refusals", async ({ app }) => {
  await app.visit("#board=abc&v=7");
  await expect(app.messages).toContainText("cannot be opened");
  await inspect(app, "bad-link");
  await app.paste(edited(PUZZLE, 5, 5, "q"));
  await expect(app.dialog).toContainText("could not be read");
  await inspect(app, "bad-paste");
  await app.openFile("puzzles.txt", MANY);
  await expect(app.dialog).toContainText("7 boards: 4 fall short");
  await inspect(app, "file");
  await app.press(/^Board 2/);
  await expect(app.details).toContainText("forced moves");
  await inspect(app, "from-file");
});

test("variants, sizes and long searches", async ({ app }) => {
  app.site.stall("verdict", '"anti-king":true');
  await app.visit();
  await app.press("Killer");
  await expect(app.details).toContainText("have a rating");
  await inspect(app, "killer");
  await app.paste(fixture("lines-and-dots.txt"));
  await expect(app.details).toContainText("Noted while reading");
  await expect(app.details).toContainText("Play anyway");
  await inspect(app, "variant");
  await app.press("Size & rules");
  await app.dialog.getByLabel("Anti-king").check();
  await app.press("Apply");
  await expect(app.verdict).toHaveText("Checking…");
  await inspect(app, "searching");
  await app.press("Open");
  await app.press("16×16");
  await expect(app.details).toContainText("What makes it");
  await app.page.keyboard.press("Escape");
  await inspect(app, "large");
});
