import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { installedVersion } from "../src-node/installation.ts";
import { tempFolder } from "../src-node/testing/temp-folder.ts";
import { runCli, startCli } from "./testing/run-cli.ts";

test("help and the version are no errors", async () => {
  expect(await runCli(["--version"])).toEqual({ status: 0, stdout: `${installedVersion()}\n`, stderr: "" });
  expect(await runCli(["open", "--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("--browser") });
});

test.each([
  [["opne"], "unknown command 'opne'"],
  [["open", "--window"], "unknown option '--window'"],
  [["open", "нет.graph.json"], "нет.graph.json: cannot be read: there is no such file or folder"],
])("%j is refused with one message and no stack", async (args, message) => {
  const { status, stdout, stderr } = await runCli(args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(`lamplighter: ${message}`);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a long result reaches a pipe whole, and a reader may stop early", async () => {
  const cwd = tempFolder();
  await runCli(["generate", "--buildings", "400", "--seed", "1", "-o", "a.scene.json"], { cwd });
  const args = ["eval", `${process.cwd()}/graphs/evening-windows.graph.json`, "--scene", "a.scene.json", "--json"];
  const { stdout } = await runCli(args, { cwd });
  expect(stdout.length).toBeGreaterThan(200_000);
  expect(JSON.parse(stdout).format).toBe("lamplighter.result");

  const child = await startCli(args, { cwd });
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
});

test.runIf(process.platform === "linux").each([
  ["There is no display.", { DISPLAY: "", WAYLAND_DISPLAY: "" }],
  ["Electron is not available.", { WAYLAND_DISPLAY: "unused", ELECTRON_OVERRIDE_DIST_PATH: "none" }],
])("open serves the editor on loopback, and says: %s", async (reason, env) => {
  const child = await startCli(["open"], { env: { ...env, LAMPLIGHTER_PROFILE: tempFolder() } });
  onTestFinished(() => void child.kill());
  const said = String(await once(child.stdout, "data"));
  expect(said).toContain(reason);
  expect(said).toMatch(/http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\//);
});
