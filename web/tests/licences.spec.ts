import { expect, test } from "./support/app.ts";

test("Help links to the licences of the page, of its packages and of the WebAssembly", async ({ app }) => {
  await app.visit();
  await app.press("Help");
  const address = await app.dialog.getByRole("link", { name: "Licences" }).getAttribute("href");
  await app.page.goto(app.site.url + address);
  for (const notice of ["The Validoku authors", "## preact", "## @preact/signals", "\nbatsat ", "Potoček"]) {
    await expect(app.page.locator("pre")).toContainText(notice);
  }
});
