import type { App } from "./app.ts";
import { Canvas } from "./canvas.ts";
import { settled } from "./editor.ts";

const FILE = "canvas.graph.json";

/** A node of a graph's file. `from` is the node that feeds its input `in`. */
export function fileNode(id: string, type: string, [x, y]: number[], from?: string, values?: object) {
  const wires = from === undefined ? undefined : [{ from, output: "out", to: id, input: "in" }];
  return { [id]: { type, position: { x, y }, order: x + y, values, wires } };
}

/** Source → Probability → Light. */
export const CHAIN = {
  ...fileNode("source", "source", [0, 0], undefined, { source: "Window" }),
  ...fileNode("chance", "probability", [300, 0], "source", { probability: 0.5 }),
  ...fileNode("light", "light", [700, 0], "chance"),
};

/** Opens a graph on a wall of 100 windows. */
export async function openGraph(app: App, nodes: object): Promise<Canvas> {
  const placements = Array.from({ length: 100 }, (_, index) => ({
    key: `w${index}`,
    location: { x: 0, y: (index % 10) * 200, z: Math.floor(index / 10) * 300 },
  }));
  app.write("wall.scene.json", { format: "lamplighter.scene", version: 1, sources: [{ name: "Window", placements }] });
  app.write(FILE, { format: "lamplighter.graph", version: 1, scene: "wall.scene.json", nodes });
  const page = await app.launch(FILE);
  await app.resize(1600, 1000);
  const canvas = new Canvas(page);
  await canvas.nodes.first().waitFor();
  await settled(page);
  await canvas.press("Home");
  return canvas;
}

/** Saves the graph that `openGraph` opened, and gives its text. */
export async function saveGraph(app: App): Promise<string> {
  await app.menu("file.save");
  await app.page.waitForFunction(() => true);
  await expectSaved(app);
  return app.read(FILE);
}
