import { expect, test } from "./support/app.ts";
import { Canvas } from "./support/canvas.ts";
import { CHAIN, fileNode, openGraph, saveGraph } from "./support/canvas-graphs.ts";
import { notices, settled } from "./support/editor.ts";

const [COPY, CUT, PASTE, UNDO] = ["c", "x", "v", "z"].map((key) => `ControlOrMeta+${key}`);

async function collapse(canvas, name, ...ids) {
  await canvas.select(...ids);
  await canvas.press("ControlOrMeta+g");
  await expect(canvas.root.getByLabel("Name")).toBeFocused();
  await canvas.page.keyboard.type(`${name}\n`);
  await expect(canvas.node(name)).toBeVisible();
}

test("a group is collapsed, entered, used again, saved as a file and imported", async ({ idleApp: app }) => {
  const canvas = await openGraph(app, CHAIN);
  const { page } = app;
  const lit = await canvas.count("light").textContent();
  await collapse(canvas, "Some", "chance");
  await expect(canvas.count("light")).toHaveText(lit);
  await canvas.press(UNDO);
  await expect(canvas.node("chance")).toBeVisible();
  await canvas.press("ControlOrMeta+Shift+z");

  await canvas.handle("Some").dblclick();
  const crumbs = page.getByRole("navigation", { name: "Groups entered" });
  await expect(crumbs).toContainText("Some");
  await canvas.set("chance", "Probability", 1);
  await crumbs.getByRole("button").click();
  await expect(canvas.count("light")).toHaveText("100 → 100");

  await app.menu("graph.saveGroup", { answer: "parts/some.group.json" });
  await expect(notices(page)).toContainText("some.group.json");
  const second = await canvas.add("Some");
  await canvas.wire("source", second);
  await expect(canvas.count(second)).toHaveText("100 → 100");

  await app.menu("graph.importGroup", { answer: "wall.scene.json" });
  await expect(notices(page)).toContainText("wall.scene.json");
  await app.menu("graph.importGroup", { answer: "parts/some.group.json" });
  await expect(canvas.nodes).toHaveCount(5);
  const imported = await canvas.selected.getAttribute("data-node-id");
  await canvas.wire("source", imported);
  await expect(canvas.count(imported)).toHaveText("100 → 100");
  expect(JSON.parse(await saveGraph(app)).nodes[imported].file).toBe("parts/some.group.json");

  const groupText = app.read("parts/some.group.json");
  app.write("parts/some.group.json", "{");
  await expect(canvas.node(imported)).toHaveAttribute("data-severity", "error");
  await expect(canvas.wires).toHaveCount(4);

  app.write("parts/some.group.json", groupText);
  await expect(canvas.count(imported)).toHaveText("100 → 100");

  await test.step("a copy still finds the file from another folder", async () => {
    await canvas.select(imported);
    await canvas.press(COPY);
    await app.menu("file.saveAs", { answer: "elsewhere/moved.graph.json" });
    await expect.poll(() => app.title()).toBe("moved – Lamplighter");
    await canvas.press(PASTE);
    await expect(canvas.nodes).toHaveCount(6);
    const pasted = await canvas.selected.getAttribute("data-node-id");
    await app.menu("file.save");
    const savedFile = () => JSON.parse(app.read("elsewhere/moved.graph.json")).nodes[pasted]?.file;
    await expect.poll(savedFile).toBe("../parts/some.group.json");
    await canvas.press(UNDO);
  });

  await canvas.select(imported);
  await app.menu("graph.embedGroup");
  await app.menu("graph.expand");
  await expect(canvas.node("Probability").locator(".node-count")).toHaveText("100 → 100");
});

test("a group pasted twice, and into another window, keeps its wires", async ({ idleApp: app }) => {
  const canvas = await openGraph(app, CHAIN);
  await collapse(canvas, "Some", "chance");
  await canvas.press("ControlOrMeta+a", COPY);
  for (const count of [6, 9]) {
    await canvas.press(PASTE);
    await expect(canvas.nodes).toHaveCount(count);
  }
  await canvas.press("ControlOrMeta+d");
  await expect(canvas.nodes).toHaveCount(12);
  await canvas.press(CUT);
  await expect(canvas.nodes).toHaveCount(9);
  await saveGraph(app);

  const reopened = new Canvas(await app.relaunch({ file: "canvas.graph.json" }));
  await expect(reopened.nodes).toHaveCount(9);
  await expect(reopened.wires).toHaveCount(6);
  await expect(reopened.root.locator("[data-node-type=light][data-unfinished=false]")).toHaveCount(3);

  await reopened.press("ControlOrMeta+a", COPY);
  const other = new Canvas(await app.newWindow(() => reopened.press("ControlOrMeta+Shift+n")));
  await settled(other.page);
  await other.press("ControlOrMeta+n");
  await expect(other.page.getByText("Start with a Source")).toBeVisible();
  await other.press(PASTE);
  await expect(other.nodes).toHaveCount(9);
  await expect(other.wires).toHaveCount(6);
});

test("an unknown node is drawn and kept, and pasted junk only gives a notice", async ({ idleApp: app }) => {
  const id = 'fog "2"';
  const canvas = await openGraph(app, { ...CHAIN, ...fileNode(id, "fog", [300, 220], "source", { density: [1, 2] }) });
  await expect(canvas.wireBetween("Source", "fog")).toBeAttached();
  await canvas.set("chance", "Probability", 0.25);
  const saved = await saveGraph(app);
  expect(JSON.parse(saved).nodes[id]).toMatchObject({ type: "fog", values: { density: [1, 2] } });

  await canvas.select(id);
  await canvas.press(COPY, PASTE);
  await expect(canvas.node("fog")).toHaveCount(2);
  expect(await saveGraph(app)).not.toBe(saved);
  await canvas.press(UNDO);
  expect(await saveGraph(app)).toBe(saved);

  await app.electron.evaluate(({ clipboard }) => clipboard.writeText('{ "nodes": <b>'));
  await canvas.press(PASTE);
  await expect(notices(app.page)).toContainText("Nothing was pasted");
  await expect(canvas.nodes).toHaveCount(4);
});
