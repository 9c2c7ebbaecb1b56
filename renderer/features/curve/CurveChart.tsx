import type { ReactNode } from "react";
import { type CurvePoint, curveAt } from "../../../src-core/evaluate/values/curve.ts";
import { useRunState } from "../../stores/run-state.ts";
import { toChart, type ValueRange } from "./points.ts";

function Now(): ReactNode {
  const x = useRunState(({ state }) => ((((state.hour % 24) + 24) % 24) / 24) * 100);
  return <line className="curve-now" x1={x} x2={x} y1={0} y2={100} />;
}

/** A day's curve, with a line at the preview's hour. */
export function CurveChart({ points, range }: { points: readonly CurvePoint[]; range: ValueRange }): ReactNode {
  const midnight = curveAt(points, 0);
  const line = [{ hour: 0, value: midnight }, ...points, { hour: 24, value: midnight }]
    .map((point) => toChart(point, range))
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");
  const zero = toChart({ hour: 0, value: 0 }, range).y;
  return (
    <svg className="curve-chart" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path className="curve-grid" d="M25 0V100M50 0V100M75 0V100" />
      <polygon className="curve-area" points={`0,${zero} ${line} 100,${zero}`} />
      <polyline className="curve-line" points={line} />
      <Now />
    </svg>
  );
}
