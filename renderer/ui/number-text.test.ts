import fc from "fast-check";
import { expect, test } from "vitest";
import { constrain, readNumber } from "./number-text.ts";

test.each([
  ["0.80", 0.8],
  ["0,8", 0.8],
  [",8", 0.8],
  [" .8 ", 0.8],
  ["0,125", 0.125],
  ["−3", -3],
  ["-0", 0],
  ["1e3", 1000],
  ["1,234,567.5", 1234567.5],
  ["٠٫٨", 0.8],
  ["۱۲", 12],
  ["１２", 12],
])("%s reads as %d", (text, value) => {
  expect(readNumber(text)).toEqual({ value });
});

test.each(["", "-", ".", "0.", "0,", "1e", "1e999", "0.8.1", "1,2,3", "abc", "8 m", "0x10", "Infinity", "NaN", "1 2"])(
  "%j is refused",
  (text) => {
    expect(readNumber(text, { unit: "cm" })).toHaveProperty("problem");
  },
);

test("a number may be typed with its unit", () => {
  expect(readNumber("250 cm", { unit: "cm" })).toEqual({ value: 250 });
});

test("a number outside the limits is refused, not clamped", () => {
  expect(readNumber("80", { min: 0, max: 1 })).toEqual({ problem: "Type a number from 0 to 1." });
  expect(readNumber("-1", { min: 0 })).toEqual({ problem: "Type 0 or more." });
  expect(readNumber("2.5", { integer: true })).toEqual({ problem: "Type a whole number." });
});

test("a comma before three digits is settled by the limits, or else asked about", () => {
  expect(readNumber("2,000", { integer: true })).toEqual({ value: 2000 });
  expect(readNumber("1,250", { max: 10 })).toEqual({ value: 1.25 });
  expect(readNumber("1,250")).toEqual({ problem: "Type 1250 or 1.25: the comma could mean either." });
});

test("every number reads back as it is written", () => {
  const finite = fc.double({ noNaN: true, noDefaultInfinity: true });
  fc.assert(fc.property(finite, (value) => void expect(readNumber(String(value))).toEqual({ value: value + 0 })));
});

test("stepping leaves no noise and keeps to the limits", () => {
  expect(constrain(0.1 + 0.2, {})).toBe(0.3);
  expect(constrain(1.01, { max: 1 })).toBe(1);
  expect(constrain(2.6, { integer: true })).toBe(3);
});
