// npm run lint:python: lints and type-checks the plugin, getting the tools first if they are missing.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../scripts/build/targets.ts";
import { findProgram, runShown, say } from "../src-node/runtime/processes.ts";
import { ensurePrograms } from "../src-node/runtime/system-packages.ts";

const TOOLS = join(ROOT, ".cache", "python-tools");

function findTool(name: string): string | null {
  const own = join(TOOLS, "bin", name);
  return existsSync(own) ? own : findProgram(name);
}

async function installTools(): Promise<void> {
  const found = (): boolean => Boolean(findTool("mypy") && findTool("ruff"));
  if (!found() && findProgram("micromamba")) {
    say("Installing ruff and mypy from conda-forge…");
    await runShown("micromamba", ["create", "-q", "-y", "-p", TOOLS, "-c", "conda-forge", "ruff=0.16", "mypy=2.3"]);
  }
  // Debian 12 has no ruff, so pyflakes stands in for it there.
  if (!found()) await ensurePrograms({ mypy: "mypy", pyflakes3: "pyflakes3" });
}

function commands(): string[][] | undefined {
  const [mypy, ruff, pyflakes] = ["mypy", "ruff", "pyflakes3"].map(findTool);
  if (mypy && ruff) return [[ruff, "check"], [ruff, "format", "--check"], [mypy]];
  return mypy && pyflakes ? [[pyflakes, "Lamplighter", "tests"], [mypy]] : undefined;
}

await installTools();
const checks = commands();
if (!checks) {
  say("The Python was not checked: install ruff and mypy.");
  if (process.env.CI) process.exitCode = 1;
}
for (const [program, ...args] of checks ?? []) {
  if ((await runShown(program, args, { cwd: join(ROOT, "unreal") })) !== 0) process.exitCode = 1;
}
