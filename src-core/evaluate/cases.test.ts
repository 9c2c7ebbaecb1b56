import { expect, test } from "vitest";
import { CASE_NAMES, loadCase } from "../testing/cases.ts";
import { expectSameResult } from "../testing/compare-results.ts";
import { Evaluator } from "./evaluator.ts";
import { resultChunks, resultSchema, toResult } from "./result.ts";

test.each(CASE_NAMES)("worked case %s", async (name) => {
  const { scene, linked, rule, state, expected } = await loadCase(name);
  const evaluation = new Evaluator(scene, linked).evaluate(rule, state);
  expectSameResult(toResult(evaluation), expected);

  const printed = JSON.parse([...resultChunks(evaluation)].join(""));
  expect(resultSchema.parse(printed)).toEqual(JSON.parse(JSON.stringify(toResult(evaluation))));
});
