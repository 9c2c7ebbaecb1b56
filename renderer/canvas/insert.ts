import { insertOnWire } from "../../src-core/graph/edit/chain.ts";
import { moveNodes } from "../../src-core/graph/edit/nodes.ts";
import type { Graph, GraphNode, NodeId, Wire } from "../../src-core/graph/graph.ts";
import { wiresFrom } from "../../src-core/graph/query.ts";
import { groupFiles } from "./current.ts";
import { GAP } from "./geometry.ts";
import { boxOf } from "./view.ts";

/** Moves a node and all that it feeds to the right, until it clears `left`. */
function pushClear(graph: Graph, id: NodeId, left: GraphNode | undefined): Graph {
  const node = graph.nodes.get(id);
  if (!node || !left) return graph;
  const shift = left.position.x + boxOf(left).width + GAP - node.position.x;
  if (shift <= 0) return graph;
  const pushed = new Set([id]);
  for (const from of pushed) for (const { to } of wiresFrom(graph, from)) pushed.add(to);
  const nodes = [...pushed].flatMap((each) => graph.nodes.get(each) ?? []);
  return moveNodes(graph, new Map(nodes.map(({ id, position: { x, y } }) => [id, { x: x + shift, y }])));
}

/** Inserts a node into a wire, and moves the rest of the chain along if there is no room for it. */
export function insertMakingRoom(graph: Graph, id: NodeId, wire: Wire): Graph {
  const inserted = insertOnWire(graph, id, wire, groupFiles());
  const [from, to] = [graph.nodes.get(wire.from), graph.nodes.get(wire.to)];
  if (!from || !to || to.position.x < from.position.x) return inserted;
  const placed = pushClear(inserted, id, from);
  return pushClear(placed, wire.to, placed.nodes.get(id));
}
