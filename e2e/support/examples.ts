import type { App } from "./app-driver.ts";
import { Canvas } from "./canvas.ts";
import { pane } from "./editor.ts";
import { Preview } from "./preview.ts";

export const windowAt = (placement: string) => ({ source: "HISM_Window", placement });

/** Starts on a writable copy of an example, and waits for its picture. */
export async function openExample(app: App, name: string) {
  app.copyExamples();
  const page = await app.launch(`${name}.graph.json`);
  const preview = new Preview(page);
  await preview.painted();
  return { page, preview, canvas: new Canvas(page), inspector: pane(page, "Inspector") };
}
