import type { Evaluation } from "../evaluate/evaluation.ts";
import { type Aim, cameraFor, homeCamera } from "../facade/aim.ts";
import type { Layout } from "../facade/layout.ts";
import type { Camera, Size, View } from "../facade/viewport.ts";
import { glowingRows, lightingOf } from "./light/lighting.ts";

/** `cameraFor`, except that the first picture goes to where a rule has lit something. */
export function cameraWithLight(
  layout: Layout,
  view: View,
  aim: Aim,
  size: Size,
  evaluation?: Evaluation,
): Camera | undefined {
  if (aim !== "home") return cameraFor(layout, view, aim, size);
  return homeCamera(layout, view, size, glowingRows(lightingOf(evaluation)));
}
