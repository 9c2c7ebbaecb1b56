import type { Diagnostic } from "../../src-core/evaluate/diagnostic.ts";

/** Names come from files, and a terminal would obey the control characters in them. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

/** A heading and its rows in aligned columns; nothing if there are no rows. */
export function section(heading: string, rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return "";
  const cells = rows.map((row) => row.map(printable));
  const widths: number[] = [];
  for (const row of cells)
    for (const [i, cell] of row.slice(0, -1).entries()) widths[i] = Math.max(widths[i] ?? 0, cell.length);
  const lines = cells.map((row) => `  ${row.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join("  ")}`.trimEnd());
  return `\n${printable(heading)}\n${lines.join("\n")}\n`;
}

export function diagnosticsSection(heading: string, diagnostics: readonly Diagnostic[]): string {
  return section(
    heading,
    diagnostics.map(({ severity, code, id, message }) => [severity, `${code} at ${id}: ${message}`]),
  );
}
