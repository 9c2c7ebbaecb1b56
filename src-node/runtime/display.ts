import { spawn } from "node:child_process";
import { once } from "node:events";
import { ensurePrograms } from "./system-packages.ts";

export function hasDisplay(): boolean {
  return process.platform !== "linux" || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Where there is no display, starts Xvfb for this process and its children. Gives the function that stops it. */
export async function ensureDisplay(): Promise<() => void> {
  if (hasDisplay()) return () => undefined;
  if (!(await ensurePrograms({ Xvfb: "xvfb" })))
    throw new Error("There is no display, and no Xvfb to stand in for one");
  const args = ["-displayfd", "1", "-screen", "0", "2600x1520x24", "-nolisten", "tcp", "-noreset"];
  const server = spawn("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await Promise.race([once(server.stdout, "data"), once(server, "exit").then(() => [null])]);
  if (number === null) throw new Error("Xvfb stopped as soon as it started");
  process.env.DISPLAY = `:${String(number).trim()}`;
  const stop = (): void => {
    server.kill();
    delete process.env.DISPLAY;
  };
  process.once("exit", stop);
  return stop;
}
