import { hasDisplay } from "../src-node/runtime/display.ts";
import { ensureElectron } from "../src-node/runtime/electron.ts";
import { say } from "../src-node/runtime/processes.ts";
import { ensurePrograms } from "../src-node/runtime/system-packages.ts";

const TEST_PROGRAMS = { git: "git", "g++": "g++", python3: "python3", glslangValidator: "glslang-tools" };

/** Gets what the tests need, and tells whether the Electron tests can run. Under CI, anything missing is a failure. */
export async function setUpForTests(): Promise<boolean> {
  const hasPrograms = process.platform !== "linux" || (await ensurePrograms(TEST_PROGRAMS));
  const canShow = hasDisplay() || (await ensurePrograms({ Xvfb: "xvfb" }));
  const canRunApp = canShow && (await ensureElectron()) !== null;
  if (process.env.CI && !(hasPrograms && canRunApp)) {
    say("Under CI no test may be skipped, and Electron or a program that the tests need is missing.");
    process.exit(1);
  }
  return canRunApp;
}
