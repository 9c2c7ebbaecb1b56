import { expect, test } from "./support/app.ts";
import { centre } from "./support/canvas.ts";
import { CHAIN, fileNode, openGraph, saveGraph } from "./support/canvas-graphs.ts";

const UNDO = "ControlOrMeta+z";

test("a graph is built, edited and left with the keyboard alone", async ({ idleApp: app }) => {
  const canvas = await openGraph(app, fileNode("source", "source", [0, 0], undefined, { source: "Window" }));
  const { keyboard } = app.page;
  const press = async (...keys) => {
    for (const key of keys) await keyboard.press(key);
  };
  await press("ArrowRight", "a");
  await canvas.choose("Cap");
  await expect(canvas.count("Cap")).toBeVisible();
  await press("Enter");
  await expect(canvas.node("Cap").getByRole("spinbutton").first()).toBeFocused();
  await press("9", "Enter", "Escape");
  await expect(canvas.count("Cap")).toHaveText("100 → 9");

  await press("Space");
  await canvas.choose("Light");
  await press("w");
  await canvas.choose("From Cap");
  await expect(canvas.count("Light")).toHaveText("9 → 9");

  await press("s");
  await canvas.choose("From Cap");
  await press("a");
  await canvas.choose("Probability");
  await expect(canvas.wireBetween("Probability", "Light")).toBeAttached();
  await press("Shift+W");
  await canvas.choose("To Light");
  await expect(canvas.node("Light")).toContainText("Unfinished");

  await press("Escape", "ArrowLeft");
  await expect(canvas.root).toHaveAttribute("aria-activedescendant", await canvas.node("source").getAttribute("id"));
  // A key that is held repeats, and is still one step.
  await keyboard.down("ControlOrMeta");
  for (let repeat = 0; repeat < 3; repeat++) await keyboard.down("ArrowDown");
  await keyboard.up("ArrowDown");
  await keyboard.up("ControlOrMeta");
  expect(JSON.parse(await saveGraph(app)).nodes.source.position).toEqual({ x: 0, y: 48 });
  await press(UNDO);
  expect(JSON.parse(await saveGraph(app)).nodes.source.position).toEqual({ x: 0, y: 0 });

  await press("Shift+F10");
  await expect(app.page.getByRole("menuitem", { name: "Duplicate" })).toBeVisible();
  await press("Escape");
  await expect(canvas.root).toBeFocused();

  const addButton = app.page.getByRole("toolbar", { name: "Graph tools" }).getByRole("button").first();
  await press("Tab");
  await expect(addButton).toBeFocused();
  await press("Shift+Tab");
  await expect(canvas.root).toBeFocused();

  // With the pointer on the canvas Tab searches, but it still leads out.
  await canvas.root.hover({ position: { x: 30, y: 30 } });
  await press("Tab");
  await expect(app.page.getByRole("dialog", { name: "Add a node" }).getByRole("combobox")).toBeFocused();
  await press("Tab", "Tab");
  await expect(addButton).toBeFocused();
});

test("numbers are typed key by key or scrubbed, and erasing in a field keeps the node", async ({ idleApp: app }) => {
  const canvas = await openGraph(app, CHAIN);
  const { keyboard } = app.page;
  const field = canvas.node("chance").getByRole("spinbutton", { name: "Probability" });
  const type = async (text) => {
    await canvas.root.focus();
    await field.click();
    await keyboard.type(text);
  };

  for (const text of ["0.80", "0,8"]) {
    await type(text);
    await expect(field).toHaveValue(text);
    await keyboard.press("Enter");
    await expect(field).toHaveAttribute("aria-valuenow", "0.8");
    await canvas.press(UNDO);
    await expect(field).toHaveValue("0.5");
  }

  for (const text of ["0.", "-", "1e", "abc", "80"]) {
    await type(`${text}\n`);
    await expect(app.page.locator(".ui-field-problem")).toContainText("Type a number");
    await canvas.root.focus();
    await expect(field).toHaveValue("0.5");
  }

  await field.click();
  await expect(canvas.selected).toHaveAttribute("data-node-id", "chance");
  for (const modifier of ["", "Shift+", "Control+", "Alt+", "Meta+", "Control+Shift+"]) {
    for (const key of ["Backspace", "Delete"]) await keyboard.press(modifier + key);
  }
  await keyboard.press("Escape");
  await canvas.node("source").getByRole("combobox").first().focus();
  await keyboard.press("Delete");
  await expect(canvas.nodes).toHaveCount(3);
  expect(await app.title()).not.toContain("•");

  const middle = await centre(field);
  await canvas.drag(middle, { x: middle.x + 200, y: middle.y });
  await expect(canvas.count("chance")).toHaveText("100 → 100");
  await canvas.press(UNDO);
  await expect(field).toHaveValue("0.5");
  await field.press("ArrowUp");
  await expect(field).toHaveValue("0.51");

  const colour = canvas.node("light").getByRole("button", { name: /^Colour/ });
  await colour.click();
  await app.page.getByLabel("Hex (sRGB)").fill("#ff8000");
  await canvas.handle("source").click();
  await expect(colour).toHaveText("#FF8000");
});
