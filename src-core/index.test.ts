import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as library from "./index.ts";
import { CASES_FOLDER } from "./testing/cases.ts";
import { expectSameResult } from "./testing/compare-results.ts";

const json = (path) => JSON.parse(readFileSync(path, "utf8"));

test("the library's surface is what programs were promised", () => {
  expect(Object.keys(library).sort()).toEqual([
    "InputError",
    "compile",
    "evaluate",
    "loadGroupFiles",
    "loadLinkedFiles",
    "readGraph",
    "readRule",
    "readScene",
    "readState",
    "ruleText",
  ]);
});

test("evaluate takes parsed JSON, and refuses what is not valid", () => {
  const [rule, scene, state, expected] = ["case.rule", "case.scene", "case.state", "expected"].map((name) =>
    json(`${CASES_FOLDER}/data/four-layers/${name}.json`),
  );
  expectSameResult(library.evaluate(rule, scene, state), expected);
  expect(() => library.evaluate(scene, scene)).toThrow(library.InputError);
});

test("compile takes a graph as parsed or as read", () => {
  const text = readFileSync("graphs/word-on-a-tower.graph.json", "utf8");
  const { rule, problems } = library.compile(JSON.parse(text));
  expect(problems).toEqual([]);
  expect(library.compile(library.readGraph(text, "tower")).rule).toEqual(rule);
  const scene = library.readScene(readFileSync("graphs/district.scene.json"), "district");
  const cells = rule.selections[2].rows.join("").replaceAll(".", "").length;
  expect(library.evaluate(rule, scene).objects).toHaveLength(cells);
});
