import type { ValueOf } from "../../rule/rule.ts";

export type CurvePoint = ValueOf<"curve">["points"][number];

const DAY = 24;

/** Linear between its points, and wrapping round midnight. */
export function curveAt(points: readonly CurvePoint[], hour: number): number {
  const time = hour - Math.floor(hour / DAY) * DAY;
  let next = 0;
  while (next < points.length && points[next].hour <= time) next++;
  const before = points[next === 0 ? points.length - 1 : next - 1];
  const after = points[next === points.length ? 0 : next];
  const from = next === 0 ? before.hour - DAY : before.hour;
  const to = next === points.length ? after.hour + DAY : after.hour;
  return before.value + (after.value - before.value) * ((time - from) / (to - from));
}

export function curveValues(entry: ValueOf<"curve">, hour: number, delays: Float64Array): Float64Array {
  const values = new Float64Array(delays.length);
  for (let i = 0; i < values.length; i++) values[i] = curveAt(entry.points, hour - entry.jitter * delays[i]);
  return values;
}
