import { rowsOfHandle } from "../scene/key-index.ts";
import type { Handle } from "../scene/scene.ts";
import { STREET_DEPTH } from "./flow.ts";
import type { Layout, Panel, Strip } from "./layout.ts";
import { rectOfRow } from "./locate.ts";
import { type Camera, cameraOn, centreOf, clampScale, grow, type Rect, type Size, type View } from "./viewport.ts";

/** What a camera is to show: the first picture, everything, a placement, a building by name, or part of the view. */
export type Aim = "home" | "all" | { handle: Handle } | { building: string } | { rect: Rect };

/** The first picture shows this much of a street, or as little as the least where windows would be too small. */
const STREET_SHOWN = { least: 3200, usual: 6200 };
const GOOD_SCALE = 0.15;
const ROOF_AND_SKY = 650;
const ROAD_SHOWN = 0.8 * STREET_DEPTH;
const SIDE_MARGIN = 250;
const AROUND_A_PLACEMENT: Record<View, number> = { facade: 650, plan: 2000 };

export function defaultView(layout: Layout): View {
  return layout.elevations.length > 0 ? "facade" : "plan";
}

/** Shows a stretch of street whole, with the road at the picture's foot and the sky above. */
function standBefore({ x, y, width, height }: Rect, size: Size): Camera {
  const scale = clampScale(
    Math.min(size.width / (width + 2 * SIDE_MARGIN), size.height / (height + ROOF_AND_SKY + ROAD_SHOWN)),
  );
  return { x: x + width / 2, y: y + height + ROAD_SHOWN - size.height / scale / 2, scale };
}

/** Begins at the left of the first strip, and comes as close as the tallest building in the picture allows. */
function firstStreet({ panels, ground, captions }: Strip, size: Size): Camera {
  const { width: length } = captions[0];
  const wanted = Math.max(STREET_SHOWN.least, Math.min(STREET_SHOWN.usual, size.width / GOOD_SCALE));
  const shown = (height: number): number =>
    Math.max(Math.min(wanted, length), ((height + ROOF_AND_SKY + ROAD_SHOWN) * size.width) / size.height);
  let height = 0;
  for (const { rect } of panels) if (rect.x < Math.min(length, shown(height))) height = Math.max(height, rect.height);
  const width = Math.min(length, shown(height) - 2 * SIDE_MARGIN);
  return standBefore({ x: 0, y: ground - height, width: length < 1.15 * shown(height) ? length : width, height }, size);
}

function withMargin(rect: Rect): Rect {
  return grow(rect, Math.max(300, 0.04 * Math.max(rect.width, rect.height)));
}

/** The panel with the most of some rows, unless the first picture has some of them already. */
function panelWorthShowing(layout: Layout, rows: Iterable<number>, first: Camera, size: Size): Panel | undefined {
  const counts = new Uint32Array(layout.panels.length);
  for (const row of rows) counts[layout.panelOfRow[row]]++;
  const isShown = ({ rect }: Panel): boolean =>
    Math.abs(centreOf(rect).x - first.x) * first.scale < size.width / 2 && rect.y < layout.strips[0].ground;
  if (counts.every((count) => count === 0) || layout.panels.some((panel, i) => counts[i] > 0 && isShown(panel)))
    return undefined;
  return layout.panels[counts.reduce((best, count, i) => (count > counts[best] ? i : best), 0)];
}

/** The first picture: a close street, and one with some of the rows given, so that it shows what a rule does. */
export function homeCamera(layout: Layout, view: View, size: Size, litRows: Iterable<number> = []): Camera {
  if (view === "plan" || layout.strips.length === 0) return cameraOn(withMargin(layout.bounds[view]), size);
  const first = firstStreet(layout.strips[0], size);
  const better = panelWorthShowing(layout, litRows, first, size);
  return better ? standBefore(better.rect, size) : first;
}

/** Gives nothing if the scene has no such placement or building. */
export function cameraFor(layout: Layout, view: View, aim: Aim, size: Size): Camera | undefined {
  if (aim === "home") return homeCamera(layout, view, size);
  if (aim === "all") return cameraOn(withMargin(layout.bounds[view]), size);
  if ("rect" in aim) return cameraOn(withMargin(aim.rect), size);
  if ("handle" in aim) {
    const [row] = rowsOfHandle(layout.scene, aim.handle);
    return row === undefined ? undefined : cameraOn(grow(rectOfRow(layout, view, row), AROUND_A_PLACEMENT[view]), size);
  }
  const building = layout.buildingsByName.get(aim.building);
  if (!building) return undefined;
  if (view === "plan") return cameraOn(grow(building.bounds, AROUND_A_PLACEMENT.plan), size);
  return standBefore(building.elevations[0].rect, size);
}
