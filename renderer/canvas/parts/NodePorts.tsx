import type { ReactNode } from "react";
import type { NodePath } from "../../../src-core/compile/compiled.ts";
import type { NodeFace } from "../flow/elements.ts";
import type { PortEnd } from "../store.ts";
import { NodeCount } from "./NodeCount.tsx";
import { Port, portHelp } from "./Port.tsx";

interface NodePortsProps {
  face: NodeFace;
  path: NodePath;
  far: boolean;
}

/** A lone port named In or Out leaves its place to the count. */
const PLAIN_LABELS = ["In", "Out"];

function Side({ face, far, side }: Omit<NodePortsProps, "path"> & { side: PortEnd["side"] }): ReactNode {
  const ports = Object.entries(face.definition[side]);
  return (
    <div className="node-side" data-side={side}>
      {ports.map(([name, port]) => (
        <div key={name} className="node-port" data-hint={portHelp(port)}>
          <Port {...{ face, side, name }} />
          {!far && (ports.length > 1 || !PLAIN_LABELS.includes(port.label)) && (
            <span className="ui-truncate">{port.label}</span>
          )}
        </div>
      ))}
    </div>
  );
}

export function NodePorts({ face, path, far }: NodePortsProps): ReactNode {
  return (
    <div className="node-ports">
      <Side {...{ face, far }} side="inputs" />
      {!far && <NodeCount path={path} />}
      <Side {...{ face, far }} side="outputs" />
    </div>
  );
}
