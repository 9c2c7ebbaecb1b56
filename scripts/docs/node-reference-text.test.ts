import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { NODE_REFERENCE, nodeReferenceText } from "./node-reference-text.ts";

test("docs/nodes.md is up to date (run `npm run docs:nodes`)", () => {
  expect(readFileSync(NODE_REFERENCE, "utf8").replaceAll("\r\n", "\n")).toBe(nodeReferenceText());
});
