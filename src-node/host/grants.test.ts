import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { tempFolder } from "../testing/temp-folder.ts";
import { writeAtomic } from "../write-atomic.ts";
import { Grants } from "./grants.ts";
import { namesInFile } from "./named-files.ts";

async function openedGraph(graph: object) {
  const folder = tempFolder();
  const grants = new Grants(`${folder}/examples`);
  const path = `${folder}/work/dusk.graph.json`;
  await writeAtomic(path, JSON.stringify(graph));
  grants.noteRead(grants.addOpened(path));
  return { folder, grants, path, access: (name: string) => grants.accessTo(`${folder}/${name}`) };
}

test("an opened graph grants what it names, and its scene what that names", async () => {
  const graph = { scene: "../city/a.scene.json", exportTo: "../game/a.rule.json", ies: "lamp.ies", note: "../.ssh/id" };
  const { folder, grants, access } = await openedGraph(graph);
  const scene = { origin: { file: "points.csv" }, variants: [{ preset: "presets\\one.json" }] };
  await writeAtomic(`${folder}/city/a.scene.json`, JSON.stringify(scene));

  expect(await access("work/dusk.graph.json")).toBe("write");
  expect(await access("city/a.scene.json")).toBe("write");
  expect(await access("game/a.rule.json")).toBe("write");
  expect(await access("work/lamp.ies")).toBe("read");
  for (const other of ["work/other.graph.json", ".ssh/id", "city/points.csv"]) expect(await access(other)).toBeNull();

  grants.noteRead(`${folder}/city/a.scene.json`);
  expect(await access("city/points.csv")).toBe("read");
  expect(await access("city/presets/one.json")).toBe("read");
  await expect(grants.require(`${folder}/city/points.csv`, "write")).rejects.toThrow("opened for reading only");
});

test("a graph that changes on disk grants its new names", async () => {
  const { path, access } = await openedGraph({});
  expect(await access("b.json")).toBeNull();
  await writeAtomic(path, '{"scene": "../b.json"}');
  expect(await access("b.json")).toBe("read");
});

test("saving a graph grants its neighbours and assets, but no other file", async () => {
  const { grants, path, access } = await openedGraph({ scene: "../before.json" });
  const text = JSON.stringify(["../private.json", "beside.json", "../lamp.ies"]);
  await grants.aroundWrite(path, () => writeAtomic(path, text));
  const names = ["private.json", "work/beside.json", "lamp.ies", "before.json"];
  expect(await Promise.all(names.map(access))).toEqual([null, "read", "read", "read"]);
});

test("the examples stay read-only even when chosen, and a folder has no way out", async () => {
  const { folder, grants } = await openedGraph({});
  const example = grants.addOpened(`${folder}/examples/a.graph.json`);
  await expect(grants.require(example, "write")).rejects.toThrow("the examples are read-only");
  expect(() => grants.requireInFolder(example, "write")).toThrow("has not been opened");

  const bake = grants.add({ path: `${folder}/a.bake`, folder: true, access: "write" });
  expect(grants.requireInFolder(`${bake}/x/../y.bin`, "write")).toBe(`${bake}/y.bin`);
  for (const outside of [`${bake}/../y.bin`, `${bake}2/y.bin`, "a.bake/y.bin"]) {
    await expect(grants.require(outside, "read")).rejects.toThrow("has not been opened");
  }
});

test("names are found in any encoding, with escapes, and across the parts of a large file", async () => {
  const path = `${tempFolder()}/a.json`;
  const text = '{"a": "город \\"1\\".IES", "b": "\\u8857.csv", "c": "no.exe"}';
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  const straddling = " ".repeat((1 << 20) - 12) + text;
  for (const content of [text, `\ufeff${text}`, utf16, utf16.subarray(2), Buffer.from(utf16).swap16(), straddling]) {
    writeFileSync(path, content);
    expect([...(await namesInFile(path))]).toEqual(['город "1".IES', "街.csv"]);
  }
});
