import { expect, test } from "./support/app.ts";
import { openPanel, pane } from "./support/editor.ts";
import { openExample, windowAt } from "./support/examples.ts";

test("a word is spelt in lit glass, typed or painted", async ({ idleApp: app }) => {
  const { preview, canvas, inspector } = await openExample(app, "word-on-a-tower");
  const litCells = async () => {
    await canvas.root.click({ position: { x: 5, y: 5 } });
    await preview.reveal({ building: "b17" });
    const { lit } = await preview.windows();
    const rowOf = (floor) =>
      [3, 4, 5, 6, 7, 8, 9].map((column) => (lit.includes(`b17:south:${floor}:${column}`) ? "#" : "."));
    return [9, 8, 7, 6, 5].map((floor) => rowOf(floor).join(""));
  };
  await canvas.set("word", "Text", "HI");
  expect(await litCells()).toEqual(["#.#.###", "#.#..#.", "###..#.", "#.#..#.", "#.#.###"]);

  await canvas.select("word");
  await inspector.getByRole("button", { name: "Turn the text into a grid" }).click();
  await expect(inspector.getByLabel("Columns of the grid")).toHaveValue("7");
  expect((await litCells())[2]).toBe("###..#.");
  await app.menu("edit.undo");

  await canvas.set("word", "Made from", "Painted grid");
  const grid = inspector.getByRole("button", { name: /^Grid, at row/ });
  await grid.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await grid.boundingBox();
  const bottom = y + (height * 11) / 12;
  await canvas.drag({ x: x + width / 24, y: bottom }, { x: x + (width * 7) / 24, y: bottom });
  await grid.press("ArrowUp");
  await grid.press("Space");
  expect(await litCells()).toEqual([".......", ".......", ".......", "...#...", "####..."]);
});

test("any window says why it is dark, and placements are picked and listed", async ({ idleApp: app }) => {
  const { page, preview, canvas } = await openExample(app, "evening-windows");
  const { dark, lit } = await preview.windows();
  const why = await openPanel(page, "Why");
  const ask = async (key) => {
    await preview.reveal({ handle: windowAt(key) });
    await preview.click(windowAt(key));
    await expect(why).toContainText(`${key} in HISM_Window`);
  };

  await ask(dark.find((key) => key.split(":")[2] === "0"));
  await expect(why).toContainText(/Dark: dropped by .*: floor 0, needs 1 or more/);
  await ask(dark.find((key) => key.split(":")[2] === "2"));
  await expect(why.getByRole("listitem")).toHaveText([
    /^passed /,
    /^passed .*: floor 2$/,
    /^dropped by .*: drew 0\.\d+, needs under 0\.\d+$/,
    /creates nothing here$/,
  ]);
  await expect(canvas.root.locator('[data-node-id][data-traced="true"]')).toHaveCount(3);
  await ask(lit[0]);
  await expect(why).toContainText(/Lit: .*passed .*: rank \d+, cap \d+/);

  await test.step("the table is searched, sorted and linked with the picture", async () => {
    await canvas.select("upstairs");
    const table = await openPanel(page, "Placements");
    await expect(table.getByRole("status")).toContainText("744 placements kept");
    await expect(table.getByRole("row", { selected: true })).toContainText(lit[0]);
    await table.getByRole("radio", { name: "Dropped" }).click();
    await table.getByLabel("Search placements").fill("B3:south floor=0");
    await table.getByRole("button", { name: "Key", exact: true }).click();
    await table.getByRole("button", { name: "Key", exact: true }).click();
    const keys = table.locator('[role="gridcell"]:first-child');
    await expect(keys.last()).toHaveText(/^b3:south:0:\d+$/);
    const columnOf = async (cell) => Number((await cell.innerText()).split(":")[3]);
    await expect.poll(async () => (await columnOf(keys.first())) - (await columnOf(keys.nth(1)))).toBeGreaterThan(0);
    await keys.first().click();
    await expect(pane(page, "Inspector")).toContainText(`${await keys.first().innerText()} in HISM_Window`);
  });

  await test.step("a box and a brush fill a new Pick node, one undo step each", async () => {
    await canvas.root.click({ position: { x: 5, y: 5 } });
    await canvas.press("Home");
    const nodeCount = await canvas.nodes.count();
    await preview.reveal({ building: "b3" });
    await preview.press("k");
    const at = (floor, column) => preview.positionOf(windowAt(`b3:south:${floor}:${column}`));
    await canvas.drag(await at(1, 0), await at(2, 1));
    await expect(canvas.count("Pick")).toHaveText("955 → 4");
    await canvas.press("Home");
    await expect(canvas.nodes).toHaveCount(nodeCount + 1);
    await page.getByRole("radio", { name: "Paint" }).click();
    await canvas.drag(await at(1, 1), await at(1, 3));
    await expect(canvas.count("Pick")).toHaveText("955 → 6");
    await app.menu("edit.undo");
    await expect(canvas.count("Pick")).toHaveText("955 → 4");
    await app.menu("edit.undo");
    await expect(canvas.node("Pick")).toHaveCount(0);
  });
});
