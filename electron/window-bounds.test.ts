import { expect, test } from "vitest";
import { fitBounds } from "./window-bounds.ts";

const laptop = { x: 0, y: 0, width: 1280, height: 720 };
const monitor = { x: 1280, y: 0, width: 2560, height: 1440 };
const saved = { x: 1500, y: 100, width: 2000, height: 1200 };

test("a window opens where it was", () => {
  expect(fitBounds(saved, [laptop, monitor])).toEqual(saved);
});

test("a window whose screen is gone, or that hangs over an edge, comes back into view", () => {
  expect(fitBounds(saved, [laptop])).toEqual(laptop);
  expect(fitBounds({ x: 900, y: -50, width: 1000, height: 600 }, [laptop])).toMatchObject({ x: 280, y: 0 });
});

test("the first window is in the middle of the main screen", () => {
  expect(fitBounds(undefined, [monitor, laptop])).toEqual({ x: 1760, y: 240, width: 1600, height: 960 });
});
