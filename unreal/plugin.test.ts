import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { runCli } from "../cli/testing/run-cli.ts";
import { tempFolder } from "../src-node/testing/temp-folder.ts";
import { lacks } from "./testing/needs.ts";
import { PYTHON, pluginEnvironment } from "./testing/python.ts";

const TESTS = fileURLToPath(new URL("tests", import.meta.url));
const MODULES = readdirSync(TESTS).filter((file) => /^test_.*\.py$/.test(file));

describe.skipIf(lacks(PYTHON, "Python 3.9 or later"))("the installed plugin, in the stand-in editor", () => {
  test.each(MODULES)("%s", { timeout: 600_000 }, async (module) => {
    const project = join(tempFolder(), "Город & $(Co)");
    mkdirSync(project);
    writeFileSync(join(project, "City.uproject"), '{ "FileVersion": 3 }');
    expect(await runCli(["install-plugin", join(project, "City.uproject")])).toMatchObject({ status: 0 });

    const env = { ...pluginEnvironment(join(project, "Plugins", "Lamplighter")), LAMPLIGHTER_TEST_PROJECT: project };
    const report = await new Promise((resolve) =>
      execFile(PYTHON, ["-m", "unittest", module], { cwd: TESTS, env }, (_error, _stdout, stderr) => resolve(stderr)),
    );
    expect(report, report).toMatch(/Ran [1-9]\d* tests? in .*\s+OK\s*$/);
  });
});
