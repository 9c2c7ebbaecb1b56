import { expect, test } from "vitest";
import { conditionText } from "./condition-text.ts";
import { socketSuggestions, sourceSuggestions, sourcesCovered, valueSuggestions } from "./suggestions.ts";

const source = (name: string, count: number, sockets: string[], floors: Record<string, number> = {}) => ({
  name,
  count,
  sockets,
  fields: [{ name: "floor", values: Object.entries(floors).map(([value, count]) => ({ value, count })) }],
});
const SOURCES = [
  source("HISM_Window_A", 5, ["Light"], { 2: 1, 10: 4 }),
  source("HISM_Window_B", 7, ["Light", "Sill"], { 2: 7 }),
  source("HISM_Wall", 3, ["Lamp"]),
];
const listed = (options) => options.map(({ value, count }) => `${value} ${count}`);

test("sources are offered with a wildcard for each family", () => {
  expect(listed(sourceSuggestions(SOURCES))).toEqual([
    "HISM_Wall 3",
    "HISM_Window_* 12",
    "HISM_Window_A 5",
    "HISM_Window_B 7",
  ]);
});

test("sockets and values are counted over the sources upstream, in natural order", () => {
  const windows = sourcesCovered(SOURCES, ["HISM_Window_*"]);
  expect(listed(socketSuggestions(windows))).toEqual(["Light 12", "Sill 7"]);
  expect(listed(valueSuggestions(windows, "floor"))).toEqual(["2 8", "10 4"]);
});

test.each([
  [{ values: ["north", "east"] }, "f is north or east"],
  [{ min: 0 }, "f ≥ 0"],
  [{ values: ["1"], min: 1, max: 3 }, "f is 1, 1 to 3"],
  [{}, "f is anything"],
])("the condition %j reads as a sentence", (condition, text) => {
  expect(conditionText({ field: "f", values: [], ...condition })).toBe(text);
});
