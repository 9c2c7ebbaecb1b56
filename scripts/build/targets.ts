import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { resourcesFolder } from "../../src-node/installation.ts";

/** Each target, with the folders that it is built from. It is written to `dist/<target>`. */
const SOURCES = {
  cli: ["cli", "src-node", "src-core"],
  renderer: ["renderer", "src-core", "graphs"],
  electron: ["electron", "src-node", "src-core"],
  preload: ["electron"],
  library: ["src-core"],
};

const SETTINGS = ["vite.config.ts", "package.json", "package-lock.json", "scripts/build.ts"];

export type Target = keyof typeof SOURCES;
export const ALL_TARGETS = Object.keys(SOURCES) as Target[];
export const APP_TARGETS: Target[] = ["cli", "renderer", "electron", "preload"];

export const ROOT = resourcesFolder();

export function stampFile(target: Target): string {
  return join(ROOT, "dist", target, ".stamp");
}

/** Changes whenever one of the target's sources is written, added or removed. */
export function fingerprint(target: Target): string {
  const files = SOURCES[target].flatMap(filesBelow).filter((file) => !/\.test\.tsx?$/.test(file));
  const hash = createHash("sha256");
  for (const file of [...SETTINGS, ...files.sort()]) {
    const stats = statSync(join(ROOT, file), { throwIfNoEntry: false });
    if (stats?.isFile()) hash.update(`${file} ${stats.size} ${stats.mtimeMs}\n`);
  }
  return hash.digest("hex");
}

export function isStale(target: Target): boolean {
  return !existsSync(stampFile(target)) || readFileSync(stampFile(target), "utf8") !== fingerprint(target);
}

function filesBelow(folder: string): string[] {
  if (!existsSync(join(ROOT, folder))) return [];
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((file) => join(folder, file));
}
