import type { Page } from "@playwright/test";
import axe from "axe-core";
import { expect, test } from "./support/app.ts";
import { Canvas } from "./support/canvas.ts";
import { answer, notices, settled, statusBar } from "./support/editor.ts";

async function expectNothingSerious(page: Page, where: string): Promise<void> {
  await settled(page);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
  expect.soft(serious, where).toEqual([]);
}

for (const theme of ["dark", "light"]) {
  test(`axe finds nothing serious in any panel or dialog of the ${theme} theme`, async ({ app, page }) => {
    await expect(statusBar(page)).toContainText("placements");
    if (theme === "light") await app.menu("view.lightTheme");
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    await page.evaluate(axe.source);
    await expectNothingSerious(page, "first launch");

    // An unfinished node fills the problems list and the history, and gives a notice on export.
    await new Canvas(page).add("Light");
    await app.menu("file.export");
    await expect(notices(page)).toContainText("Nothing was exported");
    await expectNothingSerious(page, "a notice");
    await notices(page).getByRole("button", { name: "Dismiss" }).click();

    for (const tab of await page.getByRole("tablist", { name: "Panels" }).getByRole("tab").all()) {
      await tab.click();
      await expectNothingSerious(page, `the panel ${await tab.textContent()}`);
    }

    for (const command of ["start.show", "help.keys", "help.palette"]) {
      await app.menu(command);
      await expect(page.getByRole("dialog")).toBeVisible();
      await expectNothingSerious(page, command);
      await page.keyboard.press("Escape");
      await expect(page.getByRole("dialog")).toBeHidden();
    }

    await app.menu("file.new");
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectNothingSerious(page, "a question");
    await answer(page, "Don't Save");
    await expect(statusBar(page)).toContainText("0 objects");
    await expectNothingSerious(page, "an empty graph");
  });
}
