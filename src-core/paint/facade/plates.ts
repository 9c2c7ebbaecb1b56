import type { Channel, Evaluation } from "../../evaluate/evaluation.ts";
import { Kind } from "../../facade/layout.ts";
import { sheetRectOf } from "../../facade/locate.ts";
import { centreOf, grow, overlaps, type Rect, rectToScreen } from "../../facade/viewport.ts";
import { channelOfRow, channelsInRole, valueAt } from "../light/roles.ts";
import { lit, type Painting } from "../painting.ts";

const DIGITS = 3;
const ENAMEL = "#1d3f86";
const OVERFLOW = "#9c2b25";
const INK = "#f4f1e6";
/** A number that the rule writes is drawn at least this high, while its building is close enough to hold it. */
const LEGIBLE_HEIGHT = 13;
const MOST_ENLARGEMENT = 4.4;
const LEAST_TEXT = 5;
const ASPECT = 1.85;
/** The plate of a door or a wall that is itself bound to a number. */
const OWN_PLATE = { width: 60, height: 32, below: 75 };

/** What a plate shows. A value that its digits cannot hold is given in full and marked, never cut to another number. */
export function plateText(value: number, digits = DIGITS): { text: string; fits: boolean } {
  const whole = Math.round(value);
  const fits = whole >= 0 && whole < 10 ** digits;
  return { text: fits ? String(whole).padStart(digits, "0") : String(whole), fits };
}

function digitsOf({ rule }: Evaluation, { binding }: Channel): number {
  const asked = rule.values.flatMap((entry) =>
    entry.op === "address" && entry.key === binding?.key ? [entry.digits] : [],
  );
  return Math.max(DIGITS, ...asked);
}

function plateRectOf({ layout, viewport }: Painting, row: number): Rect {
  const rect = sheetRectOf(layout, row);
  if (layout.parts.kinds[row] === Kind.plate) return rectToScreen(viewport, rect);
  const { width, height, below } = OWN_PLATE;
  const y = rect.y + Math.min(below, rect.height / 2) - height / 2;
  return rectToScreen(viewport, { x: centreOf(rect).x - width / 2, y, width, height });
}

function enlarged(rect: Rect): Rect {
  if (rect.height >= LEGIBLE_HEIGHT || rect.height * MOST_ENLARGEMENT < LEGIBLE_HEIGHT) return rect;
  const width = LEGIBLE_HEIGHT * ASPECT;
  return { x: centreOf(rect).x - width / 2, y: centreOf(rect).y - LEGIBLE_HEIGHT / 2, width, height: LEGIBLE_HEIGHT };
}

function paintPlate(
  painting: Painting,
  rect: Rect,
  { text, fits }: ReturnType<typeof plateText>,
  matters: boolean,
): void {
  const { context, pen } = painting;
  const ink = matters || painting.flat ? INK : lit(painting, [255, 255, 255]);
  const shape = ({ x, y, width, height }: Rect): void => {
    context.beginPath();
    context.roundRect(x, y, width, height, Math.min(width, height) / 7);
  };
  shape(rect);
  context.fillStyle = fits ? (matters ? ENAMEL : lit(painting, [48, 92, 180])) : OVERFLOW;
  context.fill();
  const size = Math.min(0.76 * rect.height, rect.width / (0.68 * text.length + 0.35));
  if (size < LEAST_TEXT) {
    context.fillStyle = ink;
    context.fillRect(rect.x + rect.width / 4, rect.y + 0.38 * rect.height, rect.width / 2, rect.height / 4);
    return;
  }
  shape(grow(rect, -0.06 * rect.height));
  context.strokeStyle = ink;
  context.lineWidth = rect.height / 30;
  context.stroke();
  pen.write(text, centreOf(rect), { size, colour: ink });
}

/** Every plate, and a plate on whatever else has a number bound. Like the material, it shows 000 without a value. */
export function paintPlates(painting: Painting): void {
  const { evaluation, layout, rows, viewport } = painting;
  const channels = channelsInRole(evaluation, "number");
  const digits = new Map(channels.map((channel) => [channel, evaluation && digitsOf(evaluation, channel)]));
  // In a rule that numbers buildings, a plate that nothing reaches is a fault, and has to be seen.
  const isNumbering = (evaluation?.rule.sequences.length ?? 0) > 0 && channels.length === 0;
  const screen = { x: 0, y: 0, width: viewport.width, height: viewport.height };
  for (const row of rows) {
    const channel = channelOfRow(channels, row);
    if (!channel && layout.parts.kinds[row] !== Kind.plate) continue;
    const matters = channel !== undefined || isNumbering;
    const rect = matters ? enlarged(plateRectOf(painting, row)) : plateRectOf(painting, row);
    const shown = channel ? plateText(valueAt(channel, row), digits.get(channel)) : plateText(0);
    if (overlaps(rect, screen)) paintPlate(painting, rect, shown, matters);
  }
}
