import { readdirSync } from "node:fs";
import { expect, test } from "./support/app.ts";
import { notices, pane, runFromPalette, settled, statusBar } from "./support/editor.ts";
import { expectObjects, launchOnWall } from "./support/small-street.ts";

test("the first launch shows the lit street, and the start screen every example as a picture", async ({
  app,
  page,
}) => {
  await expect(statusBar(page)).toContainText(/street\.scene\.json.*· [1-9]\d* objects/);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByText("No file yet")).toBeVisible();

  await app.resize(1280, 720);
  const tabs = await page.getByRole("tablist", { name: "Panels" }).getByRole("tab").all();
  const boxes = await Promise.all(tabs.map((tab) => tab.boundingBox()));
  expect(new Set(boxes.map(({ y }) => y)).size, "rows of tabs").toBe(1);
  await expect(tabs.at(-1)).toBeInViewport({ ratio: 1 });

  await app.menu("start.show");
  const screen = page.getByRole("dialog", { name: "Lamplighter" });
  await expect(screen.getByRole("button", { name: "Import" })).toBeVisible();
  const pictures = screen.getByRole("list", { name: "Examples" }).locator("canvas");
  await expect(pictures).toHaveCount(readdirSync("graphs").filter((name) => name.endsWith(".graph.json")).length);
  for (const picture of await pictures.all()) {
    await picture.scrollIntoViewIfNeeded();
    await expect(picture).toHaveAttribute("data-painted", "true");
    const colours = await picture.evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    expect(colours).toBeGreaterThan(100);
  }

  await screen.getByRole("button", { name: /^Streetlights/ }).click();
  await expect(screen).toBeHidden();
  await expect.poll(() => app.title()).toBe("streetlights – Lamplighter");
  await settled(page);
  await expect(notices(page)).toBeEmpty();
});

test("a saved example takes its scene along, and replaces no file", async ({ app, page }) => {
  await settled(page);
  app.write("street.scene.json", "mine");
  await app.menu("file.save", { answer: "evening.graph.json" });
  await expect(notices(page)).toContainText("its own copy of the scene, street-2/street.scene.json");
  expect(JSON.parse(app.read("evening.graph.json")).scene).toBe("street-2/street.scene.json");
  expect(app.read("street.scene.json")).toBe("mine");

  // Loading the copied scene is a job, and one that begins closes the start screen.
  await settled(page);
  await app.menu("start.show");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Mill Lane/ })
    .click();
  await settled(page);
  await app.menu("file.save", { answer: "lane.graph.json" });
  await expect.poll(() => app.title()).toBe("lane – Lamplighter");
  await settled(page);
  expect(await statusBar(page).innerText()).toMatch(/No problems\s+mill-lane\.scene\.json/);
  expect(JSON.parse(app.read("lane.graph.json")).scene).toBe("mill-lane.scene.json");
  expect(readdirSync(app.folder)).toContain("stairwell-a.preset.json");
});

test("the keyboard reaches every pane and command, and panes, theme and files are remembered", async ({
  idleApp: app,
}) => {
  let page = await launchOnWall(app);
  await page.keyboard.press("ControlOrMeta+1");
  for (const title of ["Graph", "Preview", "Inspector", "Panels", "Graph"] as const) {
    await expect(pane(page, title).and(page.locator(":focus-within"))).toHaveCount(1);
    await page.keyboard.press("F6");
  }

  const width = async () => Math.round((await pane(page, "Preview").boundingBox()).width);
  const firstWidth = await width();
  await page.keyboard.press("ControlOrMeta+B");
  await expect.poll(width).toBe(await page.evaluate(() => innerWidth));
  await page.keyboard.press("ControlOrMeta+B");

  await page.keyboard.press("F1");
  await page.keyboard.type("redo");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" }).getByRole("term")).toHaveText(["Redo"]);
  await page.getByRole("button", { name: "Close dialog" }).click();

  await runFromPalette(page, "Light Theme");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await page.getByRole("separator", { name: "Width of the inspector and panels" }).press("ArrowLeft");
  await expect.poll(width).toBeLessThan(firstWidth);
  const narrower = await width();

  page = await app.relaunch();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await expect.poll(width).toBe(narrower);
  await page
    .getByRole("list", { name: "Recent files" })
    .getByRole("button", { name: /^wall\.graph\.json/ })
    .click();
  await expectObjects(page, 5);
  await app.menu("view.resetPanes");
  await expect.poll(width).toBe(firstWidth);
});
