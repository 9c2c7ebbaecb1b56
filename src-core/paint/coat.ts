import { perScene } from "../scene/per-scene.ts";
import { hasRow, type Rows, rowsOfSources } from "../scene/rows.ts";
import type { Scene, Source } from "../scene/scene.ts";
import type { Packed } from "./colour.ts";

/**
 * A colour for each of some placements. It is worked out when asked for, so that after an edit the preview does
 * nothing for a placement that it does not draw. In a list, later coats cover earlier ones.
 */
export interface Coat {
  readonly rows: Rows;
  colourAt(row: number): Packed;
}

export function plainCoat(rows: Rows, colour: Packed): Coat {
  return { rows, colourAt: () => colour };
}

export function colourUnder(coats: readonly Coat[], row: number): Packed {
  for (let i = coats.length - 1; i >= 0; i--) {
    const { rows } = coats[i];
    const within = row >= rows[0] && row <= rows[rows.length - 1];
    const colour = within && hasRow(rows, row) ? coats[i].colourAt(row) : 0;
    if (colour !== 0) return colour;
  }
  return 0;
}

const everyRowOf = perScene((scene) => rowsOfSources(scene.sources));

export function rowsOfSource(scene: Scene, { start, end }: Source): Rows {
  return everyRowOf(scene).subarray(start, end);
}
