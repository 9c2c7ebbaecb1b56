import { compiledNode } from "../../../src-core/compile/compiled.ts";
import { valuesOf } from "../../../src-core/graph/describe.ts";
import { spotBelow } from "../../../src-core/graph/edit/free-spot.ts";
import { addNode, setValue } from "../../../src-core/graph/edit/nodes.ts";
import { connect } from "../../../src-core/graph/edit/wires.ts";
import type { Graph, NodeId } from "../../../src-core/graph/graph.ts";
import type { Handle } from "../../../src-core/scene/scene.ts";
import { quoteList } from "../../../src-core/text/format.ts";
import { matchesWildcard } from "../../../src-core/text/wildcard.ts";
import { edit, useDocument } from "../../stores/document.ts";
import { useEvaluation } from "../../stores/evaluation.ts";
import { notify } from "../../stores/notices.ts";
import { revealNode } from "../../stores/reveal.ts";
import { focusedPath, useSelection } from "../../stores/selection.ts";

export type PickAction = "add" | "remove" | "toggle";

const NODE_SPACING = 300;

/** The Pick node that is selected or pinned, and the names of the sources that feed it. */
function targetNode(): { id: NodeId; sources: readonly string[] } | undefined {
  const path = focusedPath(useSelection.getState());
  const node = path && useDocument.getState().graph.nodes.get(path[path.length - 1]);
  if (!path || node?.type !== "pick") return undefined;
  return { id: node.id, sources: compiledNode(useEvaluation.getState().compiled, path)?.sources ?? [] };
}

function addPickOf(graph: Graph, source: string): { graph: Graph; id: NodeId } {
  const position = spotBelow(graph);
  const from = addNode(graph, { type: "source", position, values: { source } });
  const pick = addNode(from.graph, { type: "pick", position: { ...position, x: position.x + NODE_SPACING } });
  return { id: pick.id, graph: connect(pick.graph, { from: from.id, output: "out", to: pick.id, input: "in" }) };
}

function changeKeys(graph: Graph, id: NodeId, handles: readonly Handle[], action: PickAction): Graph {
  const node = graph.nodes.get(id);
  if (!node) return graph;
  const keys = new Set(valuesOf(graph, node).keys as string[]);
  for (const { placement } of handles) {
    if (action === "add" || (action === "toggle" && !keys.has(placement))) keys.add(placement);
    else keys.delete(placement);
  }
  return setValue(graph, id, "keys", [...keys]);
}

/** A box over a facade touches its wall too, but is meant for what it holds most of. */
function commonestSource(handles: readonly Handle[]): string {
  const counts = new Map<string, number>();
  for (const { source } of handles) counts.set(source, (counts.get(source) ?? 0) + 1);
  return [...counts].reduce((most, entry) => (entry[1] > most[1] ? entry : most))[0];
}

/** Changes the selected Pick node, or begins a new one. All calls with one `gesture` are one undo step. */
export function pickPlacements(handles: readonly Handle[], action: PickAction, gesture: object): void {
  const target = targetNode();
  if (handles.length === 0 || (!target && action === "remove")) return;
  const sources = target && target.sources.length > 0 ? target.sources : [commonestSource(handles)];
  const fitting = handles.filter(({ source }) => sources.some((name) => matchesWildcard(name, source)));
  if (fitting.length === 0) {
    if (action === "toggle")
      notify("info", `This Pick node takes placements of ${quoteList(sources)} only.`, { key: "pick" });
    return;
  }
  let id = target?.id;
  const change = (graph: Graph): Graph => {
    const made = id === undefined ? addPickOf(graph, sources[0]) : { graph, id };
    id = made.id;
    return changeKeys(made.graph, id, fitting, action);
  };
  edit("Pick placements", change, { gesture });
  if (!target && id !== undefined) revealNode([id]);
}
