import type { Building } from "../../facade/layout.ts";
import type { Painting } from "../painting.ts";

/** Under this many pixels a metre, buildings are too small for their outlines to matter, and too many. */
const LEAST_SCALE = 0.35 / 100;

export function showsFootprints({ viewport }: Painting): boolean {
  return viewport.scale >= LEAST_SCALE;
}

export function paintFootprint({ context, pen }: Painting, { footprint }: Building, fill: string, edge?: string): void {
  context.beginPath();
  for (const ring of footprint) {
    pen.trace(ring);
    context.closePath();
  }
  context.fillStyle = fill;
  context.fill("evenodd");
  if (!edge) return;
  context.strokeStyle = edge;
  context.stroke();
}
