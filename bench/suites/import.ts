import { generateScene } from "../../src-core/generator/generate.ts";
import { deriveFields } from "../../src-core/importers/derive/derive.ts";
import { importScene } from "../../src-core/importers/import-scene.ts";
import type { Scene } from "../../src-core/scene/scene.ts";
import { medianMs, type Suite } from "../suite.ts";

const PLACEMENTS_PER_BUILDING = 100;
const RUNS = 3;

/** The city's locations in Houdini's axes and metres. */
function pointsOf({ locations, rowCount }: Scene): number[][] {
  return Array.from({ length: rowCount }, (_, row) => [0, 2, 1].map((axis) => locations[row * 3 + axis] / 100));
}

function csvOf(scene: Scene): string {
  const rows = pointsOf(scene).map((point, row) => `${scene.keys[row]},${point},1,0,0,${row % 12}\n`);
  return `key,Px,Py,Pz,Nx,Ny,Nz,floor\n${rows.join("")}`;
}

function geoOf(scene: Scene): string {
  const positions = [
    ["type", "numeric", "name", "P"],
    ["size", 3, "values", ["tuples", pointsOf(scene)]],
  ];
  const keys = [
    ["type", "string", "name", "key"],
    ["size", 1, "strings", scene.keys, "indices", ["arrays", [[...scene.keys.keys()]]]],
  ];
  return JSON.stringify(["pointcount", scene.rowCount, "attributes", ["pointattributes", [positions, keys]]]);
}

function importMs(text: string, file: string): number {
  const bytes = new TextEncoder().encode(text);
  return medianMs(() => importScene(bytes, file), RUNS, 0);
}

const suite: Suite = async ({ placements }) => {
  const options = { buildings: Math.ceil(placements / PLACEMENTS_PER_BUILDING), seed: 1 };
  const city = generateScene(options);
  return {
    generateMs: medianMs(() => generateScene(options), RUNS, 0),
    importCsvMs: importMs(csvOf(city), "city.csv"),
    importGeoMs: importMs(geoOf(city), "city.geo"),
    deriveMs: medianMs(() => deriveFields({ ...city, fields: new Map() }), RUNS, 0),
  };
};

export default suite;
