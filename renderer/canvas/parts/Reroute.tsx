import type { NodeProps } from "@xyflow/react";
import type { ReactNode } from "react";
import type { FlowNode } from "../flow/elements.ts";
import { nodeAttributes } from "./node-element.ts";
import { Port } from "./Port.tsx";

/** A point that a wire is led through. */
export function Reroute({ data: face }: NodeProps<FlowNode>): ReactNode {
  return (
    <div className="reroute" data-type={face.definition.outputs.out.type} {...nodeAttributes(face)}>
      <Port face={face} side="inputs" name="in" />
      <Port face={face} side="outputs" name="out" />
    </div>
  );
}
