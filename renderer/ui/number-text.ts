export interface NumberLimits {
  min?: number;
  max?: number;
  integer?: boolean;
  unit?: string;
}

type Reading = { value: number } | { problem: string };

const DECIMAL = /^[+-]?(\d+([.,]\d+)?|[.,]\d+)(e[+-]?\d+)?$/i;
const THOUSANDS = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;

/** Turns what other keyboards type (Arabic and full-width digits, their separators, a true minus) into ASCII. */
function toAscii(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace("\u066b", ".")
    .replace("\u2212", "-");
}

function withoutUnit(text: string, unit = ""): string {
  return unit && text.endsWith(unit) ? text.slice(0, -unit.length).trimEnd() : text;
}

function breach(value: number, { min = -Infinity, max = Infinity, integer }: NumberLimits): string | undefined {
  if (!Number.isFinite(value)) return "That number is too large.";
  if (integer && !Number.isInteger(value)) return "Type a whole number.";
  if (value >= min && value <= max) return undefined;
  if (max === Infinity) return `Type ${min} or more.`;
  return min === -Infinity ? `Type ${max} or less.` : `Type a number from ${min} to ${max}.`;
}

/** Reads a typed number. A comma is a decimal mark or parts thousands; where both would fit, it asks. */
export function readNumber(typed: string, limits: NumberLimits = {}): Reading {
  const text = toAscii(withoutUnit(typed.trim(), limits.unit));
  const candidates = [
    ...(THOUSANDS.test(text) ? [Number(text.replaceAll(",", ""))] : []),
    ...(DECIMAL.test(text) ? [Number(text.replace(",", ".")) + 0] : []),
  ];
  if (candidates.length === 0) return { problem: "Type a number, such as 12 or 0.5." };
  if (limits.integer) candidates.length = 1;
  const fitting = candidates.filter((value) => breach(value, limits) === undefined);
  if (fitting.length > 1) return { problem: `Type ${fitting[0]} or ${fitting[1]}: the comma could mean either.` };
  return fitting.length === 1 ? { value: fitting[0] } : { problem: breach(candidates[0], limits) ?? "" };
}

/** Drops the noise that adding steps leaves, as in `0.30000000000000004`. */
export function tidy(value: number): number {
  return Number(value.toFixed(10)) + 0;
}

export function constrain(value: number, { min = -Infinity, max = Infinity, integer }: NumberLimits): number {
  return Math.min(Math.max(tidy(integer ? Math.round(value) : value), min), max);
}
