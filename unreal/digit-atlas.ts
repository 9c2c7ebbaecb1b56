// npx tsx unreal/digit-atlas.ts: draws materials/digits.png, the digits 0 to 9 in ten equal cells, white on black.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Canvas, createCanvas, Path2D } from "@napi-rs/canvas";

export const ATLAS_FILE = fileURLToPath(new URL("materials/digits.png", import.meta.url));

const CELL = { width: 80, height: 100 };

/** Each digit's centre line, within a cell. The margins keep one digit out of the next one's mip levels. */
const STROKES = [
  "M40 15C26 15 20 30 20 50S26 85 40 85S60 70 60 50S54 15 40 15Z",
  "M26 28L44 15V85",
  "M21 32C22 10 58 9 58 33C58 50 34 62 21 85H60",
  "M22 27C28 9 57 12 57 31C57 43 47 48 37 48C50 48 60 54 60 66C60 88 26 92 20 71",
  "M52 85V15H48L17 66H64",
  "M57 15H27L23 48C36 38 60 42 60 63C60 88 27 92 21 72",
  "M55 20C36 6 20 24 20 56C20 76 28 85 41 85C66 85 66 45 41 45C30 45 23 52 21 62",
  "M20 15H60L33 85",
  "M40 47C16 47 17 15 40 15S64 47 40 47C13 47 13 85 40 85S67 47 40 47Z",
  "M25 80C44 94 60 76 60 44C60 24 52 15 39 15C14 15 14 55 39 55C50 55 57 48 59 38",
];

export function drawAtlas(): Canvas {
  // Powers of two, which Unreal needs to make mip levels.
  const canvas = createCanvas(2048, 256);
  const context = canvas.getContext("2d");
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(canvas.width / STROKES.length / CELL.width, canvas.height / CELL.height);
  Object.assign(context, { strokeStyle: "white", lineWidth: 10, lineCap: "round", lineJoin: "round" });
  for (const stroke of STROKES) {
    context.stroke(new Path2D(stroke));
    context.translate(CELL.width, 0);
  }
  return canvas;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(ATLAS_FILE, drawAtlas().toBuffer("image/png"));
