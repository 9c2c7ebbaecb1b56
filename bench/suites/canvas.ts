import type { Page } from "@playwright/test";
import { App } from "../../e2e/support/app-driver.ts";
import { centre } from "../../e2e/support/canvas.ts";
import { manyNodes, openGraph, renderedDuring } from "../../e2e/support/canvas-graphs.ts";
import setUp from "../../e2e/support/global-setup.ts";
import { median } from "../suite.ts";

const DRAGGED = "n7";
const FRAMES = 40;
const ROUNDS = 5;

interface Drag {
  /** From one frame to the next, which is never less than the display's refresh. */
  frameMs: number;
  /** What the page's main thread works for a frame: script, style, layout and paint. */
  workMs: number;
  othersRendered: number;
}

/** Moves the held pointer round a circle. Each move waits for the frame that handles it. */
async function circle(page: Page, { x, y }: { x: number; y: number }): Promise<Omit<Drag, "othersRendered">> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const threadSeconds = async (): Promise<number> =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")?.value ??
    Number.NaN;
  const [worked, started] = [await threadSeconds(), performance.now()];
  for (let frame = 0; frame < FRAMES; frame++) {
    const angle = (2 * Math.PI * frame) / FRAMES;
    await page.mouse.move(x + 40 * Math.cos(angle), y + 40 * Math.sin(angle));
  }
  const frameMs = (performance.now() - started) / FRAMES;
  const workMs = (1000 * ((await threadSeconds()) - worked)) / FRAMES;
  await session.detach();
  return { frameMs, workMs };
}

async function dragAmong(count: number): Promise<Drag> {
  const app = new App();
  try {
    const canvas = await openGraph(app, manyNodes(count));
    const start = await centre(canvas.handle(DRAGGED));
    const middle = await centre(canvas.root);
    const rounds: Omit<Drag, "othersRendered">[] = [];
    const rendered = await renderedDuring(canvas.page, async () => {
      await canvas.drag(start, middle, { hold: true });
      await circle(canvas.page, middle);
      for (let round = 0; round < ROUNDS; round++) rounds.push(await circle(canvas.page, middle));
      await canvas.page.mouse.up();
    });
    if (!rendered.includes(DRAGGED) || (await canvas.nodes.count()) !== count) {
      throw new Error("The node was not dragged with all the others in view");
    }
    return {
      frameMs: median(rounds.map(({ frameMs }) => frameMs)),
      workMs: median(rounds.map(({ workMs }) => workMs)),
      othersRendered: rendered.length - 1,
    };
  } finally {
    await app.dispose();
  }
}

/** Dragging one node in the real app, among 20 and among 500, with all of them in view. */
export default async function canvasSuite(): Promise<Record<string, number>> {
  const cleanUp = await setUp();
  try {
    const [few, many] = [await dragAmong(20), await dragAmong(500)];
    return {
      drag20FrameMs: few.frameMs,
      drag500FrameMs: many.frameMs,
      dragFrameRatio: many.frameMs / few.frameMs,
      drag20WorkMs: few.workMs,
      drag500WorkMs: many.workMs,
      dragWorkRatio: many.workMs / few.workMs,
      drag500OthersRendered: many.othersRendered,
    };
  } finally {
    cleanUp();
  }
}
