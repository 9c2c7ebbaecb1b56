import { expect, type Locator, type Page } from "@playwright/test";
import type { App } from "./app-driver.ts";
import { settled } from "./editor.ts";

export function importDialog(page: Page): Locator {
  return page.getByRole("dialog", { name: /^Import / });
}

/** Presses the dialog's main button and waits for the scene. `scene` answers the save dialog, if one is expected. */
export async function confirmImport(app: App, scene?: string): Promise<void> {
  if (scene) await app.answerDialog(scene);
  await importDialog(app.page)
    .getByRole("button", { name: /^Import/ })
    .click();
  await expect(app.page.getByText(/^Imported .* as /)).toBeVisible({ timeout: 60_000 });
  await settled(app.page);
}

/** File → Import with the default settings. `scene` becomes the graph's scene. */
export async function importFile(app: App, file: string, scene = "imported.scene.json"): Promise<void> {
  await app.menu("file.import", { answer: file });
  await confirmImport(app, scene);
}
