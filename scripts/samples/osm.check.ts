import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { importScene } from "../../src-core/importers/import-scene.ts";
import { describeScene } from "../../src-core/importers/scene-file.ts";
import { rowsOfSources } from "../../src-core/scene/rows.ts";
import { type Scene, sourcesNamed } from "../../src-core/scene/scene.ts";
import { sceneToDocument } from "../../src-core/scene/write.ts";
import { answersIn } from "./answers.ts";

const ELEMENT = /<(node|way|relation)\b[^>]*?(\/>|>.*?<\/\1>)/gs;

function valuesOf(scene: Scene, source: string, field: string): string[] {
  return [...rowsOfSources(sourcesNamed(scene, source))].flatMap((row) => scene.fields.get(field)?.textAt(row) ?? []);
}

function checkFile(folder: string, answer: Map<string, string>): string {
  const file = answer.get("File") ?? "";
  const [buildings, numbered, flats, lamps] = (answer.get("Counts") ?? "").split("/").map(Number);
  const text = readFileSync(join(folder, file), "utf8");
  const { scene } = importScene(text, file);
  assert.equal(new Set(valuesOf(scene, "HISM_Wall", "group")).size, buildings, `${file}: buildings`);
  assert.equal(valuesOf(scene, "HISM_Entrance", "apartments").length, flats, `${file}: entrances with flats`);
  assert.equal(valuesOf(scene, "HISM_StreetLamp", "propType").length, lamps, `${file}: lamps`);
  assert.equal(new Set(scene.keys).size, scene.rowCount, `${file}: different keys`);
  const ownTagsOnly = importScene(
    text.replace(/<node\b[^>]*[^/]>.*?<\/node>/gs, (node) => node.replace(/<tag[^>]*>/g, "")),
    file,
  ).scene;
  assert.equal(
    valuesOf(ownTagsOnly, "HISM_Plate", "houseNumber").length,
    numbered,
    `${file}: buildings with a number of their own`,
  );
  const backwards = `<osm>${text.match(ELEMENT)?.reverse().join("")}</osm>`;
  assert.ok(
    JSON.stringify(sceneToDocument(importScene(backwards, file).scene)) === JSON.stringify(sceneToDocument(scene)),
    `${file}: the scene depends on the order of the elements`,
  );
  return `${file}: ${buildings} buildings; ${describeScene(scene)}`;
}

export default function check(samples: string): string[] {
  const folder = join(samples, "osm");
  return answersIn(folder, "Counts").map((answer) => checkFile(folder, answer));
}
