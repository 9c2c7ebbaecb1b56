import type { Rectangle } from "electron";
import { z } from "zod";

export const placeSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  maximised: z.boolean(),
});

export const SMALLEST_WINDOW = { width: 960, height: 600 };
const USUAL_WINDOW = { width: 1600, height: 960 };

/** Where a window opens: where it was, pulled wholly onto the screen that it overlaps most, or else mid-screen. */
export function fitBounds(saved: Rectangle | undefined, workAreas: Rectangle[]): Rectangle {
  const overlapped = saved ? workAreas.filter((area) => overlap(saved, area) > 0) : [];
  const area = (saved && overlapped.sort((a, b) => overlap(saved, b) - overlap(saved, a))[0]) ?? workAreas[0];
  const width = Math.min((saved ?? USUAL_WINDOW).width, area.width);
  const height = Math.min((saved ?? USUAL_WINDOW).height, area.height);
  const centred = { x: area.x + ((area.width - width) >> 1), y: area.y + ((area.height - height) >> 1) };
  const { x, y } = saved && overlapped.length > 0 ? saved : centred;
  return {
    x: Math.max(area.x, Math.min(x, area.x + area.width - width)),
    y: Math.max(area.y, Math.min(y, area.y + area.height - height)),
    width,
    height,
  };
}

function overlap(a: Rectangle, b: Rectangle): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(across, 0) * Math.max(down, 0);
}
