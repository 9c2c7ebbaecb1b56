import { expect, test } from "./support/app.ts";
import { centre } from "./support/canvas.ts";
import { CHAIN, fileNode, manyNodes, openGraph, renderedDuring, saveGraph } from "./support/canvas-graphs.ts";
import { notices } from "./support/editor.ts";

const UNDO = "ControlOrMeta+z";

test("nodes show counts, problems and who wins; wrong wires are refused with the reason", async ({ idleApp: app }) => {
  const canvas = await openGraph(app, {
    ...CHAIN,
    ...fileNode("cap", "cap", [300, 200], undefined, { limit: 7 }),
    ...fileNode("first", "value", [700, 250], "source", { key: "Glow" }),
    ...fileNode("second", "value", [1000, 250], "source", { key: "Glow" }),
  });
  await expect(canvas.count("source")).toHaveText("100");
  await expect(canvas.count("chance")).toHaveText(/^100 → \d\d$/);
  await expect(canvas.node("first")).toContainText("Wins");
  await expect(canvas.node("second")).toContainText("Yields");
  await expect(canvas.node("cap")).toContainText("Unfinished");

  await canvas.drag(await centre(canvas.port("light", "outputs")), await centre(canvas.port("cap", "inputs")), {
    hold: true,
  });
  await expect(canvas.root.locator(".canvas-refusal")).toContainText("a selection");
  await app.page.mouse.up();
  await expect(notices(app.page)).toContainText("a selection");
  await expect(canvas.wires).toHaveCount(4);

  await canvas.wire("chance", "cap");
  await expect(canvas.count("cap")).toHaveText(/→ 7$/);
  await expect(canvas.node("cap")).not.toContainText("Unfinished");
  await canvas.tryWire("cap", "chance", "In");
  await expect(notices(app.page)).toContainText(/cycle|loop/);
  await expect(canvas.wires).toHaveCount(5);

  await canvas.port("source", "outputs").hover();
  await expect(app.page.getByRole("tooltip")).toContainText("(selection)");

  await canvas.set("source", "Source", "Door");
  await expect(canvas.node("source").locator(".node-problem")).toContainText("Door");
  await canvas.set("source", "Source", "Window");
  await expect(canvas.node("source").locator(".node-problem")).toBeHidden();
});

test("the search opens at the pointer, and a dropped wire offers what fits", async ({ idleApp: app }) => {
  const canvas = await openGraph(app, CHAIN);
  const { page } = app;
  const search = page.getByRole("dialog", { name: "Add a node" });
  const pane = await canvas.root.boundingBox();
  const spot = { x: pane.x + 200, y: pane.y + 30 };
  await page.mouse.click(spot.x, spot.y);
  for (const open of [
    () => page.keyboard.press("Tab"),
    () => page.keyboard.press("Space"),
    () => page.mouse.click(spot.x, spot.y, { button: "right" }),
  ]) {
    await open();
    await expect.poll(async () => Math.round(((await search.boundingBox()).x - spot.x) / 10)).toBe(0);
    await page.keyboard.press("Escape");
    await expect(canvas.root).toBeFocused();
  }

  await canvas.drag(await centre(canvas.port("light", "outputs")), { x: spot.x + 400, y: spot.y });
  await expect(search.getByRole("option", { name: "Mask" })).toBeVisible();
  await expect(search.getByRole("option", { name: "Probability" })).toBeHidden();
  await canvas.choose("msk");
  await expect(canvas.wireBetween("Light", "Mask")).toBeAttached();
  await canvas.press(UNDO);
  await expect(canvas.nodes).toHaveCount(3);
  await expect(canvas.wires).toHaveCount(2);
});

test("a chain takes a dropped node, outlives a deleted one, and is rerouted and cut", async ({ idleApp: app }) => {
  const canvas = await openGraph(app, { ...CHAIN, ...fileNode("cap", "cap", [500, 220], undefined, { limit: 7 }) });
  const { page } = app;
  await canvas.drag(await centre(canvas.handle("cap")), await centre(canvas.wireBetween("Probability", "Light")));
  await expect(canvas.count("light")).toHaveText("7 → 7");
  await canvas.press(UNDO);
  await expect(canvas.wireBetween("Probability", "Light")).toBeAttached();
  await expect.poll(() => app.title()).not.toContain("•");

  await canvas.select("chance");
  await canvas.press("Delete");
  await expect(canvas.count("light")).toHaveText("100 → 100");

  const middle = await centre(canvas.wireBetween("Source", "Light"));
  await page.mouse.dblclick(middle.x, middle.y);
  await expect(canvas.wireBetween("Reroute", "Light")).toBeAttached();
  await expect(canvas.count("light")).toHaveText("100 → 100");

  const end = await centre(canvas.port("light", "inputs"));
  await canvas.drag({ x: end.x - 18, y: end.y }, await centre(canvas.port("cap", "inputs")));
  await expect(canvas.count("cap")).toHaveText("100 → 7");
  await expect(canvas.node("light")).toContainText("Unfinished");
  await canvas.port("cap", "inputs").click({ modifiers: ["Alt"] });
  await expect(canvas.wires).toHaveCount(1);
});

test("box select, align, frame, lay out, bypass, pin, rename and find", async ({ idleApp: app }) => {
  const canvas = await openGraph(app, { ...CHAIN, ...fileNode("chance", "probability", [300, 90], "source") });
  const { page } = app;
  const box = (id) => canvas.node(id).boundingBox();
  const source = await box("source");
  await canvas.drag({ x: source.x - 12, y: source.y - 12 }, await centre(canvas.node("chance")));
  await expect(canvas.selected).toHaveCount(2);
  await canvas.handle("chance").click({ button: "right" });
  await page.getByRole("menuitem", { name: "Align" }).click();
  await page.getByRole("menuitem", { name: "Align Top" }).click();
  await expect.poll(async () => (await box("chance")).y).toBe(source.y);

  await canvas.press("c");
  await expect(canvas.root.getByLabel("Name")).toBeFocused();
  await page.keyboard.type("Choose windows\n");
  await canvas.press("Home");
  const title = await centre(canvas.handle("Choose windows"));
  await canvas.drag(title, { x: title.x, y: title.y + 30 });
  const corner = await centre(canvas.node("Choose windows").locator(".handle.top.right"));
  const { width } = await box("Choose windows");
  await canvas.drag(corner, { x: corner.x + 50, y: corner.y });
  await expect.poll(async () => (await box("Choose windows")).width).toBeGreaterThan(width + 30);
  const { nodes } = JSON.parse(await saveGraph(app));
  expect(nodes.source.position.y).toBeGreaterThan(20);
  expect([nodes.chance.position.y, nodes.light.position.y]).toEqual([nodes.source.position.y, 0]);
  await canvas.press(UNDO, UNDO, UNDO);
  await expect(canvas.nodes).toHaveCount(3);

  await canvas.press("Escape", "l");
  const laidOut = JSON.parse(await saveGraph(app)).nodes;
  expect(laidOut.light.position.x).toBeLessThan(700);

  await canvas.select("chance");
  await canvas.press("e", "d");
  await expect(canvas.count("light")).toHaveText("100 → 100");
  await expect(canvas.node("chance")).toContainText("Bypassed");
  await expect(canvas.node("chance").getByLabel("Pinned in the preview")).toBeVisible();
  await canvas.press("e", "d", "F2");
  await page.keyboard.type("<b>At home\n");
  await expect(canvas.handle("chance")).toHaveText("<b>At home");
  await expect(canvas.node("chance").getByLabel("Pinned in the preview")).toBeHidden();

  await canvas.select("light");
  await canvas.press("f", "+", "+", "+", "+");
  await expect(canvas.node("source")).not.toBeInViewport();
  await canvas.press("ControlOrMeta+f");
  await canvas.choose("window");
  await expect(canvas.selected).toHaveAttribute("data-node-id", "source");
  await expect(canvas.node("source")).toBeInViewport({ ratio: 0.9 });

  await expect(page.getByRole("img", { name: "Minimap" })).toBeVisible();
  await canvas.press("m");
  await expect(page.getByRole("img", { name: "Minimap" })).toBeHidden();
});

test("dragging one node among 500 renders no other", async ({ idleApp: app }) => {
  const canvas = await openGraph(app, manyNodes(500));
  await expect(canvas.nodes).toHaveCount(500);
  const drag = async () => canvas.drag(await centre(canvas.handle("n207")), await centre(canvas.handle("n290")));
  expect(await renderedDuring(app.page, drag)).toEqual(["n207"]);

  await canvas.select("n52");
  await canvas.press("f");
  await expect(canvas.count("n53")).toBeVisible();
  const from = await centre(canvas.handle("n52"));
  expect(await renderedDuring(app.page, () => canvas.drag(from, { x: from.x, y: from.y + 20 }))).toEqual(["n52"]);
});
