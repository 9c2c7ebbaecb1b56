import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type App, expect, test } from "./support/app.ts";
import { Canvas } from "./support/canvas.ts";
import { answer, notices, openPanel, pane } from "./support/editor.ts";
import { cappedGraph, expectObjects, launchOnWall, savedLimit, setLimit } from "./support/small-street.ts";

function draftedLimits(app: App): number[] {
  const folder = join(app.profile, "drafts");
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
  const drafts = names.map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")));
  return drafts.map(({ text }) => JSON.parse(text).nodes.cap.values.limit).sort();
}

test("a file and its copy, side by side, each get their own work back after a crash", async ({ idleApp: app }) => {
  const first = await launchOnWall(app);
  app.write("copy.graph.json", app.read("wall.graph.json"));
  const second = await app.newWindow(() => app.menu("file.openInNewWindow", { answer: "copy.graph.json" }));
  await expectObjects(second, 5);
  await setLimit(second, 8);
  await expectObjects(first, 5);
  await setLimit(first, 7);
  await expect.poll(() => draftedLimits(app)).toEqual([7, 8]);

  let page = await app.relaunch({ crash: true });
  await expect(notices(page)).toContainText("There is unsaved work on 2 graphs.");
  await page.getByRole("button", { name: "Recover copy" }).click();
  await expectObjects(page, 8);
  await app.menu("file.save");
  await expect.poll(() => draftedLimits(app)).toEqual([7]);
  expect([savedLimit(app, "wall.graph.json"), savedLimit(app, "copy.graph.json")]).toEqual([5, 8]);

  await test.step("a recovered draft survives New", async () => {
    await (await openPanel(page, "Start")).getByRole("button", { name: "Recover wall" }).click();
    await expectObjects(page, 7);
    await app.menu("file.new");
    await answer(page, "Don't Save");
    await expectObjects(page, 0);
    page = await app.relaunch();
    await notices(page).getByRole("button", { name: "Recover" }).click();
    await expectObjects(page, 7);
    await expect.poll(() => app.title()).toBe("• wall – Lamplighter");
  });

  await test.step("changes that were let go on purpose leave no draft", async () => {
    await app.menu("file.save");
    await expect.poll(() => draftedLimits(app)).toEqual([]);
    await setLimit(page, 9);
    await expect.poll(() => draftedLimits(app)).toEqual([9]);
    await app.menu("file.new");
    await answer(page, "Don't Save");
    await expect.poll(() => draftedLimits(app)).toEqual([]);
  });
});

test("a file that changes on disk reloads, or asks if there are edits", async ({ idleApp: app }) => {
  const page = await launchOnWall(app);
  app.write("wall.graph.json", cappedGraph(6));
  await expectObjects(page, 6);
  expect(await app.title()).toBe("wall – Lamplighter");

  await setLimit(page, 7);
  app.write("wall.graph.json", cappedGraph(8));
  await answer(page, "Keep My Edits");
  await expectObjects(page, 7);
  app.write("wall.graph.json", cappedGraph(9));
  await answer(page, "Reload");
  await expectObjects(page, 9);
  await app.menu("edit.undo");
  await expectObjects(page, 7);

  await test.step("conflict markers are reported by line, and the file is left untouched", async () => {
    const conflicted = app.read("wall.graph.json").replace('  "scene"', '<<<<<<< HEAD\n=======\n>>>>>>> b\n  "scene"');
    app.write("wall.graph.json", conflicted);
    await expect(notices(page)).toContainText(/not reloaded.*wall\.graph\.json: line 4.*conflict/);
    await app.menu("file.save");
    await answer(page, "Cancel");
    await expectObjects(page, 7);
    expect(app.read("wall.graph.json")).toBe(conflicted);
  });

  rmSync(app.path("wall.graph.json"));
  await expect(notices(page)).toContainText("wall.graph.json is gone from the disk");
  await app.menu("file.save");
  await expect.poll(() => app.title()).toBe("wall – Lamplighter");
  expect(savedLimit(app, "wall.graph.json")).toBe(7);
});

test("opening, panning and saving changes no byte, nor does an edit that is undone", async ({ idleApp: app }) => {
  const page = await launchOnWall(app);
  const untidy = `\uFEFF${JSON.stringify(cappedGraph(6), null, "\t").replaceAll("\n", "\r\n")}`;
  app.write("untidy.graph.json", untidy);
  await app.menu("file.open", { answer: "untidy.graph.json" });
  await expectObjects(page, 6);

  const node = new Canvas(page).node("cap");
  const before = await node.boundingBox();
  await pane(page, "Graph").hover({ position: { x: 200, y: 15 } });
  await page.mouse.down({ button: "middle" });
  await page.mouse.move(300, 90, { steps: 4 });
  await page.mouse.up({ button: "middle" });
  expect(await node.boundingBox()).not.toEqual(before);
  expect(await app.title()).toBe("untidy – Lamplighter");

  await setLimit(page, 7);
  await app.menu("edit.undo");
  await expectObjects(page, 6);
  rmSync(app.path("untidy.graph.json"));
  await app.menu("file.save");
  await expect.poll(() => existsSync(app.path("untidy.graph.json")) && app.read("untidy.graph.json")).toBe(untidy);
});

test("undo and redo work on Russian, Arabic and German layouts, and from the history", async ({ idleApp: app }) => {
  const page = await launchOnWall(app);
  for (const limit of [6, 7, 8]) await setLimit(page, limit);
  await page.keyboard.press("ControlOrMeta+1");
  const session = await page.context().newCDPSession(page);
  const mod = process.platform === "darwin" ? 4 : 2;
  const shift = 8;
  const presses = [
    ["я", "KeyZ", mod, 7],
    ["ئ", "KeyZ", mod, 6],
    ["z", "KeyY", mod, 5],
    ["y", "KeyZ", mod, 6],
    ["Я", "KeyZ", mod | shift, 7],
    ["~", "KeyZ", mod | shift, 8],
  ] as const;
  for (const [key, code, modifiers, limit] of presses) {
    await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code, modifiers });
    await session.send("Input.dispatchKeyEvent", { type: "keyUp", key, code, modifiers });
    await expectObjects(page, limit);
  }

  const steps = (await openPanel(page, "History")).getByRole("button");
  await expect(steps).toHaveCount(4);
  await steps.first().click();
  await expectObjects(page, 5);
  await expect(steps.first()).toHaveAttribute("aria-current", "step");
  await expect.poll(() => app.title()).toBe("wall – Lamplighter");
});

test("in a field, Save applies what was typed, and Undo takes back what was applied", async ({ idleApp: app }) => {
  const page = await launchOnWall(app);
  await setLimit(page, 6);
  const field = new Canvas(page).node("cap").getByRole("spinbutton", { name: "Limit" });
  await field.fill("12");
  await field.press("ControlOrMeta+S");
  await expect.poll(() => savedLimit(app, "wall.graph.json")).toBe(12);
  await field.press("ControlOrMeta+Z");
  await expectObjects(page, 6);

  await field.fill("3");
  await field.press("ControlOrMeta+Z");
  await field.press("Escape");
  await expectObjects(page, 6);
});
