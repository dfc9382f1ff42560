// The page as a user handles it, through roles and labels.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Locator, type Page, test as base, expect } from "@playwright/test";
import { Site } from "./site.ts";

export function fixturePath(name: string): string {
  return join(import.meta.dirname, "../fixtures", name);
}

export function fixture(name: string): string {
  return readFileSync(fixturePath(name), "utf8").trim();
}

export class App {
  readonly verdict: Locator;
  readonly details: Locator;
  readonly dialog: Locator;
  readonly messages: Locator;

  constructor(
    readonly page: Page,
    readonly site: Site,
  ) {
    this.verdict = page.locator(".status h2");
    this.details = page.getByRole("region", { name: "Details" });
    this.dialog = page.getByRole("dialog");
    this.messages = page.locator(".toasts");
  }

  async visit(fragment = ""): Promise<void> {
    await this.page.goto(this.site.url + fragment);
    await expect(this.page.getByRole("grid")).toBeVisible();
  }

  cell(row: number, column: number): Locator {
    return this.page.locator(`[role=row]:nth-child(${row}) > [role=gridcell]:nth-child(${column})`);
  }

  async press(name: string | RegExp): Promise<void> {
    const within = (await this.dialog.count()) > 0 ? this.dialog : this.page;
    await within.getByRole("button", { name, exact: true }).first().click();
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  /** Visits the page and pastes a board. */
  async start(text: string, verdict: string | RegExp): Promise<void> {
    await this.visit();
    await this.paste(text);
    await expect(this.verdict).toHaveText(verdict);
  }

  async play(text: string): Promise<void> {
    await this.start(text, /^Unique/);
    await this.press("Play");
    await expect(this.verdict).toHaveText("Playing");
  }

  async write(row: number, column: number, keys: string): Promise<void> {
    await this.cell(row, column).click();
    await this.page.keyboard.type(keys);
  }

  async openFile(name: string, contents: string | Buffer): Promise<void> {
    if ((await this.dialog.count()) === 0) await this.press("Open");
    const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) };
    await this.page.locator("input[type=file]").setInputFiles(file);
  }

  /** The digits that a screen reader finds on the grid. */
  digits(): Promise<string> {
    return this.page
      .locator("[role=gridcell]")
      .evaluateAll((cells) => cells.map((cell) => /^[1-9A-P]/.exec(cell.ariaLabel ?? "")?.[0] ?? ".").join(""));
  }

  async expectDigits(line: string): Promise<void> {
    await expect.poll(() => this.digits()).toBe(line);
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

/** Every test also fails on an uncaught error, a breach of the security policy, or a request to any other place. */
export const test = base.extend<{ app: App }>({
  app: async ({ page, context }, use) => {
    const site = new Site();
    await site.start();
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => message.text().includes("Security Policy") && faults.push(message.text()));
    context.on("request", (request) => {
      if (!request.url().startsWith(site.url) && !request.url().startsWith("blob:")) faults.push(request.url());
    });
    await use(new App(page, site));
    site.stop();
    expect(faults).toEqual([]);
  },
});

export { expect };
