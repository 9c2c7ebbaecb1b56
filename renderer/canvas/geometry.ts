import type { Size } from "../../src-core/graph/graph.ts";
import type { Vector2 } from "../../src-core/math/transform.ts";

export type Box = Vector2 & Size;

/** The room left between nodes that the editor places. */
export const GAP = 48;
/** How far a node's first ports are below its top. */
export const PORT_DROP = 44;
/** The pixels left between nodes and the edge of the canvas. */
export const MARGIN = 16;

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

/** The nearest place for a box within `room`, and to the left of any of `covers` that would hide it, if it fits there. */
export function spotInView(box: Box, room: Size, covers: readonly Box[]): Vector2 {
  const fitted = (start: number, length: number, most: number): number =>
    Math.max(Math.min(MARGIN, (most - length) / 2), Math.min(start, most - MARGIN - length));
  const spot = encloses({ ...room, x: 0, y: 0 }, box)
    ? { ...box }
    : { ...box, x: fitted(box.x, box.width, room.width), y: fitted(box.y, box.height, room.height) };
  for (const cover of covers) {
    const x = cover.x - MARGIN - spot.width;
    if (overlaps(spot, cover) && x >= 0) spot.x = x;
  }
  return { x: spot.x, y: spot.y };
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
