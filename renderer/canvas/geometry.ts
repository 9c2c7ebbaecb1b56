import type { Size } from "../../src-core/graph/graph.ts";
import type { Vector2 } from "../../src-core/math/transform.ts";

export type Box = Vector2 & Size;

/** The room left between nodes that the editor places. */
export const GAP = 48;

export function centreOf({ x, y, width, height }: Box): Vector2 {
  return { x: x + width / 2, y: y + height / 2 };
}

export function boxAround(boxes: readonly Box[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function pointBox(point: Vector2): Box {
  return { ...point, width: 0, height: 0 };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function encloses(outer: Box, inner: Box): boolean {
  const fitsAcross = inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width;
  return fitsAcross && inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

/** Where `wanted` is, or else the first place along `axis` where it covers none of `taken`. */
export function freeSpot(wanted: Box, taken: readonly Box[], axis: "x" | "y"): Vector2 {
  const box = { ...wanted };
  for (const other of taken.toSorted((a, b) => a[axis] - b[axis])) {
    if (overlaps(box, other)) box[axis] = other[axis] + (axis === "x" ? other.width : other.height) + GAP;
  }
  return { x: Math.round(box.x), y: Math.round(box.y) };
}

/** The nearest of `others` in a direction, preferring what lies straight ahead. */
export function neighbour<Item extends Box>(from: Box, direction: Vector2, others: readonly Item[]): Item | undefined {
  let best: { item: Item; cost: number } | undefined;
  for (const item of others) {
    const [dx, dy] = [item.x - from.x, item.y - from.y];
    const ahead = dx * direction.x + dy * direction.y;
    const aside = Math.abs(dx * direction.y - dy * direction.x);
    const cost = ahead + 3 * aside;
    if (ahead > 0 && cost < (best?.cost ?? Infinity)) best = { item, cost };
  }
  return best?.item;
}

/** How far a wire runs straight out of a port before it turns. */
function reach(from: Vector2, to: Vector2): number {
  const across = to.x - from.x;
  const needed = across >= 0 ? Math.abs(to.y - from.y) / 4 : 60 - across / 4;
  return Math.max(across / 2, Math.min(needed, 180));
}

export function wirePath(from: Vector2, to: Vector2): string {
  const bend = reach(from, to);
  return `M${from.x},${from.y} C${from.x + bend},${from.y} ${to.x - bend},${to.y} ${to.x},${to.y}`;
}

const SAMPLES = 48;

/** How near the wire that `wirePath` draws comes to the middle of a box, if it crosses the box at all. */
export function wireDistance(from: Vector2, to: Vector2, box: Box): number | undefined {
  if (Math.max(from.y, to.y) < box.y || Math.min(from.y, to.y) > box.y + box.height) return undefined;
  const bend = reach(from, to);
  const middle = centreOf(box);
  let nearest: number | undefined;
  for (let sample = 0; sample <= SAMPLES; sample++) {
    const t = sample / SAMPLES;
    const eased = t * t * (3 - 2 * t);
    const x = from.x + (to.x - from.x) * eased + 3 * bend * t * (1 - t) * (1 - 2 * t);
    const y = from.y + (to.y - from.y) * eased;
    if (!encloses(box, pointBox({ x, y }))) continue;
    nearest = Math.min(nearest ?? Infinity, Math.hypot(x - middle.x, y - middle.y));
  }
  return nearest;
}
