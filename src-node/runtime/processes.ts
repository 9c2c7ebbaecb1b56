import { execFile, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

export function findProgram(name: string): string | null {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, file)).find((path) => existsSync(path)) ?? null;
}

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

/** Runs a program with its output shown, and gives its exit status. */
export async function runShown(program: string, args: string[], options: SpawnOptions = {}): Promise<number> {
  const child = spawn(program, args, { stdio: "inherit", ...options });
  const passOn = (): void => void child.kill();
  process.on("SIGTERM", passOn);
  try {
    const [status] = await once(child, "exit");
    return status ?? 1;
  } finally {
    process.off("SIGTERM", passOn);
  }
}

/** Runs a program, gives what it printed, and rejects if it fails. */
export async function outputOf(program: string, args: string[], timeoutMs = 0): Promise<string> {
  return (await promisify(execFile)(program, args, { timeout: timeoutMs, maxBuffer: 1 << 26 })).stdout;
}

/** Progress of setting up. It goes to standard error, which leaves a script's own output clean. */
export function say(message: string): void {
  process.stderr.write(`${message}\n`);
}
