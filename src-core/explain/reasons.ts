import { PURPOSE } from "../draw/draw.ts";
import { ranksInDrawOrder } from "../draw/draw-order.ts";
import { Drawer } from "../draw/drawer.ts";
import type { Selection } from "../evaluate/evaluation.ts";
import { asksNothing, conditionTest } from "../evaluate/selections/filter.ts";
import { distanceTo } from "../evaluate/selections/near.ts";
import { roundedDistance } from "../math/transform.ts";
import type { Condition, SelectionOf } from "../rule/rule.ts";
import { keepRows, positionOf, type Rows, rowsWithin } from "../scene/rows.ts";
import { type Scene, sourceOf } from "../scene/scene.ts";
import { formatCount, formatNumber, quote } from "../text/format.ts";
import { compareBytes } from "../text/order.ts";

/** A placement as it reaches a selection, and whether it was kept. */
export interface Arrival {
  scene: Scene;
  row: number;
  input: Selection;
  kept: boolean;
}

function fieldText({ scene, row }: Arrival, field: string): string {
  const value = scene.fields.get(field)?.valueAt(row);
  if (value === undefined) return `no ${field}`;
  return `${field} ${typeof value === "string" ? quote(value) : value}`;
}

function demandOf({ values, min, max }: Condition): string {
  const demands: string[] = [];
  if (values.length > 0) demands.push(values.slice(0, 6).map(quote).join(" or ") + (values.length > 6 ? " or …" : ""));
  if (min !== undefined && max !== undefined) demands.push(`a number from ${min} to ${max}`);
  else if (min !== undefined) demands.push(`${min} or more`);
  else if (max !== undefined) demands.push(`${max} or less`);
  return demands.join(", and ");
}

export function filterReason(arrival: Arrival, { where }: SelectionOf<"filter">): string {
  const asked = where.filter((condition) => !asksNothing(condition));
  if (arrival.kept) return asked.map(({ field }) => fieldText(arrival, field)).join(", ") || "it has no conditions";
  return asked
    .filter((condition) => !conditionTest(arrival.scene, condition)(arrival.row))
    .map((condition) => `${fieldText(arrival, condition.field)}, needs ${demandOf(condition)}`)
    .join("; ");
}

/** Two places, or as many more as it takes for the rounded draw to lie on its true side of the threshold. */
function drawText(unit: number, threshold: number): string {
  let decimals = 2;
  const misleads = (shown: number): boolean => shown === threshold || shown < threshold !== unit < threshold;
  while (decimals < 16 && misleads(Number(unit.toFixed(decimals)))) decimals++;
  return unit.toFixed(decimals);
}

export function probabilityReason({ scene, row, input }: Arrival, entry: SelectionOf<"probability">): string {
  const unit = new Drawer(scene, input.mode, PURPOSE.probability, entry.seed).unit(row);
  return `drew ${drawText(unit, entry.probability)}, needs under ${entry.probability}`;
}

function rankInDrawOrder({ scene, row, input }: Arrival, among: Rows, seed: number): number {
  return ranksInDrawOrder(among, new Drawer(scene, input.mode, PURPOSE.priority, seed))[positionOf(among, row)];
}

function rankInInstanceOrder({ scene, row, input }: Arrival): number {
  const own = sourceOf(scene, row);
  const earlier = input.sources.filter(({ name }) => compareBytes(name, own.name) < 0);
  return earlier.reduce(
    (sum, source) => sum + rowsWithin(input.rows, source).length,
    positionOf(rowsWithin(input.rows, own), row),
  );
}

/** Ranks are told from 1, so that rank 200 is the last that a cap of 200 keeps. */
export function capReason(arrival: Arrival, { limit, seed }: SelectionOf<"cap">): string {
  const { mode, rows } = arrival.input;
  const rank = mode === "instanceOrder" ? rankInInstanceOrder(arrival) : rankInDrawOrder(arrival, rows, seed);
  return `rank ${formatCount(rank + 1)}, cap ${formatCount(limit)}`;
}

export function nearReason(arrival: Arrival, { location, radius, limit }: SelectionOf<"near">): string {
  const { scene, row, input } = arrival;
  const distance = distanceTo(scene, row, location);
  const away = `${formatNumber(distance / 100, 2)} cm away${radius === undefined ? "" : `, radius ${radius} cm`}`;
  if (limit === undefined || (radius !== undefined && distance > roundedDistance(radius))) return away;
  const nearer = keepRows(input.rows, (other) => distanceTo(scene, other, location) < distance);
  const tied = keepRows(input.rows, (other) => distanceTo(scene, other, location) === distance);
  return `${away}; rank ${formatCount(nearer.length + rankInDrawOrder(arrival, tied, 0) + 1)}, limit ${formatCount(limit)}`;
}

export function pickReason({ scene, row, kept }: Arrival, { keys }: SelectionOf<"pick">): string {
  if (kept) return "its key is picked";
  return keys.includes(scene.keys[row]) ? "its key is picked, but several placements have it" : "its key is not picked";
}

export function patternReason(arrival: Arrival): string {
  const { scene, row, kept } = arrival;
  const cell = `${fieldText(arrival, "floor")}, ${fieldText(arrival, "column")}`;
  const onGrid = ["floor", "column"].every((field) => typeof scene.fields.get(field)?.valueAt(row) === "number");
  if (!onGrid) return `${cell}, needs a number for both`;
  return `${cell} is ${kept ? "a" : "not a"} filled cell`;
}
