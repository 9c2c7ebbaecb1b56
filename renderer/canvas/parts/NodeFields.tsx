import type { ReactNode } from "react";
import type { ParameterKind } from "../../../src-core/nodes/kit/parameter.ts";
import { ParameterField } from "../../widgets/ParameterField.tsx";
import type { NodeFace } from "../flow/elements.ts";

/** Kinds whose editor needs the node's whole width. */
const WIDE_KINDS: readonly ParameterKind[] = ["conditions", "curve", "grid", "note", "vector"];

/** A node's main values, editable in place. */
export function NodeFields({ face: { id, definition, inline } }: { face: NodeFace }): ReactNode {
  return inline.map((name) => {
    const { label, help, kind } = definition.parameters[name];
    return (
      <div key={name} className="node-field" data-wide={WIDE_KINDS.includes(kind)}>
        <span className="node-field-label ui-truncate" data-hint={`${label}: ${help}`}>
          {label}
        </span>
        <div className="node-field-control nodrag">
          <ParameterField nodeId={id} name={name} compact />
        </div>
      </div>
    );
  });
}
