import { ensureBuilt } from "../../scripts/build/ensure-built.ts";
import { APP_TARGETS } from "../../scripts/build/targets.ts";
import { ensureDisplay } from "../../src-node/runtime/display.ts";
import { ensureElectron } from "../../src-node/runtime/electron.ts";

/** Gets all that the real app needs, and gives the function that cleans up. */
export default async function setUp(): Promise<() => void> {
  if (!(await ensureElectron())) throw new Error("Electron is not available: see docs/install.md");
  await ensureBuilt(APP_TARGETS);
  return ensureDisplay();
}
