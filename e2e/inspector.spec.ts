import { expect, test } from "./support/app.ts";
import { Canvas, setControl } from "./support/canvas.ts";
import { pane, settled } from "./support/editor.ts";

test("a designer sets conditions, parameters and precedence in the inspector, and the export holds them", async ({
  idleApp: app,
}) => {
  await app.copyExamples();
  const page = await app.launch("evening-windows.graph.json");
  const canvas = new Canvas(page);
  const inspector = pane(page, "Inspector");
  const control = (label: string) => inspector.getByLabel(label, { exact: true });
  await settled(page);

  await test.step("fields and values come from the scene, with counts", async () => {
    await canvas.select("upstairs");
    await setControl(control("Add condition"), "side");
    await control("Values of side").click();
    await page.getByRole("option", { name: /^south [\d,]+$/ }).click();
    await page.keyboard.press("Escape");
    await expect(canvas.node("upstairs")).toContainText("side is south");
  });

  await test.step("a value is reset, and another becomes a graph parameter", async () => {
    await canvas.select("window-light");
    await control("Reset Intensity").click();
    await expect(control("Intensity")).toHaveValue("8");
    await canvas.select("at-home");
    await control("Drive Probability by a graph parameter").click();
    await page.getByRole("menuitem", { name: "New Graph Parameter" }).click();
    await control("Graph Settings and Parameters").click();
    await setControl(control("Name of probability"), "density");
    await setControl(control("Value of density"), "0");
    await expect(canvas.count("at-home")).toHaveText(/→ 0$/);
    await setControl(control("Add default"), "Visual.Intensity");
    await setControl(control("Default of Visual.Intensity"), "0,25");
  });

  const first = await canvas.add("Value");
  await expect(inspector).toContainText("Wire a selection into In.");
  await canvas.wire("windows", first);
  const second = await canvas.add("Flicker");
  await canvas.wire("windows", second);

  await test.step("of two nodes that write one key, the designer chooses the winner", async () => {
    await canvas.select(second);
    const winner = inspector.getByRole("list", { name: "Precedence" }).getByRole("listitem").first();
    await expect(winner).toContainText(/Value.*Wins/);
    await control("Move up").click();
    await expect(winner).toContainText(/Flicker.*Wins/);
  });

  await app.menu("file.export", { answer: "out.rule.json" });
  await expect(async () => {
    expect(JSON.parse(await app.read("out.rule.json"))).toMatchObject({
      selections: [
        {},
        { where: [{ field: "floor" }, { field: "side", values: ["south"] }] },
        { probability: 0 },
        {},
        {},
      ],
      objects: [{ light: { intensity: 8 } }, {}],
      values: [{ id: second }, { id: first }],
      defaults: [{ key: "Visual.Intensity", value: 0.25 }],
    });
  }).toPass();
});
