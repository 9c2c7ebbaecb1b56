import { runShown } from "../../src-node/runtime/processes.ts";
import { isStale, ROOT, type Target } from "./targets.ts";

/** Builds those targets whose sources have changed. In a process of its own, since a test runner's mode would leak in. */
export async function ensureBuilt(targets: Target[]): Promise<void> {
  if (!targets.some(isStale)) return;
  const status = await runShown(process.execPath, ["--import", "tsx", "scripts/build.ts", ...targets], { cwd: ROOT });
  if (status !== 0) throw new Error("The build failed");
}
