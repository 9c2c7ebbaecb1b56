// `npm test`: sets up, builds, and runs Vitest and then Playwright in the real app.
import { join } from "node:path";
import { runShown, say } from "../src-node/runtime/processes.ts";
import { ensureBuilt } from "./build/ensure-built.ts";
import { ALL_TARGETS, ROOT } from "./build/targets.ts";
import { setUpForTests } from "./set-up.ts";

async function passes(tool: string, ...args: string[]): Promise<boolean> {
  return (await runShown(process.execPath, [join(ROOT, "node_modules", tool), ...args], { cwd: ROOT })) === 0;
}

const canRunApp = await setUpForTests();
await ensureBuilt(ALL_TARGETS);
const unitPassed = await passes("vitest/vitest.mjs", "run");
const appPassed = !canRunApp || (await passes("@playwright/test/cli.js", "test", "--project=app"));
if (!canRunApp) say("SKIPPED: the tests of the real app, which need Electron and a display. See docs/install.md.");
if (!unitPassed) say("The unit tests failed: see above.");
process.exitCode = unitPassed && appPassed ? 0 : 1;
