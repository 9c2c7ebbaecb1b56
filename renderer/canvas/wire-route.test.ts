import fc from "fast-check";
import { expect, test } from "vitest";
import { pointOnWire, wireDistance, wirePath } from "./wire-route.ts";

const node = (x, y) => ({ x, y, width: 200, height: 100 });

test("a node is on a wire only where the curve crosses it", () => {
  const [from, to] = [
    { x: 0, y: 0 },
    { x: 1000, y: 600 },
  ];
  expect(wireDistance(from, to, node(400, 250))).toBe(0);
  expect(wireDistance(from, to, node(800, 0))).toBeUndefined();
});

test("a wire back to the next row runs between the rows", () => {
  const { y } = pointOnWire({ x: 700, y: 44 }, { x: 0, y: 165 + 44 }, 0.5);
  expect(y).toBeGreaterThan(120);
  expect(y).toBeLessThan(165);
});

test("any two ports give a path of numbers", () => {
  const point = fc.record({ x: fc.integer({ min: -200, max: 200 }), y: fc.integer({ min: -200, max: 200 }) });
  fc.assert(fc.property(point, point, (from, to) => /^[MCLQ\d.,e -]+$/.test(wirePath(from, to))));
});
