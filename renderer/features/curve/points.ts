import { type CurvePoint, curveAt } from "../../../src-core/evaluate/values/curve.ts";

/** Points stay this many hours apart, so that their hours always rise. */
const LEAST_GAP = 0.01;

export interface ValueRange {
  low: number;
  high: number;
}

function hundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Always holds 0 and 1, so that a flat curve has a height to be drawn in. */
export function rangeOf(points: readonly CurvePoint[]): ValueRange {
  const values = points.map(({ value }) => value);
  return { low: Math.min(0, ...values), high: Math.max(1, ...values) };
}

/** The point stops short of its neighbours and of midnight. */
export function movePoint(points: readonly CurvePoint[], place: number, to: CurvePoint): CurvePoint[] {
  const earliest = place === 0 ? 0 : points[place - 1].hour + LEAST_GAP;
  const latest = (points[place + 1]?.hour ?? 24) - LEAST_GAP;
  const hour =
    earliest > latest ? points[place].hour : Number(Math.min(Math.max(to.hour, earliest), latest).toFixed(6));
  return points.with(place, { hour, value: to.value });
}

/** Gives the points, and the place of the one at that hour. Without a value, the point goes on the curve. */
export function addPoint(points: readonly CurvePoint[], at: number, value?: number): [CurvePoint[], number] {
  const hour = hundredths(at) % 24;
  const others = points.filter((point) => point.hour !== hour);
  const place = others.filter((point) => point.hour < hour).length;
  return [others.toSpliced(place, 0, { hour, value: value ?? hundredths(curveAt(points, hour)) }), place];
}

/** Half way from a point to the next, which for the last is the first, a day later. */
export function hourAfter(points: readonly CurvePoint[], place: number): number {
  return (points[place].hour + (points[place + 1]?.hour ?? points[0].hour + 24)) / 2;
}

/** Where a point is drawn, in percent of the chart. */
export function toChart({ hour, value }: CurvePoint, { low, high }: ValueRange): { x: number; y: number } {
  return { x: (hour / 24) * 100, y: ((high - value) / (high - low)) * 100 };
}

/** Snapped to quarter hours, and to about a hundredth of the range. */
export function fromChart(x: number, y: number, { low, high }: ValueRange): CurvePoint {
  const clamp = (percent: number): number => Math.min(Math.max(percent, 0), 100) / 100;
  const step = 10 ** (Math.floor(Math.log10(high - low)) - 2);
  const value = Math.round((high - clamp(y) * (high - low)) / step) * step;
  return { hour: Math.min(23.75, Math.round(clamp(x) * 96) / 4), value: Number(value.toPrecision(12)) };
}
