import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { _electron } from "@playwright/test";
import { commandLine } from "../src-node/installation.ts";
import { findElectron, sandboxArguments } from "../src-node/runtime/electron.ts";
import { expect, test } from "./support/app.ts";
import { killTree } from "./support/app-driver.ts";
import { answer, runFromPalette, settled } from "./support/editor.ts";

test("in a browser the editor opens, saves and watches files on disk", async ({ idleApp: app }) => {
  app.copyExamples();
  app.write("scenes/other.scene.json", app.read("street.scene.json"));
  const [node, cli] = commandLine().argv;
  const env = { ...process.env, LAMPLIGHTER_PROFILE: app.profile };
  const server = spawn(node, [cli, "open", "--browser", "evening-windows.graph.json"], { cwd: app.folder, env });
  const [address] = /http:\S+/.exec(String(await once(server.stdout, "data"))) ?? [];
  const browser = await _electron.launch({
    executablePath: findElectron()?.executable,
    args: [
      join(import.meta.dirname, "support", "plain-browser.cjs"),
      `--user-data-dir=${app.profile}`,
      ...sandboxArguments(),
    ],
    env: { ...env, BROWSER_ADDRESS: address },
  });
  try {
    const page = await browser.firstWindow();
    page.on("pageerror", (error) => app.errors.push(String(error)));
    await expect(page).toHaveTitle("evening-windows – Lamplighter");
    await settled(page);
    const chooser = page.getByRole("dialog");

    await runFromPalette(page, "Choose Scene");
    await chooser.getByRole("button", { name: "scenes", exact: true }).click();
    await chooser.getByRole("button", { name: "other.scene.json" }).dblclick();
    await expect(page).toHaveTitle("• evening-windows – Lamplighter");

    await runFromPalette(page, "Save As");
    await expect(chooser.getByRole("button", { name: "scenes", exact: true })).toBeVisible();
    await chooser.getByRole("textbox", { name: "File name" }).fill("streetlights");
    await page.keyboard.press("Enter");
    await expect(chooser).toContainText("streetlights.graph.json already exists");
    await answer(page, "Replace");
    await expect(page).toHaveTitle("streetlights – Lamplighter");
    expect(JSON.parse(app.read("streetlights.graph.json")).scene).toBe("scenes/other.scene.json");

    app.write("streetlights.graph.json", app.read("evening-windows.graph.json"));
    await expect(page.getByText("Reloaded streetlights.graph.json")).toBeVisible();
  } finally {
    server.kill();
    await Promise.all([once(server, "exit"), killTree(browser.process())]);
  }
});
