import type { Vector2 } from "../math/transform.ts";

export const VIEWS = ["facade", "plan"] as const;

/**
 * Each view has a flat space in centimetres, with x to the right and y downwards. The facade view's is the sheet, on
 * which the elevations stand side by side; the plan's is the world's own X and Y.
 */
export type View = (typeof VIEWS)[number];

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Vector2, Size {}

/** The point of a view that is in the middle of the picture, and the zoom in pixels per centimetre. */
export interface Camera extends Vector2 {
  scale: number;
}

/** A camera and its picture's size. Screen coordinates are CSS pixels from the picture's top left corner. */
export interface Viewport extends Camera, Size {}

const MIN_SCALE = 1e-5;
const MAX_SCALE = 8;

export function clampScale(scale: number): number {
  return Math.min(MAX_SCALE, Math.max(MIN_SCALE, scale));
}

export function toScreen(viewport: Viewport, point: Vector2): Vector2 {
  return {
    x: (point.x - viewport.x) * viewport.scale + viewport.width / 2,
    y: (point.y - viewport.y) * viewport.scale + viewport.height / 2,
  };
}

export function fromScreen(viewport: Viewport, point: Vector2): Vector2 {
  return {
    x: (point.x - viewport.width / 2) / viewport.scale + viewport.x,
    y: (point.y - viewport.height / 2) / viewport.scale + viewport.y,
  };
}

export function rectToScreen(viewport: Viewport, rect: Rect): Rect {
  const { x, y } = toScreen(viewport, rect);
  return { x, y, width: rect.width * viewport.scale, height: rect.height * viewport.scale };
}

/** The part of the view that the picture shows. */
export function visibleRect(viewport: Viewport): Rect {
  const { x, y } = fromScreen(viewport, { x: 0, y: 0 });
  return { x, y, width: viewport.width / viewport.scale, height: viewport.height / viewport.scale };
}

/** The closest camera that shows all of a rectangle. */
export function cameraOn(rect: Rect, size: Size): Camera {
  const scale = Math.min(size.width / Math.max(rect.width, 1), size.height / Math.max(rect.height, 1));
  return { ...centreOf(rect), scale: clampScale(scale) };
}

export function centreOf(rect: Rect): Vector2 {
  return { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
}

export function rectBetween(a: Vector2, b: Vector2): Rect {
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
}

export function grow(rect: Rect, margin: number): Rect {
  return { x: rect.x - margin, y: rect.y - margin, width: rect.width + 2 * margin, height: rect.height + 2 * margin };
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}

/** How far a point is outside a rectangle; 0 within it. */
export function distanceToRect(rect: Rect, { x, y }: Vector2): number {
  return Math.hypot(
    Math.max(rect.x - x, 0, x - rect.x - rect.width),
    Math.max(rect.y - y, 0, y - rect.y - rect.height),
  );
}

/** The smallest rectangle round some points, of which there is at least one. */
export function rectAround(points: Iterable<Vector2>): Rect {
  const low = { x: Infinity, y: Infinity };
  const high = { x: -Infinity, y: -Infinity };
  for (const { x, y } of points) {
    low.x = Math.min(low.x, x);
    low.y = Math.min(low.y, y);
    high.x = Math.max(high.x, x);
    high.y = Math.max(high.y, y);
  }
  return rectBetween(low, high);
}

export function diagonalOf({ x, y, width, height }: Rect): Vector2[] {
  return [
    { x, y },
    { x: x + width, y: y + height },
  ];
}
