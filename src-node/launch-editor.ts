import { homedir } from "node:os";
import { basename, dirname } from "node:path";
import { BrowserServer } from "./browser/server.ts";
import { HostService } from "./host/host-service.ts";
import { resourcesFolder } from "./installation.ts";
import { hasDisplay } from "./runtime/display.ts";
import { editorArguments, ensureElectron, sandboxArguments } from "./runtime/electron.ts";
import { runShown } from "./runtime/processes.ts";
import { profileFolder } from "./user-folders.ts";

/** An Electron that fails sooner than this never got as far as a window. */
const START_UP_MS = 5_000;

/** Runs the editor until it is closed: in Electron, or else for a browser, saying why. `file` is absolute. */
export async function launchEditor(file: string | null, inBrowser: boolean): Promise<void> {
  if (inBrowser) return serveEditor(file, "");
  if (!hasDisplay()) return serveEditor(file, "There is no display. ");
  const command = await editorCommand();
  if (!command) return serveEditor(file, "Electron is not available. ");

  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const startMs = performance.now();
  const status = await runShown(command[0], [...command.slice(1), ...(file ? [file] : [])], { env }).catch(() => 1);
  if (status !== 0 && performance.now() - startMs < START_UP_MS) return serveEditor(file, "Electron did not start. ");
  process.exitCode = status;
}

async function editorCommand(): Promise<string[] | null> {
  // The desktop app's command line runs in the app's own executable, which finds `resources/app` by itself.
  const packaged = process.versions.electron && basename(resourcesFolder()) === "app";
  if (packaged) return [process.execPath, ...sandboxArguments()];
  const runtime = await ensureElectron();
  return runtime && [runtime.executable, ...editorArguments()];
}

async function serveEditor(file: string | null, reason: string): Promise<void> {
  const places = [...(file ? [dirname(file)] : []), process.cwd(), homedir()];
  const server = new BrowserServer(new HostService(resourcesFolder(), profileFolder()), { file, places });
  const address = await server.listen();
  process.stdout.write(`${reason}Open the editor in a browser on this machine (Ctrl+C stops it):\n\n  ${address}\n\n`);
  await new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
  await server.close();
}
