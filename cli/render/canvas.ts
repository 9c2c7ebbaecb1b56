import { createRequire } from "node:module";
import { type Canvas, createCanvas, GlobalFonts } from "@napi-rs/canvas";
import { type Context2D, FONT_SUBSETS, fontFamilyOf } from "../../src-core/paint/context.ts";

/** Text comes out the same on every machine, also on one with no fonts. */
export function registerFonts(): void {
  const { resolve } = createRequire(import.meta.url);
  for (const subset of FONT_SUBSETS) {
    GlobalFonts.registerFromPath(
      resolve(`@fontsource/inter/files/inter-${subset}-600-normal.woff2`),
      fontFamilyOf(subset),
    );
  }
}

export function createContext(width: number, height: number): Context2D & { canvas: Canvas } {
  return createCanvas(width, height).getContext("2d");
}
