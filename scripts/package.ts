// `npm run package`: the desktop app for this system, in release/.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build } from "electron-builder";
import { packaging } from "../electron-builder.config.ts";
import { installedVersion } from "../src-node/installation.ts";
import { ensureElectron } from "../src-node/runtime/electron.ts";
import { outputOf, say } from "../src-node/runtime/processes.ts";
import { ensureBuilt } from "./build/ensure-built.ts";
import { APP_TARGETS, ROOT } from "./build/targets.ts";
import { nativeModules, stageApp } from "./package/stage.ts";

const RELEASE = join(ROOT, "release");
const STAGE = join(ROOT, ".cache", "staged-app");

/** With the system's own tar: electron-builder would download one. */
async function archiveForLinux(): Promise<string> {
  const name = `lamplighter-${installedVersion()}-linux-${process.arch}`;
  const folder = process.arch === "x64" ? "linux-unpacked" : `linux-${process.arch}-unpacked`;
  const archive = join(RELEASE, `${name}.tar.gz`);
  await outputOf("tar", ["-czf", archive, "-C", RELEASE, `--transform=s/^${folder}/${name}/`, folder]);
  return archive;
}

const { values } = parseArgs({ options: { dir: { type: "boolean" }, installers: { type: "boolean" } } });
// AppImage and deb need tools that electron-builder downloads, so on Linux they are made only on request.
const installers = values.installers ?? (process.platform !== "linux" && !values.dir);

const runtime = await ensureElectron();
if (!runtime) process.exit(1);
await ensureBuilt(APP_TARGETS);
stageApp(STAGE);
await build({
  projectDir: STAGE,
  dir: !installers,
  publish: "never",
  config: {
    ...packaging,
    directories: { output: RELEASE },
    electronDist: runtime.folder,
    electronVersion: readFileSync(join(runtime.folder, "version"), "utf8").trim().replace(/^v/, ""),
    files: ["**/*"],
    extraResources: [nativeModules()],
    // Says that the modules are dealt with, or it would look for them in the checkout.
    beforeBuild: () => false,
  },
});
say(`Packaged: ${process.platform === "linux" && !values.dir ? await archiveForLinux() : RELEASE}`);
