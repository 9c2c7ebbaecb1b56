import { Check, ChevronRight, type LucideIcon } from "lucide-react";
import { DropdownMenu as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";

interface MenuItem {
  label: string;
  icon?: LucideIcon;
  /** As shown: `Ctrl+S`. */
  shortcut?: string;
  checked?: boolean;
  disabled?: boolean;
  onSelect?: () => void;
  /** Makes it a submenu. */
  entries?: readonly MenuEntry[];
}

export type MenuEntry = MenuItem | "separator";

function Item({ label, icon, shortcut, checked, disabled, onSelect, entries }: MenuItem): ReactNode {
  const Mark = checked ? Check : icon;
  const content = (
    <>
      <span className="ui-option-mark">{Mark && <Mark size={14} />}</span>
      <span className="ui-truncate">{label}</span>
      <span className="ui-option-note" aria-hidden>
        {entries ? <ChevronRight size={13} display="block" /> : shortcut}
      </span>
    </>
  );
  if (entries) {
    return (
      <Radix.Sub>
        <Radix.SubTrigger className="ui-option" disabled={disabled}>
          {content}
        </Radix.SubTrigger>
        <Radix.Portal>
          <Radix.SubContent className="ui-floating ui-menu" collisionPadding={8}>
            <Entries entries={entries} />
          </Radix.SubContent>
        </Radix.Portal>
      </Radix.Sub>
    );
  }
  const Element = checked === undefined ? Radix.Item : Radix.CheckboxItem;
  return (
    <Element className="ui-option" {...{ checked, disabled }} onSelect={() => onSelect?.()}>
      {content}
    </Element>
  );
}

function Entries({ entries }: { entries: readonly MenuEntry[] }): ReactNode {
  return [...entries.entries()].map(([place, entry]) =>
    entry === "separator" ? <Radix.Separator key={place} className="ui-separator" /> : <Item key={place} {...entry} />,
  );
}

interface MenuProps {
  /** A button. */
  trigger: ReactElement;
  entries: readonly MenuEntry[];
  align?: "start" | "center" | "end";
}

export function Menu({ trigger, entries, align = "start" }: MenuProps): ReactNode {
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className="ui-floating ui-menu" align={align} sideOffset={4} collisionPadding={8}>
          <Entries entries={entries} />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface ContextMenuProps {
  label: string;
  /** In the window's coordinates. */
  at: { x: number; y: number };
  entries: readonly MenuEntry[];
  onClose: () => void;
}

/** A menu at a point, open for as long as it is rendered. */
export function ContextMenu({ label, at, entries, onClose }: ContextMenuProps): ReactNode {
  return (
    <Radix.Root open onOpenChange={onClose} modal={false}>
      <Radix.Portal>
        <Radix.Trigger asChild>
          <span style={{ position: "fixed", left: at.x, top: at.y }} aria-hidden />
        </Radix.Trigger>
      </Radix.Portal>
      <Radix.Portal>
        <Radix.Content
          className="ui-floating ui-menu"
          aria-label={label}
          aria-labelledby={undefined}
          side="right"
          align="start"
          collisionPadding={8}
        >
          <Entries entries={entries} />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
