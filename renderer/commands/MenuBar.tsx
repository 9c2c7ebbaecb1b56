import { type ReactNode, useReducer } from "react";
import type { MenuItem } from "../../src-core/host/host.ts";
import { Button, Menu, type MenuEntry } from "../ui/index.ts";
import { keysLabel } from "./keys.ts";
import { menusOf } from "./menus.ts";
import { allCommands, commandById, runCommand } from "./table.ts";

function entryOf(item: MenuItem): MenuEntry {
  if (item === "separator") return item;
  if ("items" in item) return { label: item.label, entries: item.items.map(entryOf) };
  const { icon, keys } = commandById(item.id) ?? {};
  const { id, label, checked, enabled } = item;
  const shortcut = keys && keysLabel(keys[0]);
  return { label, icon, checked, shortcut, disabled: !enabled, onSelect: () => runCommand(id) };
}

/** The menus in the page, for a browser, which has none of its own to offer. */
export function MenuBar(): ReactNode {
  const [, readCommandsAgain] = useReducer((count: number) => count + 1, 0);
  return (
    <nav
      className="app-menus"
      aria-label="Menus"
      onPointerDownCapture={readCommandsAgain}
      onKeyDownCapture={readCommandsAgain}
    >
      {menusOf(allCommands()).map(({ label, items }) => (
        <Menu key={label} trigger={<Button variant="ghost">{label}</Button>} entries={items.map(entryOf)} />
      ))}
    </nav>
  );
}
