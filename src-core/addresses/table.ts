import Papa from "papaparse";
import { SEGMENT_TYPES } from "../rule/address-entries.ts";
import { handleOf } from "../scene/scene.ts";
import { formatCount } from "../text/format.ts";
import { Coordinates, labelOf } from "./coordinate.ts";
import { type Directory, MOST_APARTMENTS } from "./directory.ts";
import { lineageOf, type Place } from "./place.ts";
import { buildingProblem, rangeOf, whyNoNumber, whyNoRange } from "./wording.ts";

const COLUMNS = [
  ...["id", "type", "address", ...SEGMENT_TYPES, "building_code", "seed", "group"],
  ...["entrance_source", "entrance_key", "apartment_count", "door_key", "room_key", "problem"],
];

/** Without it, Excel reads UTF-8 in the system's code page. */
const BYTE_ORDER_MARK = "\uFEFF";
const NEW_LINE = "\r\n";

/** Text that starts with a letter is left alone by a spreadsheet, unless it reads as a date or a truth value. */
const CONVERTED = /^(?:\P{L}|(?:true|false)$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s\d,./-]+$)/iu;

type Cell = string | number | null | undefined;

/** An apostrophe keeps a spreadsheet from running `=1+1`, and from making 35 of `035` or a date of `035/001`. */
export function asSpreadsheetText(text: string): string {
  return CONVERTED.test(text) ? `'${text}` : text;
}

function line(cells: readonly Cell[]): string {
  const safe = cells.map((cell) => (typeof cell === "string" ? asSpreadsheetText(cell) : cell));
  return Papa.unparse([safe], { quotes: (cell: unknown) => typeof cell === "string" }) + NEW_LINE;
}

function problemOf(directory: Directory, place: Place): string | undefined {
  const { scene, addresses } = directory.evaluation;
  const { entrance } = place;
  if (place.type === "building") {
    const building = directory.numberingOf(place);
    if (!place.segment) return whyNoNumber(building);
    return building?.problems.map((code) => buildingProblem(code).text).join("; ") || undefined;
  }
  if (place.type !== "entrance" || !entrance) return undefined;
  if ((entrance.apartmentCount ?? 0) > MOST_APARTMENTS) {
    return `only the first ${formatCount(MOST_APARTMENTS)} apartments are listed`;
  }
  const unknown = entrance.number === null || (entrance.expected && rangeOf(entrance) === undefined);
  return unknown ? whyNoRange(scene, addresses, entrance) : undefined;
}

function cellsOf(directory: Directory, coordinates: Coordinates, place: Place): Cell[] {
  const coordinate = coordinates.of(place);
  const segments = [...directory.areaSegments(place), ...lineageOf(place).flatMap(({ segment }) => segment ?? [])];
  const segmentOf = (type: string) => segments.find((segment) => segment.type === type);
  const entrance = place.entrance && handleOf(directory.evaluation.scene, place.entrance.row);
  return [
    place.id,
    place.type,
    coordinate && labelOf(place, "/"),
    ...SEGMENT_TYPES.map((type) => segmentOf(type)?.[type === "district" || type === "street" ? "code" : "value"]),
    segmentOf("building")?.code,
    coordinate?.seed,
    place.group,
    entrance?.source,
    entrance?.placement,
    place.type === "entrance" ? place.entrance?.apartmentCount : undefined,
    directory.doorOf(place)?.placement,
    directory.roomOf(place)?.placement,
    problemOf(directory, place),
  ];
}

/** Buildings, entrances, apartments and rooms, each before what it holds. A floor is a column, and has no line. */
export function* listedPlaces(directory: Directory, places = directory.buildings): Generator<Place> {
  for (const place of places) {
    if (place.type !== "floor") yield place;
    yield* listedPlaces(directory, directory.children(place));
  }
}

/** Every address as CSV, a line at a time. What is unknown is an empty cell, with the reason in the last. */
export function* addressTable(directory: Directory): Generator<string> {
  const coordinates = new Coordinates(directory);
  yield BYTE_ORDER_MARK + COLUMNS.join(",") + NEW_LINE;
  for (const place of listedPlaces(directory)) yield line(cellsOf(directory, coordinates, place));
}
