import { execFile } from "node:child_process";
import { once } from "node:events";
import { chmodSync, symlinkSync } from "node:fs";
import { promisify } from "node:util";
import { commandLine } from "../src-node/installation.ts";
import { type App, expect, test } from "./support/app.ts";
import { answer, notices, settled } from "./support/editor.ts";

const GRAPH = "evening-windows.graph.json";
const CLEAN = "evening-windows – Lamplighter";
const EDITED = `• ${CLEAN}`;

async function openAndEdit(app: App) {
  app.copyExamples();
  app.write("other.scene.json", app.read("street.scene.json"));
  await app.launch(GRAPH);
  await expect.poll(() => app.title()).toBe(CLEAN);
  await app.menu("file.chooseScene", { answer: "other.scene.json" });
  await expect.poll(() => app.title()).toBe(EDITED);
  return app.page;
}

test("lamplighter open adds a window to the running editor, and Quit asks about each edit", async ({
  idleApp: app,
}) => {
  const page = await openAndEdit(app);
  const [node, cli] = commandLine().argv;
  const options = { cwd: app.folder, env: { ...process.env, LAMPLIGHTER_PROFILE: app.profile } };
  const open = (file: string) => promisify(execFile)(node, [cli, "open", file], options);
  const second = await app.newWindow(() => open("streetlights.graph.json"));
  await expect.poll(() => app.title(second)).toBe("streetlights – Lamplighter");
  await open(GRAPH);
  expect(app.electron.windows()).toHaveLength(2);

  await app.menu("file.quit");
  await answer(page, "Cancel");
  await expect.poll(() => second.isClosed()).toBe(true);
  expect(await app.title()).toBe(EDITED);

  const nativeTheme = () => app.electron.evaluate(({ nativeTheme }) => nativeTheme.themeSource);
  expect(await nativeTheme()).toBe("dark");
  await app.menu("view.lightTheme");
  await expect.poll(nativeTheme).toBe("light");
  await app.resize(1100, 700);
  const exited = once(app.electron.process(), "exit");
  await app.menu("file.quit");
  await answer(page, "Save").catch((error) => expect(String(error)).toContain("closed"));
  expect(await exited).toEqual([0, null]);
  expect(app.read(GRAPH)).toContain("other.scene.json");

  const again = await app.launch();
  await settled(again);
  await expect.poll(() => again.evaluate(() => [innerWidth, innerHeight])).toEqual([1100, 700]);
  expect([await nativeTheme(), app.draftCount()]).toEqual(["light", 0]);
});

test("a failed save says why, and being killed in one loses neither file nor edits", async ({ idleApp: app }) => {
  const page = await openAndEdit(app);
  const before = app.read(GRAPH);
  chmodSync(app.path(GRAPH), 0o444);
  await app.menu("file.save");
  await expect(notices(page)).toContainText(`${GRAPH}: cannot be written: the file is read-only`);
  chmodSync(app.path(GRAPH), 0o644);
  if (process.platform === "linux") {
    symlinkSync("/dev/full", app.path("full.graph.json"));
    await app.menu("file.saveAs", { answer: "full.graph.json" });
    await expect(notices(page)).toContainText("cannot be written: the disk is full");
  }
  expect(await app.title()).toBe(EDITED);

  await expect.poll(() => app.draftCount()).toBe(1);
  await page.evaluate(async (path) => {
    const query = new URLSearchParams({ path, upload: "test", start: "0", last: "false" });
    await fetch(`host/write?${query}`, { method: "POST", body: "the first half".repeat(100_000) });
  }, app.path(GRAPH));
  const recovered = await app.relaunch({ crash: true });
  expect(app.read(GRAPH)).toBe(before);

  await notices(recovered).getByRole("button", { name: "Recover" }).click();
  await expect.poll(() => app.title()).toBe(EDITED);
  await app.menu("file.save");
  await expect.poll(() => app.title()).toBe(CLEAN);
  expect(app.read(GRAPH)).toContain("other.scene.json");
});

test("a page that dies comes back, and is offered its draft", async ({ idleApp: app }) => {
  await openAndEdit(app);
  await expect.poll(() => app.draftCount()).toBe(1);
  await app.electron.evaluate(({ BrowserWindow }) => {
    process.kill(BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(), "SIGKILL");
  });
  // Playwright cannot follow a page past its crash, so the main process reads it.
  const pageText = () =>
    app.electron.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      const text = webContents.executeJavaScript("document.body.innerText").catch(() => "");
      return Promise.race([text, new Promise((resolve) => setTimeout(resolve, 1000, ""))]);
    });
  await expect.poll(pageText).toContain("There is unsaved work on");
});
