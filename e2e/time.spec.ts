import { expect, test } from "./support/app.ts";
import { Canvas, centre, setControl } from "./support/canvas.ts";
import { answer, notices, openPanel, pane, settled } from "./support/editor.ts";
import { openExample } from "./support/examples.ts";

const lampAt = (number) => ({ source: "HISM_StreetLamp", placement: `lantern-street:lamp:${number}` });

/** Drags the time slider's thumb to about an hour. */
async function scrubTo(page, hour) {
  const track = await page.locator(".time-bar .ui-slider").boundingBox();
  const thumb = await centre(page.getByRole("slider", { name: "Time of day" }));
  await new Canvas(page).drag(thumb, { x: track.x + (track.width * hour) / 24, y: thumb.y });
}

test("a district lights up as the day is scrubbed from afternoon to midnight", async ({ idleApp: app }) => {
  const { page, preview, canvas, inspector } = await openExample(app, "dusk-to-dawn");
  const litShareAt = async (hour) => {
    await scrubTo(page, hour);
    const { lit, dark } = await preview.windows();
    return lit.length / (lit.length + dark.length);
  };
  const sky = async () => (await preview.coloursIn([{ x: 300, y: 2, width: 200, height: 4 }]))[0];

  expect(await litShareAt(15)).toBe(0);
  const afternoonSky = await sky();
  const early = await litShareAt(18.5);
  const late = await litShareAt(22);
  expect(early).toBeGreaterThan(0.1);
  expect(late).toBeGreaterThan(early + 0.1);
  expect((await sky())[2]).toBeLessThan(afternoonSky[2] / 2);
  expect(await litShareAt(24)).toBeLessThan(late);
  await expect(page.locator(".time-clock")).toHaveText("00:00");
  await expect(canvas.count("near-player")).toHaveText(/→ 200$/);

  await test.step("a curve is edited by dragging its points, each drag one undo step", async () => {
    await canvas.select("evening");
    const point = inspector.getByRole("button", { name: "Point at 17:30: 1" });
    await point.scrollIntoViewIfNeeded();
    const from = await centre(point);
    await canvas.drag(from, { x: from.x, y: from.y + 48 });
    await expect(inspector.getByRole("button", { name: "Point at 17:30: 0.5" })).toBeVisible();
    await app.menu("edit.undo");
    await expect(point).toBeVisible();
    await point.press("Delete");
    await expect(inspector.getByRole("button", { name: /^Point at/ })).toHaveCount(7);
    await expect(canvas.node("evening")).toBeVisible();
  });

  await test.step("a Random node shows its histogram, and its key as a heat map", async () => {
    await canvas.select("rooms");
    const bars = inspector.getByRole("list", { name: "Histogram" }).getByRole("listitem");
    await expect(bars).toHaveText(Array(7).fill("718"));
    await inspector.getByRole("button", { name: "Show Room.Slice as a heat map" }).click();
    await expect(page.getByRole("figure", { name: /^Legend: .*Room\.Slice/ })).toBeVisible();
  });

  await test.step("a Near node's centre and radius are dragged in the plan", async () => {
    await canvas.select("near-player");
    await inspector.getByRole("button", { name: "Drag it in the plan" }).click();
    await preview.painted();
    const middle = await centre(page.getByRole("button", { name: /^Centre of Near/ }));
    const rim = await centre(page.getByRole("button", { name: /^Radius of Near/ }));
    await canvas.drag(rim, { x: middle.x + (rim.x - middle.x) / 4, y: rim.y });
    const radius = inspector.getByRole("spinbutton", { name: "Radius" });
    expect(Number(await radius.getAttribute("aria-valuenow"))).toBeCloseTo(1500, -2);
    await expect(canvas.count("near-player")).toHaveText(/→ \d\d?$/);
    await canvas.drag(middle, { x: middle.x + 60, y: middle.y });
    expect((await centre(page.getByRole("button", { name: /^Centre of Near/ }))).x).toBeCloseTo(middle.x + 60, -1);
  });
});

test("one named streetlamp is made to flicker, and overrides stay out of the rule", async ({ idleApp: app }) => {
  const { page, preview, canvas, inspector } = await openExample(app, "story-beat");
  await canvas.select("broken-lamp");
  await preview.reveal({ handle: lampAt(3) });
  await preview.press("k");
  await preview.click(lampAt(3));
  await expect(canvas.count("broken-lamp")).toHaveText(/→ 0$/);
  await preview.reveal({ handle: lampAt(2) });
  await preview.click(lampAt(2));
  await expect(canvas.count("broken-lamp")).toHaveText(/→ 1$/);
  await preview.press("Escape");
  await canvas.root.click({ position: { x: 5, y: 5 } });

  const coloursOverTime = async (lamp) => {
    await preview.reveal({ handle: lamp });
    await page.getByRole("slider", { name: "Time of day" }).press("Home");
    const colours = new Set();
    for (let step = 0; step < 4; step++) {
      await page.getByRole("slider", { name: "Time of day" }).press("ArrowRight");
      colours.add(String(await preview.colourOf(lamp)));
    }
    return colours.size;
  };
  expect(await coloursOverTime(lampAt(2))).toBeGreaterThan(2);
  expect(await coloursOverTime(lampAt(3))).toBe(1);

  await page.getByRole("button", { name: "Play time" }).click();
  await expect(page.locator(".time-clock")).not.toHaveText("00:20");
  await page.getByRole("button", { name: "Pause time" }).click();

  await test.step("an authored value is exported, and an override beats it but is not", async () => {
    await preview.click(lampAt(3));
    await setControl(inspector.getByLabel("Value to set"), 0);
    await inspector.getByRole("button", { name: "Author it" }).click();
    await expect(inspector).toContainText(
      "Dark: Lamp light is scaled to nothing: Visual.Intensity is 0, from Authored",
    );
    expect(await preview.isLit(lampAt(3))).toBe(false);

    await setControl(inspector.getByLabel("Value to set"), 0.875);
    await inspector.getByRole("button", { name: "Try as an override" }).click();
    await expect(pane(page, "Preview")).toContainText("1 run-time override: not part of the rule");
    expect(await preview.isLit(lampAt(3))).toBe(true);
    const why = await openPanel(page, "Why");
    await expect(why.getByRole("row")).toHaveText([/override0.875wins/, /Authored0/, /none/, /Default1/]);

    await app.menu("file.export", { answer: "beat.rule.json" });
    await expect(notices(page)).toContainText("beat.rule.json");
    expect(JSON.parse(app.read("beat.rule.json")).authored).toMatchObject([{ ...lampAt(3), value: 0 }]);
    expect(app.read("beat.rule.json")).not.toContain("0.875");
  });

  await test.step("overrides are saved and loaded as a state file", async () => {
    await app.menu("state.save", { answer: "try.state.json" });
    await expect(notices(page)).toContainText("try.state.json");
    await app.menu("state.clearOverrides");
    await expect(pane(page, "Preview")).not.toContainText("not part of the rule");
    await app.menu("state.load", { answer: "try.state.json" });
    await expect(pane(page, "Preview")).toContainText("1 run-time override");

    await page.getByRole("button", { name: /^Overrides/ }).click();
    await setControl(page.getByLabel("Source to override"), "HISM_Window");
    await setControl(page.getByLabel("Key to override"), "Visual.Intensity");
    await page.getByRole("button", { name: "Override the whole source" }).click();
    await expect(pane(page, "Preview")).toContainText("2 run-time overrides");
    await settled(page);
    await expect(canvas.count("screen-light")).toHaveText(/^1\b/);
  });

  await test.step("the next document begins without them", async () => {
    await page.keyboard.press("Escape");
    await app.menu("file.open", { answer: "streetlights.graph.json" });
    await answer(page, "Don't Save");
    await expect(canvas.node("broken-lamp")).toHaveCount(0);
    await expect(pane(page, "Preview")).not.toContainText("not part of the rule");
    await expect(page.locator(".time-clock")).toHaveText("19:30");
  });
});
