import type { Vector2 } from "../math/transform.ts";
import type { FieldValue } from "../scene/field-column.ts";

export type Fields = Readonly<Record<string, FieldValue>>;

/** A closed outline, in either direction, whose first point is not repeated. */
export interface Ring {
  points: Vector2[];
  courtyard: boolean;
}

export interface Entrance {
  key: string;
  /** On or near a wall. */
  at: Vector2;
  fields: Fields;
}

export interface Building {
  group: string;
  rings: Ring[];
  floors: number;
  /** The least distance between two columns of windows. */
  bayWidth: number;
  entrances: Entrance[];
  /** A point of its street, towards which its number plate looks. */
  front?: Vector2;
  /** What all of its placements carry, beside `group`. */
  fields: Fields;
}

export interface Lamp {
  key: string;
  at: Vector2;
  yaw: number;
  fields: Fields;
}

/** A city in plan, which the generator invents and a map describes. */
export interface City {
  buildings: Building[];
  lamps: Lamp[];
  streets: { name: string; path: Vector2[] }[];
}
