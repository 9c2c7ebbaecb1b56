export type Severity = "error" | "warning" | "info";

export interface Diagnostic {
  severity: Severity;
  code: string;
  /** The rule's entry that it concerns, or `state`. */
  id: string;
  /** What is wrong, where, and what to do. */
  message: string;
}

const withSeverity =
  (severity: Severity) =>
  (code: string, id: string, message: string): Diagnostic => ({ severity, code, id, message });

export const error = withSeverity("error");
export const warning = withSeverity("warning");
export const info = withSeverity("info");

export function hasError(diagnostics: readonly Pick<Diagnostic, "severity">[]): boolean {
  return diagnostics.some(({ severity }) => severity === "error");
}
