import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CASES_FOLDER } from "../../src-core/testing/cases.ts";
import { tempFolder } from "../../src-node/testing/temp-folder.ts";
import { runCli } from "../testing/run-cli.ts";

const GRAPH = "graphs/evening-windows.graph.json";

test("it writes a graph's objects as a DataTable, with no byte-order mark", async () => {
  const output = join(tempFolder(), "lights.json");
  expect(await runCli(["export-result", GRAPH, "--as", "objects", "-o", output])).toMatchObject({
    status: 0,
    stdout: "",
  });
  const { objects } = JSON.parse((await runCli(["eval", GRAPH, "--json"])).stdout);
  expect(objects.length).toBeGreaterThan(0);
  expect(JSON.parse(readFileSync(output, "utf8")).map(({ Key }) => Key)).toEqual(objects.map(({ key }) => key));
});

test("a result with an error is written and reported, and its scene is never replaced", async () => {
  const [folder, rule] = [tempFolder(), join(CASES_FOLDER, "addresses/below-one/case.rule.json")];
  const [scene, points] = [join(folder, "city.scene.json"), join(folder, "out.geo")];
  copyFileSync(join(rule, "../case.scene.json"), scene);
  const run = (output: string) => runCli(["export-result", rule, "--scene", scene, "--as", "points", "-o", output]);
  expect(await run(points)).toMatchObject({ status: 1, stderr: expect.stringContaining("number-below-one") });
  expect(readFileSync(points, "utf8")).toContain("unreal_num_custom_floats");
  expect(await run(scene)).toMatchObject({ status: 2, stderr: expect.stringContaining("would replace") });
  expect(readFileSync(scene)).toEqual(readFileSync(join(rule, "../case.scene.json")));
});
