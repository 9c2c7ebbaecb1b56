import { ChevronRight } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { keysLabel } from "../../commands/keys.ts";
import { commandById, runCommand } from "../../commands/table.ts";
import { useDocument } from "../../stores/document.ts";
import { useSelection } from "../../stores/selection.ts";
import { Button, IconButton } from "../../ui/index.ts";
import { leaveTo } from "../commands/groups.ts";
import { titleFor } from "../current.ts";
import { useCanvas } from "../store.ts";
import { focusCanvas } from "../view.ts";

function Breadcrumbs(): ReactNode {
  const scope = useSelection((state) => state.scope);
  const titles = useDocument(
    useShallow(({ title, graph }) => [title, ...scope.flatMap((id) => graph.nodes.get(id) ?? []).map(titleFor)]),
  );
  if (scope.length === 0) return null;
  return (
    <nav className="canvas-tools canvas-crumbs" aria-label="Groups entered">
      {scope.map((id, depth) => (
        <Fragment key={id}>
          <Button variant="ghost" onClick={() => leaveTo(depth)}>
            <span className="ui-truncate">{titles[depth]}</span>
          </Button>
          <ChevronRight size={13} />
        </Fragment>
      ))}
      <strong className="ui-truncate" aria-current="location">
        {titles.at(-1)}
      </strong>
    </nav>
  );
}

function CommandButton({ id, pressed }: { id: string; pressed?: boolean }): ReactNode {
  const command = commandById(id);
  if (!command?.icon) return null;
  return (
    <IconButton
      icon={command.icon}
      label={command.title.replace("…", "")}
      shortcut={command.keys && keysLabel(command.keys[0])}
      pressed={pressed}
      onClick={(event) => {
        // After a click, Space should open the search, and not press this button again.
        if (event.detail > 0) focusCanvas();
        void runCommand(id);
      }}
    />
  );
}

export function CanvasBar(): ReactNode {
  const minimap = useCanvas((state) => state.minimap);
  return (
    <div className="canvas-bar">
      <Breadcrumbs />
      <div className="canvas-tools" role="toolbar" aria-label="Graph tools">
        {["graph.add", "graph.find", "graph.layout", "graph.frameAll"].map((id) => (
          <CommandButton key={id} id={id} />
        ))}
        <CommandButton id="graph.minimap" pressed={minimap} />
      </div>
    </div>
  );
}
