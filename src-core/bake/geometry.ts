import { type Rotation, rotate, toQuaternion, type Vector } from "../math/transform.ts";

/** An upright box: the least x, y and z, then the greatest. */
export type Bounds = [number, number, number, number, number, number];

export interface Sphere extends Vector {
  radius: number;
}

export interface Axes {
  forward: Vector;
  right: Vector;
  up: Vector;
}

export const UP: Vector = { x: 0, y: 0, z: 1 };

export function dot(a: Vector, b: Vector): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function minus(a: Vector, b: Vector): Vector {
  return { x: a.x - b.x, y: a.y - b.y, z: a.z - b.z };
}

export function along(from: Vector, direction: Vector, distance: number): Vector {
  return { x: from.x + direction.x * distance, y: from.y + direction.y * distance, z: from.z + direction.z * distance };
}

export function scaled({ x, y, z }: Vector, factor: number): Vector {
  return { x: x * factor, y: y * factor, z: z * factor };
}

export function axesOf(rotation: Rotation): Axes {
  const turn = toQuaternion(rotation);
  return {
    forward: rotate(turn, { x: 1, y: 0, z: 0 }),
    right: rotate(turn, { x: 0, y: 1, z: 0 }),
    up: rotate(turn, UP),
  };
}

export function boundsAround({ x, y, z }: Vector, reach: number): Bounds {
  return [x - reach, y - reach, z - reach, x + reach, y + reach, z + reach];
}

export function union(a: Bounds, b: Bounds): Bounds {
  const { min, max } = Math;
  return [min(a[0], b[0]), min(a[1], b[1]), min(a[2], b[2]), max(a[3], b[3]), max(a[4], b[4]), max(a[5], b[5])];
}

export function intersection(a: Bounds, b: Bounds): Bounds {
  const { min, max } = Math;
  return [max(a[0], b[0]), max(a[1], b[1]), max(a[2], b[2]), min(a[3], b[3]), min(a[4], b[4]), min(a[5], b[5])];
}

export function touches(a: Bounds, b: Bounds): boolean {
  return a[0] <= b[3] && b[0] <= a[3] && a[1] <= b[4] && b[1] <= a[4] && a[2] <= b[5] && b[2] <= a[5];
}
