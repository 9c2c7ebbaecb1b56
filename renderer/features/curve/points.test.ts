import { expect, test } from "vitest";
import { addPoint, fromChart, hourAfter, movePoint } from "./points.ts";

const points = [
  { hour: 6, value: 0 },
  { hour: 18, value: 1 },
];

test("a point stops short of its neighbours and of midnight", () => {
  expect(movePoint(points, 0, { hour: 20, value: 2 })[0]).toEqual({ hour: 17.99, value: 2 });
  expect(movePoint(points, 0, { hour: -1, value: 0 })[0].hour).toBe(0);
  expect(movePoint(points, 1, { hour: 24, value: 0 })[1].hour).toBe(23.99);
});

test("a new point lies on the curve, round midnight too", () => {
  expect(addPoint(points, hourAfter(points, 0))).toEqual([[points[0], { hour: 12, value: 0.5 }, points[1]], 1]);
  expect(addPoint(points, hourAfter(points, 1))).toEqual([[{ hour: 0, value: 0.5 }, ...points], 0]);
});

test("the pointer snaps to quarter hours, and stays in the chart", () => {
  expect(fromChart(51, 33.3, { low: 0, high: 1 })).toEqual({ hour: 12.25, value: 0.67 });
  expect(fromChart(140, -20, { low: 0, high: 6500 })).toEqual({ hour: 23.75, value: 6500 });
});
