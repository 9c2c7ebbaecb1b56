import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { CASES_FOLDER } from "../../src-core/testing/cases.ts";
import { expectSameResult } from "../../src-core/testing/compare-results.ts";
import { tempFolder } from "../../src-node/testing/temp-folder.ts";
import { runCli } from "../testing/run-cli.ts";

const inCase = (name, ...args) =>
  runCli([args[0], "case.rule.json", "--scene", "case.scene.json", ...args.slice(1)], {
    cwd: join(CASES_FOLDER, name),
  });
const EVENING = "lighting/evening-windows";

test.each([
  [EVENING, 0],
  ["addresses/unknown-is-not-zero", 0],
  ["data/mixed-2", 1],
])("eval --json prints the result of %s alone, and exits with %i", async (name, status) => {
  const run = await inCase(name, "eval", "--state", "case.state.json", "--json");
  expect([run.status, run.stderr]).toEqual([status, ""]);
  expectSameResult(JSON.parse(run.stdout), JSON.parse(readFileSync(join(CASES_FOLDER, name, "expected.json"), "utf8")));
});

test("without --json there is a summary", async () => {
  const { stdout } = await inCase(EVENING, "eval");
  expect(stdout).toMatch(/budget +cap +12 → 10\n.*glow +rectLight +10\n.*mask, 1 on 10 of 40\n.*0 errors/s);
});

test("a graph brings its own scene, and --hour moves its curves", async () => {
  const glowingAt = async (hour) => {
    const { stdout } = await runCli(["eval", resolve("graphs/dusk-to-dawn.graph.json"), "--hour", hour, "--json"]);
    const { objects, customData } = JSON.parse(stdout);
    expect(objects.filter(({ id }) => id === "window-light")).toHaveLength(200);
    return customData.find(({ channel }) => channel === 0).values.filter(Boolean).length;
  };
  expect(await glowingAt("14")).toBe(0);
  expect(await glowingAt("22")).toBeGreaterThan(2000);
});

test.each([
  [["eval", "absent.json", "--scene", "case.scene.json"], /absent\.json: cannot be read/],
  [["eval", "case.scene.json", "--scene", "case.scene.json"], /case\.scene\.json: format: this is neither/],
  [
    ["eval", "case.rule.json", "--scene", "case.rule.json"],
    /case\.rule\.json: format: this is not a lamplighter\.scene/,
  ],
  [["eval", "case.rule.json"], /names no scene/],
  [["eval", "case.rule.json", "--scene", "case.scene.json", "--set", "a=1"], /a rule has no parameters/],
  [
    ["explain", "case.rule.json", "--scene", "case.scene.json", "--source", "HISM_Window", "--key", "x"],
    /no placement has the key "x"/,
  ],
])("%j is refused in one line", async (args, message) => {
  const { status, stdout, stderr } = await runCli(args, { cwd: join(CASES_FOLDER, EVENING) });
  expect([status, stdout, stderr.trimEnd().split("\n").length]).toEqual([2, "", 1]);
  expect(stderr).toMatch(message);
});

test("explain traces a window, in words and as JSON", async () => {
  const args = ["explain", "--source", "HISM_Window", "--key", "wall_island:7/f3/w5"];
  expect((await inCase(EVENING, ...args)).stdout).toMatch(/Dark: dropped by Cap "budget": rank 1[12], cap 10/);
  const { lit, steps } = JSON.parse((await inCase(EVENING, ...args, "--json")).stdout);
  expect([lit, ...steps.map(({ outcome }) => outcome)]).toEqual([false, "passed", "passed", "passed", "dropped"]);
});

test("diff exits with 0 after a shuffle, and with 1 once a lit window is gone", async () => {
  const scene = JSON.parse(readFileSync(join(CASES_FOLDER, EVENING, "case.scene.json"), "utf8"));
  const rebuilt = join(tempFolder(), "rebuilt.scene.json");
  const diffAgainst = (placements, ...flags) => {
    writeFileSync(
      rebuilt,
      JSON.stringify({ ...scene, sources: [{ ...scene.sources[0], instanceCount: null, placements }] }),
    );
    return inCase(EVENING, "diff", "--against", rebuilt, ...flags);
  };
  const { placements } = scene.sources[0];
  expect(await diffAgainst(placements.toReversed())).toMatchObject({
    status: 0,
    stdout: "Nothing changes for any handle.\n",
  });
  expect((await diffAgainst(placements.toSpliced(8, 1))).stdout).toMatch(/glow +lost +1 +"wall_island:7\/f1\/w0"/);
  const { status, stdout } = await diffAgainst(placements.toSpliced(8, 1), "--json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    changed: true,
    removed: [{ key: placements[8].key }],
    objects: [{ change: "gained" }, { change: "lost" }],
  });
});
