import type { PlacementDocument, SceneDocument, SourceDocument } from "./document.ts";
import { domainOf, fieldsOf, type Scene, type Source, transformOf } from "./scene.ts";

const PLACEMENTS_PER_CHUNK = 2000;

function placementAt(scene: Scene, source: Source, row: number): PlacementDocument {
  const { location, rotation, scale } = transformOf(scene, row);
  const domain = domainOf(scene, row);
  const fields = fieldsOf(scene, row);
  const placement: PlacementDocument = { key: scene.keys[row], location };
  if (domain !== source.domain) placement.domain = domain;
  if (rotation.pitch !== 0 || rotation.yaw !== 0 || rotation.roll !== 0) placement.rotation = rotation;
  if (scale.x !== 1 || scale.y !== 1 || scale.z !== 1) placement.scale = scale;
  if (fields.length > 0) placement.fields = Object.fromEntries(fields);
  return placement;
}

export function sceneToDocument(scene: Scene): SceneDocument {
  const { name, attribution, origin, assets, variants, streets } = scene;
  const sources = scene.sources.map((source): SourceDocument => {
    const { start, end, ...head } = source;
    return {
      ...head,
      placements: Array.from({ length: end - start }, (_, i) => placementAt(scene, source, start + i)),
    };
  });
  return { format: "lamplighter.scene", version: 1, name, attribution, origin, assets, variants, streets, sources };
}

/** A line for each property, and for each item of a list, each ending in a comma. */
function propertyLines(properties: object, indent: string): string {
  const spell = (value: unknown): string =>
    Array.isArray(value) && value.length > 0
      ? `[\n${value.map((item) => `${indent}  ${JSON.stringify(item)}`).join(",\n")}\n${indent}]`
      : JSON.stringify(value);
  return Object.entries(properties)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${indent}${JSON.stringify(name)}: ${spell(value)},\n`)
    .join("");
}

/** The text of a `.scene.json`, a placement to a line, in pieces: a whole city may not fit in one string. */
export function* sceneChunks({ sources = [], ...head }: SceneDocument): Generator<string> {
  yield `{\n${propertyLines(head, "  ")}  "sources": [`;
  for (const [i, { placements = [], ...source }] of sources.entries()) {
    yield `${i > 0 ? "," : ""}\n    {\n${propertyLines(source, "      ")}      "placements": [`;
    for (let first = 0; first < placements.length; first += PLACEMENTS_PER_CHUNK) {
      const lines = placements.slice(first, first + PLACEMENTS_PER_CHUNK).map((item) => JSON.stringify(item));
      yield `${first > 0 ? "," : ""}\n        ${lines.join(",\n        ")}`;
    }
    yield "\n      ]\n    }";
  }
  yield "\n  ]\n}\n";
}
