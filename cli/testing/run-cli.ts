import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { ensureBuilt } from "../../scripts/build/ensure-built.ts";
import { ROOT } from "../../scripts/build/targets.ts";

const CLI = join(ROOT, "dist", "cli", "lamplighter.js");

let built: Promise<void> | undefined;

/** Starts the built command line, building it first if need be. For a command that keeps running. */
export async function startCli(args: string[], options: { cwd?: string; env?: Record<string, string> } = {}) {
  built ??= ensureBuilt(["cli"]);
  await built;
  return spawn(process.execPath, [CLI, ...args], { cwd: options.cwd ?? ROOT, env: { ...process.env, ...options.env } });
}

/** Runs the built command line to its end. */
export async function runCli(args: string[], options: { cwd?: string; env?: Record<string, string> } = {}) {
  const child = await startCli(args, options);
  child.stdin.end();
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { status: status as number | null, stdout, stderr };
}
