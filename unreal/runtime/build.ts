import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withLock } from "../../scripts/build/lock.ts";
import { ROOT } from "../../scripts/build/targets.ts";
import { findProgram, outputOf } from "../../src-node/runtime/processes.ts";

export const RUNTIME = join(ROOT, "unreal", "runtime");
const CACHE = join(ROOT, ".cache", "runtime");

export const COMPILER = process.env.CXX ?? ["g++", "clang++"].find(findProgram);

const FLAGS = [
  ...["-std=c++17", "-fno-exceptions", "-fno-rtti", "-ffp-contract=off"],
  ...["-Wall", "-Wextra", "-Wshadow", `-I${join(RUNTIME, "include")}`],
];

function filesIn(folder: string, ending: string): string[] {
  const names = readdirSync(join(RUNTIME, folder)).filter((name) => name.endsWith(ending));
  return names.sort().map((name) => join(RUNTIME, folder, name));
}

/** Compiles unless the same compiler has made the same thing from the same files before. */
async function compile(name: string, args: string[], inputs: string[]): Promise<string> {
  if (!COMPILER) throw new Error("The run-time core needs a C++17 compiler: install g++ or clang++, or set CXX.");
  const hash = createHash("sha256").update(JSON.stringify([COMPILER, FLAGS, args]));
  for (const input of inputs) hash.update(readFileSync(input));
  const output = join(CACHE, `${hash.digest("hex").slice(0, 12)}-${name}`);
  await withLock(join(CACHE, `${name}.lock`), async () => {
    if (existsSync(output)) return;
    const partial = join(CACHE, `partial-${name}`);
    await outputOf(COMPILER, [...FLAGS, ...args, "-o", partial]);
    renameSync(partial, output);
  });
  return output;
}

/** As one translation unit, as Unreal's unity builds compile it; that also reads the standard headers only once. */
function compileCore(headers: string[]): Promise<string> {
  const sources = filesIn("src", ".cpp");
  const unity = join(CACHE, "core.cpp");
  const text = sources.map((source) => `#include "${source}"\n`).join("");
  mkdirSync(CACHE, { recursive: true });
  if (!existsSync(unity) || readFileSync(unity, "utf8") !== text) writeFileSync(unity, text);
  return compile("core.o", ["-O2", "-c", unity], [...headers, ...sources]);
}

/** Builds one of the programs in `front-end/`, and gives its path. */
export async function buildProgram(name: "main" | "bench"): Promise<string> {
  const headers = ["include/lamplighter", "src"].flatMap((folder) => filesIn(folder, ".h"));
  const source = join(RUNTIME, "front-end", `${name}.cpp`);
  const objects = await Promise.all([
    compileCore(headers),
    compile(`${name}.o`, ["-O1", "-c", source], [...headers, ...filesIn("front-end", ".h"), source]),
  ]);
  return compile(process.platform === "win32" ? `${name}.exe` : name, objects, []);
}
