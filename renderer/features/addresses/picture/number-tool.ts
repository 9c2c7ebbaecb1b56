import type { ToolPointer } from "../../../preview/extension.ts";
import type { Hit } from "../../../preview/hit.ts";
import { SELECT_TOOL, setTool } from "../../../preview/store.ts";
import { moveAnchorTo } from "../edits.ts";
import { spotOf } from "../places.ts";
import { type AddressState, change, NUMBER_TOOL, useAddresses } from "../store.ts";

export function focusPicture(): void {
  document.querySelector<HTMLElement>(".preview-surface")?.focus();
}

/** Lets the next click on a building take an anchor there. */
export function startMoving(moving: AddressState["moving"]): void {
  setTool(NUMBER_TOOL);
  change({ moving, prompt: undefined });
  focusPicture();
}

export async function clickBuilding({ screen }: ToolPointer, hit: Hit): Promise<void> {
  const { moving, prompt } = useAddresses.getState();
  if (!hit.placement && hit.building === undefined) return;
  if (moving) {
    setTool(SELECT_TOOL);
    await moveAnchorTo(moving.id, spotOf(hit));
  } else if (!prompt) {
    // A digit that was typed before the worker answered has opened it already.
    change({ prompt: { spot: Promise.resolve(spotOf(hit)), at: screen } });
  }
}
