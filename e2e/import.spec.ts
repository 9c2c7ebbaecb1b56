import { existsSync, readFileSync, utimesSync } from "node:fs";
import { expect, test } from "./support/app.ts";
import { answer, notices, settled, statusBar } from "./support/editor.ts";
import { confirmImport, importDialog, importFile } from "./support/import.ts";

const BLOCK = readFileSync("fixtures/import/block.csv", "utf8");
const CORNER = readFileSync("fixtures/import/corner.osm", "utf8");

function windowRows(floors: number): string {
  const rows = Array.from(
    { length: floors * 6 },
    (_, i) => `SM_Window,${3 * (i % 6)},${1.7 + 3 * Math.floor(i / 6)},0,0,0,1\n`,
  );
  return rows.join("");
}

async function type(field, text: string): Promise<void> {
  await field.fill(text);
  await field.press("Enter");
}

test("a dropped table is mapped and shaped, followed as it changes, and reopened", async ({ app, page }) => {
  const scene = () => JSON.parse(app.read("out/block.scene.json"));
  const dialog = importDialog(page);
  const pixels = () => dialog.getByRole("img", { name: /^The scene/ }).evaluate((canvas) => canvas.toDataURL());
  await settled(page);
  app.write("points.csv", windowRows(3));
  await app.drop("points.csv");
  await expect(dialog).toContainText("points.csv: line 1: there is no header");
  await expect(dialog.getByRole("button", { name: "Import…" })).toBeDisabled();

  await type(dialog.getByRole("textbox", { name: "Columns" }), "mesh,Px,Py,Pz,Nx,Ny,Nz");
  await expect(dialog).toContainText("18 placements in 1 source");
  await expect(dialog).toContainText("keys are empty");
  await dialog.getByRole("combobox", { name: "Key" }).click();
  await page.getByRole("option", { name: "From position" }).click();
  await expect(dialog).not.toContainText("keys are empty");

  for (const change of [
    () => type(dialog.getByRole("spinbutton", { name: "Size (cm) x" }), "200"),
    () => dialog.getByRole("button", { name: "Add Socket" }).click(),
  ]) {
    const before = await pixels();
    await change();
    await expect.poll(pixels).not.toBe(before);
  }
  await dialog.getByRole("checkbox", { name: /^Derive/ }).click();
  await expect(dialog).toContainText("Derived group and side for 1 building");
  await confirmImport(app, "out/block.scene.json");
  const shape = {
    size: { x: 200, y: 10, z: 160 },
    facing: 90,
    sockets: [{ name: "WindowLight", rotation: { yaw: 90 } }],
  };
  expect(scene()).toMatchObject({ origin: { file: "../points.csv" }, sources: [shape] });
  expect(scene().sources[0].placements[7]).toMatchObject({ key: "x300_y0_z470", fields: { floor: 1, column: 1 } });

  const good = app.read("out/block.scene.json");
  app.write("points.csv", windowRows(4).slice(0, -12));
  await expect(notices(page)).toContainText(/The last good scene stays on screen.*line 24/);
  expect(app.read("out/block.scene.json")).toBe(good);
  app.write("points.csv", windowRows(4));
  await expect(statusBar(page)).toContainText("24 placements");
  await expect(notices(page)).not.toContainText("last good scene");
  expect(scene().sources).toMatchObject([shape]);

  await app.menu("file.importSettings");
  await expect(dialog.getByRole("spinbutton", { name: "Size (cm) x" })).toHaveValue("200");
  await type(dialog.getByRole("spinbutton", { name: "Facing" }), "-90");
  await confirmImport(app);
  await expect.poll(() => scene().sources[0].facing).toBe(-90);
});

test("a map is imported, and nothing is replaced or read without a word", async ({ app, page }) => {
  app.write("corner.osm", CORNER);
  app.write("block.csv", BLOCK);
  app.write("old.geo", "PGEOMETRY V5\n");
  await importFile(app, "corner.osm", "city.scene.json");
  const map = app.read("city.scene.json");
  expect(JSON.parse(map).attribution).toBe("© OpenStreetMap contributors");
  await expect(statusBar(page)).toContainText("city.scene.json");

  await app.menu("file.import", { answer: "old.geo" });
  await expect(notices(page)).toContainText(/old\.geo: .*save it again/);

  await app.menu("file.import", { answer: "block.csv" });
  const question = page.getByRole("dialog", { name: "Replace city.scene.json?" });
  await app.answerDialog("city.scene.json");
  await answer(page, "Import…");
  await expect(question).toContainText("imported from corner.osm");
  await question.getByRole("button", { name: "Cancel" }).click();
  await expect(importDialog(page)).toContainText("5 placements in 2 sources");
  expect(app.read("city.scene.json")).toBe(map);

  await app.answerDialog("city.scene.json");
  await answer(page, "Import…");
  await question.getByRole("button", { name: "Replace" }).click();
  await expect(statusBar(page)).toContainText("5 placements");
});

test("an origin that changed while the editor was closed is offered again", async ({ idleApp: app }) => {
  app.write("sub/block.csv", BLOCK);
  app.write("block.scene.json", {
    format: "lamplighter.scene",
    version: 1,
    origin: { file: "sub/block.csv", settings: { mesh: "" } },
  });
  utimesSync(app.path("block.scene.json"), 1, 1);
  const page = await app.launch("block.scene.json");
  await notices(page).getByRole("button", { name: "Import Again" }).click();
  await expect(statusBar(page)).toContainText("5 placements");
  expect(JSON.parse(app.read("block.scene.json")).sources).toHaveLength(1);
});

test("a long import shows progress, and cancelling ends its own worker", async ({ app, page }) => {
  app.write("city.csv", `mesh,Px,Py,Pz,Nx,Ny,Nz\n${windowRows(10).repeat(25_000)}`);
  app.write("block.csv", BLOCK);
  await app.menu("file.import", { answer: "city.csv" });
  await expect(importDialog(page).getByRole("progressbar")).toHaveAttribute("aria-valuenow", /\d/);
  const workers = page.workers().length;
  await answer(page, "Cancel");
  await expect.poll(() => page.workers().length).toBe(workers - 1);
  await importFile(app, "block.csv");
  await expect(statusBar(page)).toContainText("5 placements");
  expect(existsSync(app.path("city.scene.json"))).toBe(false);
});

test("an import whose worker dies says so, and can be tried again", async ({ app, page }) => {
  await settled(page);
  const others = page.workers();
  const dialog = importDialog(page);
  app.write("block.csv", BLOCK);
  await app.drop("block.csv");
  await expect(dialog.getByRole("img", { name: /^The scene/ })).toBeVisible();
  const worker = page.workers().find((candidate) => !others.includes(candidate));
  // It dies at its next look at the disk.
  await worker.evaluate(() => {
    self.fetch = () => new Promise(() => self.close());
  });
  await dialog.getByRole("checkbox", { name: /^Derive/ }).click();
  await expect(dialog).toContainText("The import's worker stopped");
  await confirmImport(app, "block.scene.json");
  await expect(statusBar(page)).toContainText("5 placements");
});
