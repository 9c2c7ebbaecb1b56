import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { expect, test } from "vitest";
import { createProgram } from "./program.ts";

const PAGE = join(import.meta.dirname, "..", "docs", "command-line.md");
const MARK = "<!-- The rest is made from the commands' own help by `npm run docs:cli`. -->";

const cell = (text: string) => text.replaceAll("|", "\\|");

function section(command: Command): string {
  const help = command.createHelp();
  const options = help.visibleOptions(command).filter(({ long }) => long !== "--help");
  const rows = [
    ...help.visibleArguments(command).map((argument) => [argument.name(), help.argumentDescription(argument)]),
    ...options.map((option) => [
      option.flags,
      help.optionDescription(option) + (option.mandatory ? " (required)" : ""),
    ]),
  ];
  return [
    `### ${command.name()}`,
    `    ${help.commandUsage(command)}`,
    `${command.description().replace(/^./, (first) => first.toUpperCase())}`.replace(/\.?$/, "."),
    ["| | |", "|---|---|", ...rows.map(([term, text]) => `| \`${cell(term)}\` | ${cell(text)} |`)].join("\n"),
  ].join("\n\n");
}

test("docs/command-line.md describes the commands as they are (npm run docs:cli updates it)", async () => {
  const [introduction] = readFileSync(PAGE, "utf8").split(MARK);
  const sections = createProgram().commands.map(section);
  await expect(`${introduction}${MARK}\n\n${sections.join("\n\n")}\n`).toMatchFileSnapshot(PAGE);
});

test("every command, argument and option has help", () => {
  for (const command of createProgram().commands) {
    const described = [
      command.description(),
      ...[...command.registeredArguments, ...command.options].map((part) => part.description),
    ];
    expect(described, command.name()).not.toContain("");
  }
});
