import { type NodeProps, useUpdateNodeInternals } from "@xyflow/react";
import { Footprints, Pin } from "lucide-react";
import { type CSSProperties, memo, type ReactNode, useEffect, useRef } from "react";
import { compiledNode, isWithin, type NodePath } from "../../../src-core/compile/compiled.ts";
import { useEvaluation } from "../../stores/evaluation.ts";
import { useNodeProblems } from "../../stores/problems.ts";
import { useSelection } from "../../stores/selection.ts";
import { SeverityIcon } from "../../ui/index.ts";
import { type FlowNode, type NodeFace, toFlowId } from "../flow/elements.ts";
import { lookOf } from "../look.ts";
import { useCanvas } from "../store.ts";
import { NodeFields } from "./NodeFields.tsx";
import { NodeName } from "./NodeName.tsx";
import { NodePorts } from "./NodePorts.tsx";
import { NodeStatus } from "./NodeStatus.tsx";
import { nodeAttributes, useNodePath } from "./node-element.ts";
import { useKeptHeight } from "./use-kept-height.ts";

/** React Flow measures ports only when a node's size changes, and a group's ports can change without that. */
function useRemeasuredPorts({ id, definition }: NodeFace): void {
  const remeasure = useUpdateNodeInternals();
  const measured = useRef(definition);
  useEffect(() => {
    if (measured.current !== definition) remeasure(toFlowId(id));
    measured.current = definition;
  }, [id, definition, remeasure]);
}

function useIsTraced(path: NodePath): boolean {
  return useSelection(({ highlight }) => highlight?.nodes.some((traced) => isWithin(traced, path)) ?? false);
}

const Card = memo(function Card({ face }: { face: NodeFace }): ReactNode {
  const { id, definition, title, bypassed } = face;
  const path = useNodePath(id);
  const far = useCanvas((state) => state.far && state.renaming?.id !== id);
  const pinned = useSelection((state) => state.pinned !== undefined && isWithin(state.pinned, path));
  const traced = useIsTraced(path);
  const unfinished = useEvaluation(({ compiled }) => compiledNode(compiled, path)?.status === "left-out");
  const problems = useNodeProblems(path);
  const severity = problems[0]?.severity;
  const { ref, height } = useKeptHeight(far, face);
  useRemeasuredPorts(face);
  const { icon: Icon, tint } = lookOf(definition);

  return (
    <div
      ref={ref}
      className="node"
      style={{ "--tint": tint, height } as CSSProperties}
      {...nodeAttributes(face)}
      data-far={far}
      data-traced={traced}
      data-bypassed={bypassed}
      data-unfinished={unfinished}
      data-severity={severity}
    >
      {far ? (
        <div className="node-summary">
          {severity && <SeverityIcon severity={severity} size={32} />}
          {title}
        </div>
      ) : (
        <div className="node-header" data-hint={`${definition.title}: ${definition.help}`}>
          <Icon size={15} className="node-icon" />
          <NodeName id={id} name={title} />
          {traced && <Footprints size={14} className="node-flag" role="img" aria-label="On the traced path" />}
          {pinned && <Pin size={14} className="node-flag" role="img" aria-label="Pinned in the preview" />}
        </div>
      )}
      <NodePorts {...{ face, path, far }} />
      {!far && <NodeFields face={face} />}
      {!far && <NodeStatus {...{ path, bypassed, unfinished, problems }} />}
    </div>
  );
});

/** React Flow renders this on every frame of the node's own drag; the card inside is left alone. */
export function NodeCard({ data }: NodeProps<FlowNode>): ReactNode {
  return <Card face={data} />;
}
