import { readFileSync } from "node:fs";
import { type App, expect, fixturePath, test } from "./support/app.ts";
import { PUZZLE, TYPO } from "./support/boards.ts";

test.use({ serviceWorkers: "allow" });

async function install(app: App): Promise<void> {
  await app.start(PUZZLE, /^Unique/);
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
}

function nextRelease(file: string, text: string): string {
  if (file === "sw.js") return text.replace('"id":"', '"id":"next-');
  return file === "index.html" ? text.replace("<title>", "<title>Next ") : text;
}

/** Has the browser look for a new release, and gives the state in which installing it ends. */
function update({ page }: App): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
    return worker?.state ?? "redundant";
  });
}

test("it works offline after one visit, and for workbooks after their first use", async ({ app, page }) => {
  const workbook = readFileSync(fixturePath("puzzles.xlsx"));
  await install(app);
  app.site.isDown = true;
  await page.reload();
  await expect(app.verdict).toHaveText(/^Unique/);
  await app.paste(TYPO);
  await expect(app.verdict).toHaveText("Unsolvable");
  await app.openFile("puzzles.xlsx", workbook);
  await expect(app.dialog.getByRole("alert")).toContainText("needs a connection");

  app.site.isDown = false;
  await app.press("Read it again");
  await expect(app.dialog).toContainText("3 boards");
  app.site.isDown = true;
  await page.reload();
  await app.openFile("puzzles.xlsx", workbook);
  await expect(app.dialog).toContainText("3 boards");
});

test("a new release is taken only when it is whole, and when the user says so", async ({ app, page }) => {
  await install(app);
  app.site.patch = (file, text) => (file.endsWith(".css") ? undefined : nextRelease(file, text));
  expect(await update(app)).toBe("redundant");
  await expect(app.messages).not.toContainText("new version");

  app.site.patch = nextRelease;
  expect(await update(app)).toBe("installed");
  await expect(app.messages).toContainText("new version");
  await page.reload();
  await expect(page).toHaveTitle(/^Validoku/);
  await app.press("Reload");
  await expect(page).toHaveTitle(/^Next /);
  await app.expectDigits(PUZZLE);
});

test("the security policy stops a script that was put into the page", async ({ app, browser }) => {
  // Not the fixture's page, on which any breach fails the test.
  const page = await browser.newPage();
  await page.goto(app.site.url);
  await expect(page.addScriptTag({ content: "document.title = 'ran'" })).rejects.toThrow(/Security Policy/);
  await expect(page.locator("meta[http-equiv]")).toHaveAttribute("content", /default-src 'none'.*connect-src 'self';/);
  await page.context().close();
});
