import { expect, type Locator, type Page } from "@playwright/test";

/** Waits until a file that is opening is shown, its scene is loaded and the latest edit is evaluated. */
export async function settled(page: Page): Promise<void> {
  // A menu's command may still be on its way to the page, and what it starts shows only after a render.
  await statusBar(page).evaluate(() => new Promise((done) => setTimeout(() => setTimeout(done))));
  await expect(statusBar(page)).toHaveAttribute("aria-busy", "false");
}

export function statusBar(page: Page): Locator {
  return page.locator("footer.app-status-bar");
}

export function notices(page: Page): Locator {
  return page.locator(".app-notices");
}

export function pane(page: Page, title: "Graph" | "Preview" | "Inspector" | "Panels"): Locator {
  return page.getByRole("region", { name: `${title} pane` });
}

/** Shows a tab of the dock, and gives its content. */
export async function openPanel(page: Page, title: string): Promise<Locator> {
  const name = new RegExp(`^${title}( ?[\\d,]+)?$`);
  await page.getByRole("tablist", { name: "Panels" }).getByRole("tab", { name }).click();
  return page.getByRole("tabpanel", { name });
}

/** The rows of the problems list, which must be the tab that is shown. */
export function problems(page: Page): Locator {
  return page.getByRole("list", { name: "Problems" }).getByRole("listitem");
}

/** Presses a button of the dialog that is open. */
export async function answer(page: Page, label: string): Promise<void> {
  await page.getByRole("dialog").getByRole("button", { name: label, exact: true }).click();
}

export async function runFromPalette(page: Page, title: string): Promise<void> {
  await page.keyboard.press("ControlOrMeta+K");
  const palette = page.getByRole("dialog", { name: "Command palette" });
  await palette.getByRole("combobox").fill(title);
  await expect(palette.getByRole("option", { selected: true })).toContainText(title);
  await page.keyboard.press("Enter");
  await expect(palette).toBeHidden();
}
