import { STOREY } from "../../generator/meshes.ts";
import { type Element, tagOf } from "./parse-osm.ts";

export const USUAL_FLOORS = 2;
const MOST_FLOORS = 200;
const LOW_BUILDINGS = ["garage", "garages", "shed", "roof", "kiosk", "hut", "carport", "service", "bungalow"];
const LEVELS = /^\d+([.,]\d+)?(\s*[-–;]\s*\d+([.,]\d+)?)*$/;

export interface Floors {
  floors: number;
  /** How far the map's own word was taken. */
  basis: "levels" | "adjusted" | "assumed";
}

/** Half a level has no row of windows, so `4.5` gives 4; of several, as in `3;5`, the highest is the roof. */
export function floorsOf(building: Element): Floors {
  const text = tagOf(building, "building:levels") ?? "";
  if (LEVELS.test(text)) {
    const highest = text.split(/[-–;]/).reduce((most, part) => Math.max(most, Number(part.replace(",", "."))), 0);
    const floors = Math.max(1, Math.floor(highest));
    if (floors <= MOST_FLOORS) return { floors, basis: Number(text) === floors ? "levels" : "adjusted" };
  }
  const metres = Number(/^(\d+(?:\.\d+)?)\s*m?$/.exec(tagOf(building, "height") ?? "")?.[1]);
  const byHeight = Math.max(1, Math.floor((metres * 100) / STOREY));
  const byKind = LOW_BUILDINGS.includes(tagOf(building, "building") ?? "") ? 1 : USUAL_FLOORS;
  return { floors: byHeight <= MOST_FLOORS ? byHeight : byKind, basis: text ? "adjusted" : "assumed" };
}

/** What `1-10;12;14a` lists; nothing if any part of it is unclear. */
export function flatsOf(text: string): { first: number; count: number } | undefined {
  let first = Infinity;
  let count = 0;
  for (const part of text.split(/[;,]/).filter((item) => item.trim())) {
    const [, from, to = from] = /^(\d{1,6})(?:\s*[-–—]\s*(\d{1,6})|\p{L})?$/u.exec(part.trim()) ?? [];
    if (!(Number(to) >= Number(from))) return undefined;
    first = Math.min(first, Number(from));
    count += Number(to) - Number(from) + 1;
  }
  return count > 0 ? { first, count } : undefined;
}
