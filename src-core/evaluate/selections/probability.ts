import type { Drawer } from "../../draw/drawer.ts";
import { type Rows, scratchRows } from "../../scene/rows.ts";

/** Draws are compared by their top 30 bits, so that a subtraction's sign bit is the answer. */
const COMPARED_RANGE = 2 ** 30;

export function rowsByChance(rows: Rows, probability: number, drawer: Drawer): Rows {
  const highs = drawer.knownHighs();
  const threshold = Math.floor(probability * COMPARED_RANGE) | 0;
  const kept = scratchRows(rows.length);
  let count = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    if (highs[row] === 0) drawer.drawHigh(highs, row);
    const margin = ((highs[row] >>> 2) - threshold) | 0;
    // No branch on the outcome: the processor would guess it wrong.
    kept[count] = row;
    count += margin >>> 31;
    if (margin === 0 && drawer.unit(row) < probability) count++;
  }
  return kept.slice(0, count);
}
