import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureBuilt } from "../scripts/build/ensure-built.ts";
import { ROOT } from "../scripts/build/targets.ts";
import { median } from "./suite.ts";

export interface Cost {
  ms: number;
  megabytes: number;
}

/** About this many placements go to a generated building. */
export const PLACEMENTS_PER_BUILDING = 100;

export const COMMAND = join(ROOT, "dist/cli/lamplighter.js");

export function example(name: string): string {
  return join(ROOT, "graphs", `${name}.graph.json`);
}

/** Makes a Node process say, as it ends, the most memory that it ever held. */
const REPORT_MEMORY = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** One Node process from start to end. Its output is produced in full, and thrown away. */
export function costOf(args: readonly string[], cwd: string): Cost {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ["--import", REPORT_MEMORY, ...args], {
    cwd,
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  if (status !== 0) throw new Error(`${args.join(" ")} ended with ${status}: ${output[2]}`);
  return { ms: performance.now() - start, megabytes: (Number(output[3]) * 1024) / 1e6 };
}

export function medianCost(args: readonly string[], cwd: string): Cost {
  const runs = Array.from({ length: 5 }, () => costOf(args, cwd));
  return { ms: median(runs.map(({ ms }) => ms)), megabytes: median(runs.map(({ megabytes }) => megabytes)) };
}

/** Builds the command line, and gives `work` a folder that is removed afterwards. */
export async function withCommandLine<Result>(work: (folder: string) => Promise<Result> | Result): Promise<Result> {
  await ensureBuilt(["cli"]);
  const folder = mkdtempSync(join(tmpdir(), "lamplighter-bench-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function generateArguments(placements: number): string[] {
  const buildings = Math.ceil(placements / PLACEMENTS_PER_BUILDING);
  return ["generate", "--buildings", String(buildings), "--seed", "1", "-o", "city.scene.json"];
}
