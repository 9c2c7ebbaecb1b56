import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** A program with its leading arguments, and what to add to its environment. */
export interface CommandLine {
  argv: string[];
  env: Record<string, string>;
}

/** The folder with `package.json`, `dist/`, `graphs/` and `unreal/`: a checkout, an npm package or the app's resources. */
export function resourcesFolder(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "package.json")) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

export function installedVersion(): string {
  return JSON.parse(readFileSync(join(resourcesFolder(), "package.json"), "utf8")).version;
}

/** Runs this installation's `lamplighter`. The desktop app needs no Node: Electron stands in for it. */
export function commandLine(): CommandLine {
  return {
    argv: [process.execPath, join(resourcesFolder(), "dist", "cli", "lamplighter.js")],
    env: process.versions.electron ? { ELECTRON_RUN_AS_NODE: "1" } : {},
  };
}
