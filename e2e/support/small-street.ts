import { expect, type Page } from "@playwright/test";
import type { App } from "./app-driver.ts";
import { Canvas } from "./canvas.ts";
import { settled, statusBar } from "./editor.ts";

/** One wall of windows, ten to a floor. */
export function wallScene(windows: number, more: object = {}): object {
  const placements = Array.from({ length: windows }, (_, i) => ({
    key: `w${i}`,
    location: { y: -200 * (i % 10), z: 150 + 300 * Math.floor(i / 10) },
    fields: { group: "house", floor: Math.floor(i / 10), column: i % 10 },
  }));
  const sources = [{ name: "HISM_Window", size: { x: 10, y: 120, z: 150 }, placements }];
  return { format: "lamplighter.scene", version: 1, sources, ...more };
}

/** Source → Cap → Light, so the number of objects is the limit. */
export function cappedGraph(limit: number, scene = "wall.scene.json", source = "HISM_Window"): object {
  const fedBy = (from: string, to: string) => [{ from, output: "out", to, input: "in" }];
  const nodes = {
    windows: { type: "source", order: 1, position: { x: 0, y: 0 }, values: { source } },
    cap: { type: "cap", order: 2, position: { x: 300, y: 0 }, values: { limit }, wires: fedBy("windows", "cap") },
    light: { type: "light", order: 3, position: { x: 600, y: 0 }, wires: fedBy("cap", "light") },
  };
  return { format: "lamplighter.graph", version: 1, scene, nodes };
}

export async function expectObjects(page: Page, count: number): Promise<void> {
  await expect(statusBar(page)).toContainText(new RegExp(`· ${count} objects?(?![a-z])`));
  await settled(page);
}

/** Starts on `wall.graph.json`, which lights 5 of 40 windows. */
export async function launchOnWall(app: App): Promise<Page> {
  app.write("wall.scene.json", wallScene(40));
  app.write("wall.graph.json", cappedGraph(5));
  const page = await app.launch("wall.graph.json");
  await expectObjects(page, 5);
  return page;
}

export async function setLimit(page: Page, limit: number): Promise<void> {
  await new Canvas(page).set("cap", "Limit", String(limit));
  await expectObjects(page, limit);
}

export function savedLimit(app: App, name: string): number {
  return JSON.parse(app.read(name)).nodes.cap.values.limit;
}
