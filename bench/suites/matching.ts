import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../../scripts/build/targets.ts";
import { PYTHON, pluginEnvironment } from "../../unreal/testing/python.ts";
import type { Suite } from "../suite.ts";

function matchMs(count: number): number {
  if (!PYTHON) throw new Error("Matching needs Python 3.9 or later");
  const script = join(ROOT, "unreal", "testing", "bench_matching.py");
  const env = pluginEnvironment(join(ROOT, "unreal", "Lamplighter"));
  return Number(execFileSync(PYTHON, [script, String(count)], { env, encoding: "utf8" }));
}

/** The editor plugin's matching by position, at full size and at a tenth of it. Linear growth is 10. */
const measure: Suite = async ({ placements }) => {
  const [tenth, whole] = [Math.ceil(placements / 10), placements].map(matchMs);
  return { matchTenthMs: tenth, matchMs: whole, matchGrowth: whole / tenth };
};

export default measure;
