import fc from "fast-check";
import { expect, test } from "vitest";
import { fromHex, fromHsv, toHex, toHsv } from "./color.ts";

test("hex is sRGB, and colours are linear", () => {
  expect(fromHex("#808080")).toEqual({ r: 0.2159, g: 0.2159, b: 0.2159 });
  expect(fromHex("f00")).toEqual({ r: 1, g: 0, b: 0 });
  expect(fromHex("#12")).toBeUndefined();
  expect(toHsv({ r: 0, g: 0, b: 1 })).toEqual({ hue: 240, saturation: 100, brightness: expect.closeTo(100) });
});

test("every colour survives the sliders", () => {
  fc.assert(
    fc.property(fc.nat(0xffffff), (number) => {
      const hex = `#${number.toString(16).padStart(6, "0").toUpperCase()}`;
      expect(toHex(fromHsv(toHsv(fromHex(hex))))).toBe(hex);
    }),
  );
});
