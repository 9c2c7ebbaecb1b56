// `npm start [-- FILE]`: builds what is stale, then does what `lamplighter open` does.
import { commandLine } from "../src-node/installation.ts";
import { runShown } from "../src-node/runtime/processes.ts";
import { ensureBuilt } from "./build/ensure-built.ts";
import { APP_TARGETS } from "./build/targets.ts";

await ensureBuilt(APP_TARGETS);
const [node, cli] = commandLine().argv;
// npm runs scripts in the checkout, but a file's path starts from where the user typed it.
process.exitCode = await runShown(node, [cli, "open", ...process.argv.slice(2)], { cwd: process.env.INIT_CWD });
