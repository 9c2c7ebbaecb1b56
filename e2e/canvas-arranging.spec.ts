import { expect, test } from "./support/app.ts";
import { centre } from "./support/canvas.ts";
import { CHAIN, fileNode, openGraph, saveGraph } from "./support/canvas-graphs.ts";
import { pane } from "./support/editor.ts";

const UNDO = "ControlOrMeta+z";

test("Shift adds a box to the selection; nodes are distributed, framed, and deleted out of their chain", async ({
  idleApp: app,
}) => {
  const canvas = await openGraph(app, CHAIN);
  const { keyboard } = app.page;
  const savedNodes = async () => JSON.parse(await saveGraph(app)).nodes;

  await canvas.select("source");
  const [from, to] = [await canvas.node("chance").boundingBox(), await centre(canvas.node("light"))];
  await keyboard.down("Shift");
  await canvas.drag({ x: from.x + 20, y: from.y - 20 }, to);
  await keyboard.up("Shift");
  await expect(canvas.selected).toHaveCount(3);

  await canvas.press("Shift+H");
  expect((await savedNodes()).chance.position).toEqual({ x: 350, y: 0 });

  await canvas.press("c");
  await expect(canvas.root.getByLabel("Name")).toBeFocused();
  await keyboard.type("All\n");
  const frameSize = async () =>
    Object.values<{ size?: { width: number; height: number } }>(await savedNodes()).find((node) => node?.size).size;
  const { width, height } = await frameSize();
  await canvas.press("ControlOrMeta+Shift+ArrowRight", "ControlOrMeta+Shift+ArrowDown");
  expect(await frameSize()).toEqual({ width: width + 16, height: height + 16 });
  await canvas.press(UNDO);
  expect(await frameSize()).toEqual({ width: width + 16, height });

  await canvas.select("chance");
  await canvas.press("ControlOrMeta+Delete");
  await expect(canvas.wires).toHaveCount(0);
  await expect(canvas.node("light")).toContainText("Unfinished");
  await canvas.press(UNDO);
  await expect(canvas.wires).toHaveCount(2);
});

test("a value typed without Enter goes to its own node, wherever the next click lands", async ({ idleApp: app }) => {
  const second = fileNode("second", "probability", [300, 200], "source", { probability: 0.25 });
  const canvas = await openGraph(app, { ...CHAIN, ...second });
  const field = pane(app.page, "Inspector").getByLabel("Probability", { exact: true });
  const valueOn = (id) => canvas.node(id).getByRole("spinbutton", { name: "Probability" });
  const clicks = [
    () => canvas.handle("second").click(),
    () => canvas.root.click({ position: { x: 20, y: 20 } }),
    async () => canvas.drag(await centre(canvas.handle("light")), await centre(canvas.count("light"))),
    () => valueOn("second").click(),
    () => app.page.getByRole("button", { name: "Save", exact: true }).click(),
  ];
  for (const [turn, click] of clicks.entries()) {
    await canvas.select("chance");
    await field.fill(`0.6${turn + 1}`);
    await click();
    await expect(valueOn("chance")).toHaveValue(`0.6${turn + 1}`);
    await expect(valueOn("second")).toHaveValue("0.25");
  }
  await expect.poll(() => JSON.parse(app.read("canvas.graph.json")).nodes.chance.values.probability).toBe(0.65);
});
