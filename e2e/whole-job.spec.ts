import { runCli } from "../cli/testing/run-cli.ts";
import { expect, test } from "./support/app.ts";
import { Canvas, centre, setControl } from "./support/canvas.ts";
import { districtOsm } from "./support/district.ts";
import { notices, openPanel, pane, statusBar } from "./support/editor.ts";
import { importFile } from "./support/import.ts";
import { Preview } from "./support/preview.ts";

const source = "HISM_Window";
const LIMIT = 40;

/** Goes round every building, and reads from the pixels which of these windows are lit. */
async function paintedLit(preview: Preview, keys: readonly string[]): Promise<string[]> {
  const seen = new Map<string, boolean>();
  for (const placement of keys) {
    if (seen.has(placement)) continue;
    await preview.reveal({ handle: { source, placement } });
    seen.set(placement, await preview.isLit({ source, placement }));
    const { lit, dark } = await preview.windows();
    for (const key of [...lit, ...dark]) seen.set(key, lit.includes(key));
  }
  return keys.filter((key) => seen.get(key));
}

test("import a district, wire a rule, tune it, save, reopen, and export the windows that are shown", async ({
  app,
}) => {
  test.slow();
  let preview = new Preview(app.page);
  const canvas = new Canvas(app.page);
  const litCount = async () => (await preview.windows()).lit.length;

  await test.step("the editor opens on a street lit at dusk", async () => {
    await expect(statusBar(app.page)).toContainText("street.scene.json");
    const { lit, dark } = await preview.windows();
    expect(Math.min(lit.length, dark.length)).toBeGreaterThan(5);
  });

  await test.step("import a district onto an empty canvas", async () => {
    await app.menu("file.new");
    await expect(canvas.nodes).toHaveCount(0);
    app.write("quay.osm", districtOsm());
    await importFile(app, "quay.osm", "quay.scene.json");
    await expect(statusBar(app.page)).toContainText("quay.scene.json");
    expect(await litCount()).toBe(0);
  });

  await test.step("wire Source → Filter → Probability → Cap → Light → Mask", async () => {
    await canvas.chain("Source", "Filter", "Probability", "Cap", "Light", "Mask");
    await canvas.set("Source", "Source", source);
    await canvas.select("Filter");
    await setControl(pane(app.page, "Inspector").getByLabel("Add condition"), "floor");
    await setControl(pane(app.page, "Inspector").getByLabel("floor from"), 1);
    await canvas.set("Light", "Socket", "WindowLight");
    await canvas.set("Cap", "Limit", 1000);
    await canvas.set("Probability", "Probability", 0.1);
    await expect(statusBar(app.page)).toContainText("No problems");
  });

  await test.step("windows light up while the probability is dragged, in one undo step", async () => {
    const steps = (await openPanel(app.page, "History")).getByRole("listitem");
    const stepsBefore = await steps.count();
    const from = await centre(canvas.node("Probability").getByRole("spinbutton", { name: "Probability" }));
    let { lit } = await preview.windows();
    await canvas.drag(from, { x: from.x + 5, y: from.y }, { hold: true });
    for (const distance of [45, 90]) {
      await app.page.mouse.move(from.x + distance, from.y, { steps: 3 });
      await expect.poll(litCount).toBeGreaterThan(lit.length);
      const now = (await preview.windows()).lit;
      expect(now).toEqual(expect.arrayContaining(lit));
      lit = now;
    }
    await app.page.mouse.up();
    await expect(steps).toHaveCount(stepsBefore + 1);
    await canvas.set("Cap", "Limit", LIMIT);
    await expect(canvas.count("Cap")).toHaveText(new RegExp(`→ ${LIMIT}$`));
  });

  await test.step("save, start again, reopen and export", async () => {
    await app.menu("file.save", { answer: "rules/quay.graph.json" });
    await expect.poll(() => app.title()).toBe("quay – Lamplighter");
    preview = new Preview(await app.relaunch());
    await app.menu("file.open", { answer: "rules/quay.graph.json" });
    await expect(statusBar(app.page)).toContainText(new RegExp(`quay\\.scene\\.json.*· ${LIMIT} objects`));
    await app.menu("file.export", { answer: "quay.rule.json" });
    await expect(notices(app.page)).toContainText("Exported quay.rule.json.");
  });

  await test.step("the command line turns the export into exactly the windows that are painted", async () => {
    const { status, stdout } = await runCli(["eval", "quay.rule.json", "--scene", "quay.scene.json", "--json"], {
      cwd: app.folder,
    });
    expect(status).toBe(0);
    const { objects, customData } = JSON.parse(stdout);
    const { placements } = JSON.parse(app.read("quay.scene.json")).sources.find(({ name }) => name === source);
    const keys = placements.map(({ key }) => key);
    const painted = await paintedLit(preview, keys);
    expect(painted).toHaveLength(LIMIT);
    expect(objects.map(({ key }) => key).sort()).toEqual([...painted].sort());
    expect(keys.filter((_, index) => customData[0].values[index] === 1)).toEqual(painted);
    expect(placements.filter(({ key, fields }) => painted.includes(key) && fields.floor === 0)).toEqual([]);
  });
});
