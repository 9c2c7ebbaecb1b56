import { resolve } from "node:path";
import type { Command } from "commander";
import { openChecked } from "../../src-node/files.ts";

export default function register(program: Command): void {
  program
    .command("open")
    .description("start the editor, getting Electron the first time")
    .argument("[FILE]", "a graph, rule or scene to open, or a file to import")
    .option("--browser", "serve the editor on 127.0.0.1 for a browser, without Electron")
    .action(async (file: string | undefined, options: { browser?: boolean }) => {
      if (file !== undefined) await (await openChecked(file)).handle.close();
      const { launchEditor } = await import("../../src-node/launch-editor.ts");
      await launchEditor(file === undefined ? null : resolve(file), options.browser === true);
    });
}
