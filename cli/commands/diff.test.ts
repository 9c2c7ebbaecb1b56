import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../src-node/testing/temp-folder.ts";
import { runCli } from "../testing/run-cli.ts";

test("diff lists the objects that move and the entrances whose apartments change", async () => {
  const scene = JSON.parse(readFileSync("graphs/district.scene.json", "utf8"));
  const placementsOf = (source) => scene.sources.find(({ name }) => name === source).placements;
  for (const { location } of placementsOf("HISM_Window")) location.z += 10;
  const first = placementsOf("HISM_Entrance").find(({ fields }) => fields.group === "b25" && fields.order === 1);
  first.fields.apartments = 10;
  const rebuilt = join(tempFolder(), "rebuilt.scene.json");
  writeFileSync(rebuilt, JSON.stringify(scene));

  const { status, stdout } = await runCli(["diff", "graphs/odd-and-even.graph.json", "--against", rebuilt]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/window-light +moved +2,027/);
  expect(stdout).toContain("entrance 2, apartments 9–16 → entrance 2, apartments 11–18");
});
