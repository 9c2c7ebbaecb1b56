import { resolve } from "node:path";
import { app } from "electron";
import { HostService } from "../src-node/host/host-service.ts";
import { resourcesFolder } from "../src-node/installation.ts";
import { profileFolder } from "../src-node/user-folders.ts";
import { declareAppScheme, serveAppScheme } from "./app-scheme.ts";
import { EditorApp } from "./editor-app.ts";
import { lockDown } from "./security.ts";

/** Without packaging, the first argument that is no switch is this script. */
function filesAmong(argv: string[], folder: string): string[] {
  const operands = argv.slice(1).filter((argument) => !argument.startsWith("-"));
  return operands.slice(process.defaultApp ? 1 : 0).map((file) => resolve(folder, file));
}

/** Settings and drafts that are still on their way must reach the disk. */
function finishWritingBeforeExit(service: HostService): void {
  app.once("will-quit", (event) => {
    event.preventDefault();
    void service.profile.settled().then(() => app.exit());
  });
}

async function run(files: string[]): Promise<void> {
  let openFiles = (more: string[]): void => void files.push(...more);
  app.on("second-instance", (_event, argv, folder) => openFiles(filesAmong(argv, folder)));
  app.on("open-file", (event, file) => {
    event.preventDefault();
    openFiles([file]);
  });
  app.on("window-all-closed", () => app.quit());
  await app.whenReady();

  const service = new HostService(resourcesFolder(), app.getPath("userData"));
  lockDown();
  serveAppScheme(service);
  finishWritingBeforeExit(service);
  const editor = new EditorApp(service);
  openFiles = (more) => editor.openFromOutside(more);
  openFiles(files);
}

app.setName("Lamplighter");
if (!app.commandLine.hasSwitch("user-data-dir")) app.setPath("userData", profileFolder());
app.commandLine.appendSwitch("enable-features", "SharedArrayBuffer");
declareAppScheme();

// One process for a profile, so that it alone knows which drafts are held.
if (app.requestSingleInstanceLock()) void run(filesAmong(process.argv, process.cwd()));
else app.quit();
