import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../../scripts/build/targets.ts";
import { Evaluator } from "../../src-core/evaluate/evaluator.ts";
import { resultSchema, toResult } from "../../src-core/evaluate/result.ts";
import { CASE_NAMES, CASES_FOLDER, loadCase } from "../../src-core/testing/cases.ts";
import { expectSameResult } from "../../src-core/testing/compare-results.ts";
import { lacks } from "../testing/needs.ts";
import { buildProgram, COMPILER, RUNTIME } from "./build.ts";
import { tokensOf } from "./front-end/tokens.ts";
import { randomJob } from "./testing/random-job.ts";

const RANDOM_JOBS = Number(process.env.LAMPLIGHTER_RANDOM_JOBS ?? 400);

const EVERY_DIAGNOSTIC = [
  ...["missing-source", "stale-metadata", "empty-key", "duplicate-key", "invalid-asset", "missing-socket"],
  ...["channel-conflict", "missing-street", "sequence-conflict", "missing-order", "order-tie", "orphan-handle"],
  ...["ambiguous-handle", "missing-address", "anchor-outside", "anchor-conflict", "number-below-one"],
  ...["duplicate-address", "no-anchor", "unknown-count", "count-mismatch", "plate-unresolved", "plate-overflow"],
  "plate-suffix",
];

describe.skipIf(lacks(COMPILER, "A C++ compiler"))("the C++ run-time core", () => {
  let program: string;
  beforeAll(async () => {
    program = await buildProgram("main");
  });

  function evaluate(job) {
    const { stdout, stderr } = spawnSync(program, { input: tokensOf(job), encoding: "utf8", maxBuffer: 1 << 28 });
    expect(stderr).toBe("");
    return resultSchema.parse(JSON.parse(stdout));
  }

  test.each(CASE_NAMES)("gives the worked case %s", async (name) => {
    const job = await loadCase(name);
    expectSameResult(evaluate(job), job.expected);
  });

  test("agrees with the TypeScript core on random jobs, which reach every diagnostic", { timeout: 0 }, () => {
    const codes = new Set();
    for (let seed = 0; seed < RANDOM_JOBS; seed++) {
      const job = randomJob(seed);
      const result = evaluate(job);
      const expected = JSON.stringify(toResult(new Evaluator(job.scene, job.linked).evaluate(job.rule, job.state)));
      try {
        expectSameResult(result, JSON.parse(expected));
      } catch (error) {
        error.message = `Seed ${seed}: ${error.message}`;
        throw error;
      }
      for (const { code } of result.diagnostics) codes.add(code);
    }
    expect([...codes].sort()).toEqual(EVERY_DIAGNOSTIC.toSorted());
  });

  test.each([
    ["an unknown input", { selections: [{ id: "bad", op: "cap", input: "nowhere", limit: 1 }] }],
    ["a step of 0", { sequences: [{ id: "bad", input: "all", step: 0, skip: [1], start: 1 }] }],
    ["a curve with no points", { values: [{ id: "bad", input: "all", op: "curve", points: [] }] }],
    ["a count of 0", { values: [{ id: "bad", input: "all", op: "random", kind: "balanced", count: 0 }] }],
    ["a mask of an unknown object", { masks: [{ id: "bad", objects: ["nowhere"] }] }],
  ])("reports %s in structs that no reader has checked", (_, entries) => {
    const rule = { selections: [{ id: "all", op: "source", source: "*" }], ...entries };
    expect(evaluate({ ...randomJob(1), rule })).toMatchObject({
      selections: [],
      diagnostics: [{ severity: "error", code: "invalid-rule", id: "bad" }],
    });
  });

  describe("npm run runtime", () => {
    const run = (name: string, ...files: string[]) =>
      spawnSync(
        process.execPath,
        ["--import", "tsx", join(RUNTIME, "run.ts"), ...files.map((file) => join(CASES_FOLDER, name, file))],
        { cwd: ROOT, encoding: "utf8" },
      );

    test.each([
      ["addresses/live-count-wins", 0],
      ["addresses/below-one", 1],
    ])("prints the result of %s, with its presets, and exits with %i", async (name, expectedStatus) => {
      const { status, stdout } = run(name, "case.rule.json", "case.scene.json", "case.state.json");
      expectSameResult(JSON.parse(stdout), (await loadCase(name)).expected);
      expect(status).toBe(expectedStatus);
    });

    test("refuses a file of the wrong kind", () => {
      const { status, stdout, stderr } = run("addresses/below-one", "case.rule.json", "case.state.json");
      expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
      expect(stderr).toMatch(/^lamplighter: .*case\.state\.json: format: this is not a lamplighter\.scene file.*\n$/);
    });
  });
});
