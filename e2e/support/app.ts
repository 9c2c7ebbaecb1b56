import { test as base, expect } from "@playwright/test";
import { App } from "./app-driver.ts";

export { App, expect };

interface Fixtures {
  /** The app with a new profile and folder, not yet started: prepare files, then `await idleApp.launch(file)`. */
  idleApp: App;
  /** The app, started with no file. */
  app: App;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  idleApp: async ({}, use, testInfo) => {
    const app = new App();
    await use(app);
    if (testInfo.status !== testInfo.expectedStatus) {
      await app.page?.screenshot({ path: testInfo.outputPath("failure.png"), timeout: 5_000 }).catch(() => undefined);
    }
    await app.dispose();
    expect(app.errors, "errors in the page").toEqual([]);
  },
  app: async ({ idleApp }, use) => {
    await idleApp.launch();
    await use(idleApp);
  },
  page: ({ app }, use) => use(app.page),
});
