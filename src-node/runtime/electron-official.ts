import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdir, readdir, stat, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { runShown } from "./processes.ts";

const STALLED_AFTER_MS = 20_000;

/** Has Electron's own installer, which checks the download's hash, put the release in `target`. */
export async function downloadOfficial(version: string, scratch: string, target: string): Promise<void> {
  const packageFolder = installedPackage(version) ?? (await fetchPackage(version, scratch));
  const downloads = join(scratch, "downloads");
  await mkdir(downloads);
  const installer = spawn(process.execPath, [join(packageFolder, "install.js")], {
    stdio: "ignore",
    env: { ...process.env, TMPDIR: downloads, TEMP: downloads, TMP: downloads },
  });
  const stopWatching = whenStalled([downloads, join(packageFolder, "dist")], () => installer.kill());
  const [status] = await once(installer, "exit").finally(stopWatching);
  if (status !== 0) throw new Error("the download failed or stalled");
  await cp(join(packageFolder, "dist"), target, { recursive: true, verbatimSymlinks: true });
}

/** A checkout has the npm package; an installed command line does not, since most of its users never need it. */
function installedPackage(version: string): string | null {
  try {
    const require = createRequire(import.meta.url);
    const manifest = require.resolve("electron/package.json");
    return require(manifest).version === version ? dirname(manifest) : null;
  } catch {
    return null;
  }
}

async function fetchPackage(version: string, scratch: string): Promise<string> {
  await writeFile(join(scratch, "package.json"), JSON.stringify({ dependencies: { electron: version } }));
  // On Windows npm is a batch file, which only a shell runs.
  const options = { cwd: scratch, stdio: "ignore", shell: process.platform === "win32", timeout: 120_000 } as const;
  const status = await runShown("npm", ["install", "--ignore-scripts", "--no-audit", "--global=false"], options);
  if (status !== 0) throw new Error("npm could not install the package electron");
  return join(scratch, "node_modules", "electron");
}

/** A slow line is given all the time it needs; a blocked one is not. */
function whenStalled(folders: string[], giveUp: () => void): () => void {
  let before = 0;
  const timer = setInterval(async () => {
    const now = (await Promise.all(folders.map(bytesIn))).reduce((sum, bytes) => sum + bytes);
    if (now === before) giveUp();
    before = now;
  }, STALLED_AFTER_MS);
  return () => clearInterval(timer);
}

async function bytesIn(folder: string): Promise<number> {
  let bytes = 0;
  for (const name of await readdir(folder, { recursive: true }).catch(() => [])) {
    bytes += (await stat(join(folder, name)).catch(() => null))?.size ?? 0;
  }
  return bytes;
}
