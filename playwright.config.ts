import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/global-setup.ts",
  // Windows on one display share the focus and the clipboard.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  projects: [
    { name: "app", testIgnore: "install/**" },
    // These package the app and install the tarball, which takes minutes.
    { name: "install", testMatch: "install/*.spec.ts", timeout: 900_000 },
  ],
  reporter: "list",
});
