// `npm run package`: the desktop app for this system, in release/.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build } from "electron-builder";
import { packaging } from "../electron-builder.config.ts";
import { ensureElectron } from "../src-node/runtime/electron.ts";
import { say } from "../src-node/runtime/processes.ts";
import { ensureBuilt } from "./build/ensure-built.ts";
import { APP_TARGETS, ROOT } from "./build/targets.ts";
import { packForLinux } from "./package/linux.ts";
import { nativeModules, stageApp } from "./package/stage.ts";

const RELEASE = join(ROOT, "release");
const STAGE = join(ROOT, ".cache", "staged-app");

const { values } = parseArgs({ options: { dir: { type: "boolean", default: false } } });

const runtime = await ensureElectron();
if (!runtime) process.exit(1);
await ensureBuilt(APP_TARGETS);
stageApp(STAGE);
await build({
  projectDir: STAGE,
  dir: values.dir,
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
const unpacked = join(RELEASE, process.arch === "x64" ? "linux-unpacked" : `linux-${process.arch}-unpacked`);
const packed = process.platform === "linux" && !values.dir ? await packForLinux(unpacked) : [RELEASE];
say(`Packaged: ${packed.join(", ")}`);
