import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { ROOT } from "../../scripts/build/targets.ts";

function isRecentEnough(program: string): boolean {
  return spawnSync(program, ["-c", "import sys; sys.exit(sys.version_info < (3, 9))"]).status === 0;
}

/** Unreal 5 began with Python 3.9, so that one is preferred. */
export const PYTHON = [process.env.PYTHON ?? "python3.9", "python3", "python"].find(isRecentEnough);

/** Puts a copy of the plugin, and the stand-in for `unreal`, on Python's path. */
export function pluginEnvironment(plugin: string): NodeJS.ProcessEnv {
  const folders = [join(plugin, "Content", "Python"), join(ROOT, "unreal", "testing", "stand_in")];
  return { ...process.env, PYTHONPATH: folders.join(delimiter), PYTHONDONTWRITEBYTECODE: "1" };
}
