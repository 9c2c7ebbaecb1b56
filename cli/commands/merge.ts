import type { Command } from "commander";
import { formatOf } from "../../src-core/input/document.ts";
import { readBytes, writeAtomic } from "../../src-node/files.ts";

async function merge(paths: readonly string[]): Promise<void> {
  const { mergeGraphs } = await import("../../src-core/graph/file/merge.ts");
  const { readGraph, readGroupFile } = await import("../../src-core/graph/file/read.ts");
  const { GROUP_FORMAT } = await import("../../src-core/graph/file/schema.ts");
  const { graphText, groupFileText } = await import("../../src-core/graph/file/write.ts");
  const target = paths[1];
  const inputs = await Promise.all(paths.map(readBytes));
  const [read, write] =
    formatOf(inputs[1], target) === GROUP_FORMAT ? [readGroupFile, groupFileText] : [readGraph, graphText];
  const [base, ours, theirs] = inputs.map((input, i) => read(input, paths[i]));
  const { graph, conflicts } = mergeGraphs(base, ours, theirs, target);
  await writeAtomic(target, write(graph));
  for (const place of conflicts) process.stderr.write(`lamplighter: both sides changed ${place}; ours is kept\n`);
  if (conflicts.length > 0) process.exitCode = 1;
}

export default function register(program: Command): void {
  program
    .command("merge")
    .description("Merge two edits of a graph or a group, as a merge driver for git")
    .argument("<base>", "the file that both began with (%O)")
    .argument("<ours>", "our edit, which the result replaces (%A)")
    .argument("<theirs>", "their edit (%B)")
    .addHelpText("after", "\nExit status 1 if both sides changed one property, which then keeps our value.")
    .action((base: string, ours: string, theirs: string) => merge([base, ours, theirs]));
}
