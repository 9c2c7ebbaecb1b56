import { lowerBound, type Rows, scratchRows } from "../scene/rows.ts";
import type { Drawer } from "./drawer.ts";

// Draws are uniform, so their top bits spread rows evenly over buckets, and only a bucket ever needs sorting.
const BUCKET_SHIFT = 19;
const BUCKETS = 2 ** (32 - BUCKET_SHIFT);

function bucketSizes(rows: Rows, drawer: Drawer): Uint32Array {
  const highs = drawer.knownHighs();
  const sizes = new Uint32Array(BUCKETS);
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    if (highs[row] === 0) drawer.drawHigh(highs, row);
    sizes[highs[row] >>> BUCKET_SHIFT]++;
  }
  return sizes;
}

/** The rows in buckets before `lastBucket` or in it, and apart, those in it. */
function rowsUpToBucket(rows: Rows, highs: Uint32Array, lastBucket: number): { candidates: Rows; last: number[] } {
  const kept = scratchRows(rows.length);
  const last: number[] = [];
  let count = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const beyond = (highs[row] >>> BUCKET_SHIFT) - lastBucket;
    // No branch on the outcome: the processor would guess it wrong.
    kept[count] = row;
    count += (beyond - 1) >>> 31;
    if (beyond === 0) last.push(row);
  }
  return { candidates: kept.subarray(0, count), last };
}

/** The first `limit` of `rows` in draw order, as a set. */
export function firstInDrawOrder(rows: Rows, limit: number, drawer: Drawer): Rows {
  if (limit >= rows.length) return rows;
  const sizes = bucketSizes(rows, drawer);
  let lastBucket = 0;
  let room = limit;
  while (sizes[lastBucket] < room) room -= sizes[lastBucket++];
  const { candidates, last } = rowsUpToBucket(rows, drawer.knownHighs(), lastBucket);

  const first = new Uint32Array(limit);
  let from = 0;
  for (const [dropped, loser] of Uint32Array.from(last.sort(drawer.compare).slice(room)).sort().entries()) {
    const at = lowerBound(candidates, loser);
    first.set(candidates.subarray(from, at), from - dropped);
    from = at + 1;
  }
  first.set(candidates.subarray(from), limit - (candidates.length - from));
  return first;
}

/** The rank from 0 of each of `rows` in draw order, in step with them. */
export function ranksInDrawOrder(rows: Rows, drawer: Drawer): Uint32Array {
  const sizes = bucketSizes(rows, drawer);
  const highs = drawer.knownHighs();
  const next = new Uint32Array(BUCKETS);
  for (let bucket = 1; bucket < BUCKETS; bucket++) next[bucket] = next[bucket - 1] + sizes[bucket - 1];
  const order = new Uint32Array(rows.length);
  for (let i = 0; i < rows.length; i++) order[next[highs[rows[i]] >>> BUCKET_SHIFT]++] = i;
  const byDraw = (a: number, b: number): number => drawer.compare(rows[a], rows[b]);
  for (let bucket = 0; bucket < BUCKETS; bucket++) {
    if (sizes[bucket] > 1) order.subarray(next[bucket] - sizes[bucket], next[bucket]).sort(byDraw);
  }
  const ranks = new Uint32Array(rows.length);
  for (let rank = 0; rank < order.length; rank++) ranks[order[rank]] = rank;
  return ranks;
}
