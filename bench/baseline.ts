import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Baseline } from "./suite.ts";

/** Builds and runs `baseline.cpp`, so that it is measured on this machine and in this minute. */
export function runBaseline(placements: number): Baseline {
  const folder = mkdtempSync(join(tmpdir(), "lamplighter-baseline-"));
  try {
    const program = join(folder, "baseline");
    const source = fileURLToPath(new URL("baseline.cpp", import.meta.url));
    execFileSync(process.env.CXX ?? "g++", ["-O2", "-std=c++17", source, "-o", program]);
    return JSON.parse(execFileSync(program, [String(placements)], { encoding: "utf8" }));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
