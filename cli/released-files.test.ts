import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../src-node/testing/temp-folder.ts";
import { runCli } from "./testing/run-cli.ts";

/** The files in this folder are as version 1 saved them, and are never made again. */
const RELEASED = "fixtures/version-1";

function releasedCopy() {
  const cwd = tempFolder();
  cpSync(RELEASED, cwd, { recursive: true });
  return cwd;
}

test("lighting that version 1 baked is reused whole", async () => {
  const args = ["bake", "porch.rule.json", "--scene", "house.scene.json", "--texel-size", "100", "--json"];
  const { stdout } = await runCli(args, { cwd: releasedCopy() });
  expect(JSON.parse(stdout)).toMatchObject({ surfaces: 3, reused: 3, baked: 0 });
});

test("a scene that version 1 imported is imported again with its settings", async () => {
  const cwd = releasedCopy();
  const { status } = await runCli(["import", "block.csv", "-o", "block.scene.json"], { cwd });
  const [again, released] = [cwd, RELEASED].map((folder) =>
    JSON.parse(readFileSync(join(folder, "block.scene.json"), "utf8")),
  );
  expect(status).toBe(0);
  expect(again).toMatchObject(released);
});
