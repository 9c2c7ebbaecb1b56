import { keepRows, NO_ROWS, type Rows, subtractRows } from "../scene/rows.ts";
import type { Drawer } from "./drawer.ts";

const ROWS_PER_BUCKET = 8;

/** The rank from 0 of each of `rows` in draw order, in step with them. */
export function ranksInDrawOrder(rows: Rows, drawer: Drawer): Uint32Array {
  const units = drawer.units(rows);
  // Units are uniform, so a counting sort spreads them evenly, and leaves only small buckets to sort.
  const buckets = Math.ceil(rows.length / ROWS_PER_BUCKET);
  const bucketOf = (position: number): number => Math.floor(units[position] * buckets);
  const next = new Uint32Array(buckets + 1);
  for (let i = 0; i < rows.length; i++) next[bucketOf(i) + 1]++;
  for (let bucket = 1; bucket <= buckets; bucket++) next[bucket] += next[bucket - 1];
  const order = new Uint32Array(rows.length);
  for (let i = 0; i < rows.length; i++) order[next[bucketOf(i)]++] = i;

  const inDrawOrder = (a: number, b: number): number => units[a] - units[b] || drawer.breakTie(rows[a], rows[b]);
  for (let bucket = 0; bucket < buckets; bucket++)
    order.subarray(next[bucket - 1] ?? 0, next[bucket]).sort(inDrawOrder);
  const ranks = new Uint32Array(rows.length);
  for (let rank = 0; rank < order.length; rank++) ranks[order[rank]] = rank;
  return ranks;
}

function lastInDrawOrder(rows: Rows, count: number, drawer: Drawer): Rows {
  const ranks = ranksInDrawOrder(rows, drawer);
  return keepRows(rows, (_, position) => ranks[position] >= rows.length - count);
}

/** About `share × n` of n rows draw under `share`, give or take the square root of that. A miss only costs time. */
const MARGIN_IN_DEVIATIONS = 4;

/** The first `limit` of `rows` in draw order, as a set. Only the few rows near the cut are ever sorted. */
export function firstInDrawOrder(rows: Rows, limit: number, drawer: Drawer): Rows {
  if (limit >= rows.length) return rows;
  if (limit === 0) return NO_ROWS;
  const margin = MARGIN_IN_DEVIATIONS * Math.sqrt(limit);
  const likely = drawer.rowsBelow(rows, (limit + margin) / rows.length);
  const candidates = likely.length >= limit ? likely : rows;
  const nearlyCertain = drawer.rowsBelow(candidates, (limit - margin) / rows.length);
  const certain = nearlyCertain.length <= limit ? nearlyCertain : NO_ROWS;
  const doubtful = subtractRows(candidates, certain);
  const losers = lastInDrawOrder(doubtful, candidates.length - limit, drawer);
  return subtractRows(candidates, losers);
}
