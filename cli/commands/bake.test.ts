import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { runCli } from "../testing/run-cli.ts";

vi.setConfig({ testTimeout: 90_000 });

const GRAPH = "graphs/baked-street.graph.json";
const folder = mkdtempSync(join(tmpdir(), "lamplighter-bake-"));
afterAll(() => rmSync(folder, { recursive: true }));

const path = (name) => join(folder, name);
const bake = (name, ...more) => runCli(["bake", GRAPH, "--texel-size", "100", "-o", path(name), ...more]);
const filesIn = (name) => readdirSync(path(name)).map((file) => [file, readFileSync(join(path(name), file), "hex")]);

test("any number of threads writes the same bytes, which are then reused and rendered", async () => {
  const first = JSON.parse((await bake("one", "--threads", "1", "--bounce", "--json")).stdout);
  expect(first).toMatchObject({ baked: first.surfaces, reused: 0 });
  const { stdout } = await bake("three", "--threads", "3", "--bounce", "--events");
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).event),
  ).toEqual(["started", "succeeded", "kept"]);
  expect(filesIn("three")).toEqual(filesIn("one"));
  expect(JSON.parse((await bake("one", "--bounce", "--json")).stdout)).toMatchObject({
    baked: 0,
    reused: first.surfaces,
  });

  const render = (name, ...more) =>
    runCli(["render", GRAPH, "--width", "400", "--height", "225", "-o", path(name), ...more]);
  expect(await render("baked.png", "--baked", path("one"))).toMatchObject({ status: 0, stderr: "" });
  await render("live.png");
  expect(readFileSync(path("baked.png")).equals(readFileSync(path("live.png")))).toBe(false);
});

test("too fine a texel is refused before any work", async () => {
  const { status, stderr } = await bake("fine", "--texel-size", "0.05");
  expect(status).toBe(2);
  expect(stderr).toMatch(/^lamplighter: .*baked-street.*texel size: .* cm would fit\.?\n$/);
});

test("measure gives lux, and a bad IES file is an error on its entry", async () => {
  const write = (name, format, body) => writeFileSync(path(name), JSON.stringify({ format, version: 1, ...body }));
  const light = (id, more) => ({ id, input: "all", type: "pointLight", light: { intensity: 100, ...more } });
  write("s.json", "lamplighter.scene", { sources: [{ name: "S", placements: [{ key: "a" }] }] });
  write("r.json", "lamplighter.rule", {
    selections: [{ id: "all", op: "source", source: "S" }],
    objects: [light("plain", {}), light("shaped", { iesProfile: "bad.ies" })],
  });
  writeFileSync(path("bad.ies"), "nonsense");
  const where = ["--at", "-500,0,0", "--normal", "2,0,0", "--json"];
  const { status, stdout } = await runCli(["measure", path("r.json"), "--scene", path("s.json"), ...where]);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    lux: expect.closeTo(3.5156, 3),
    diagnostics: [{ code: "bad-ies", id: "shaped" }],
  });
});
