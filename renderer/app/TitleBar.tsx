import type { ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { CommandButton } from "../commands/CommandButton.tsx";
import { MenuBar } from "../commands/MenuBar.tsx";
import { useDocument } from "../stores/document.ts";
import { useLayout } from "../stores/layout.ts";
import { Badge } from "../ui/index.ts";

function UndoButtons(): ReactNode {
  useDocument(useShallow(({ history }) => [history.index, history.steps.length]));
  return (
    <>
      <CommandButton id="edit.undo" iconOnly />
      <CommandButton id="edit.redo" iconOnly />
    </>
  );
}

export function TitleBar({ withMenus }: { withMenus: boolean }): ReactNode {
  const [title, path, dirty] = useDocument(useShallow(({ title, path, dirty }) => [title, path, dirty] as const));
  useLayout(({ maximised }) => maximised);
  return (
    <header className="app-title-bar">
      <div className="app-bar-group">
        <CommandButton id="start.show" iconOnly />
        {withMenus && <MenuBar />}
        <CommandButton id="file.open" iconOnly />
        <CommandButton id="file.save" iconOnly />
        <UndoButtons />
      </div>
      <div className="ui-row">
        <h1 className="ui-truncate" title={path}>
          {title}
        </h1>
        {dirty && <Badge tone="accent">Edited</Badge>}
        {!dirty && path === undefined && <Badge>No file yet</Badge>}
      </div>
      <div className="app-bar-group">
        <CommandButton id="view.maximisePane" iconOnly />
        <CommandButton id="help.palette" variant="ghost">
          Commands
        </CommandButton>
        <CommandButton id="file.export" variant="primary" />
      </div>
    </header>
  );
}
