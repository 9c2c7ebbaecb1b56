import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The rows of the table in a folder's SOURCES.md that has this heading among its columns. */
export function answersIn(folder: string, heading: string): Map<string, string>[] {
  const cellsOf = (line: string): string[] =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim().replaceAll("`", ""));
  const tables = readFileSync(join(folder, "SOURCES.md"), "utf8").match(/(^\|.*\n?)+/gm) ?? [];
  const [header, , ...rows] =
    tables.map((table) => table.trim().split("\n").map(cellsOf)).find(([first]) => first.includes(heading)) ?? [];
  assert.ok(rows.length > 0, `${folder}/SOURCES.md has no table with the column ${heading}`);
  return rows.map((row) => new Map(row.map((cell, i) => [header[i], cell])));
}
