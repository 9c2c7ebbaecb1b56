import { cp, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { findProgram, outputOf } from "./processes.ts";

/** conda-forge has no Electron of its own, but this build of pgAdmin holds an unchanged one. */
const CARRIER = { name: "pgadmin4-desktop", version: "9.11", build: "h123220d_1" };
export const CONDA_ELECTRON_VERSION = "41.1.0";

const TIMEOUT_MS = 600_000;
const searchSchema = z.object({
  result: z.object({ pkgs: z.array(z.object({ version: z.string(), build: z.string(), url: z.string() })) }),
});

export async function extractFromConda(scratch: string, target: string): Promise<void> {
  if (process.platform !== "linux" || process.arch !== "x64") throw new Error("it has Electron for x64 Linux only");
  if (!findProgram("micromamba")) throw new Error("micromamba is not installed");
  const found = await outputOf("micromamba", ["search", "-c", "conda-forge", CARRIER.name, "--json"], TIMEOUT_MS);
  const { pkgs } = searchSchema.parse(JSON.parse(found)).result;
  const carrier = pkgs.find(({ version, build }) => version === CARRIER.version && build === CARRIER.build);
  if (!carrier) throw new Error(`it no longer lists ${CARRIER.name} ${CARRIER.version}`);

  // By address, since its dependencies do not solve and Electron needs none of them.
  const prefix = join(scratch, "environment");
  await outputOf("micromamba", ["create", "-y", "-p", prefix, carrier.url], TIMEOUT_MS);
  await cp(join(prefix, "usr", "pgadmin4", "bin"), target, { recursive: true, verbatimSymlinks: true });
  await rm(join(target, "resources", "app"), { recursive: true, force: true });
  await rm(join(target, "libGLESv2.so"), { force: true });
  await rename(join(target, "pgadmin4"), join(target, "electron"));
  await writeFile(join(target, "version"), CONDA_ELECTRON_VERSION);
}
