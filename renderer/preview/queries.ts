import type { Rect, View } from "../../src-core/facade/viewport.ts";
import type { Handle } from "../../src-core/scene/scene.ts";
import { serviceOf } from "../engine/service-client.ts";

export const previewService = serviceOf<typeof import("./service.ts")>("preview");

export const { hitAt } = previewService;

/** The placements that touch a part of a view. */
export async function handlesIn(view: View, area: Rect): Promise<Handle[]> {
  return (await previewService.placementsIn(view, area)).map(({ handle }) => handle);
}
