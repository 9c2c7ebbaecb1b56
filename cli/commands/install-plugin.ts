import type { Command } from "commander";
import { installPlugin } from "../../src-node/install-plugin.ts";
import { print } from "../output.ts";

export default function register(program: Command): void {
  program
    .command("install-plugin")
    .description("install or update the editor plugin in an Unreal project")
    .argument("<project>", "the project's .uproject file")
    .action(async (project: string) => print(`${await installPlugin(project)}\n`));
}
