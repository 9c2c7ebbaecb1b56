import type { Wire } from "../../../src-core/graph/graph.ts";
import type { Vector2 } from "../../../src-core/math/transform.ts";
import { currentGraph } from "../current.ts";
import { centreOf } from "../geometry.ts";
import { view } from "../view.ts";
import { toFlowId } from "./elements.ts";

export interface DrawnWire {
  wire: Wire;
  from: Vector2;
  to: Vector2;
}

function portPosition(id: string, type: "source" | "target", port: string): Vector2 | undefined {
  const internals = view.flow?.getInternalNode(toFlowId(id))?.internals;
  const handle = internals?.handleBounds?.[type]?.find((bounds) => bounds.id === toFlowId(port));
  if (!internals || !handle) return undefined;
  const { x, y } = centreOf(handle);
  return { x: internals.positionAbsolute.x + x, y: internals.positionAbsolute.y + y };
}

/** Those of the wires that are on the canvas, with their ends. */
export function drawnWires(wires: readonly Wire[] = currentGraph().wires): DrawnWire[] {
  return wires.flatMap((wire) => {
    const from = portPosition(wire.from, "source", wire.output);
    const to = portPosition(wire.to, "target", wire.input);
    return from && to ? { wire, from, to } : [];
  });
}
