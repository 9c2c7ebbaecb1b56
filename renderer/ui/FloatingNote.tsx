import { Popover } from "radix-ui";
import type { ReactNode, RefObject } from "react";

interface FloatingNoteProps {
  anchor: RefObject<HTMLElement | null>;
  /** A `problem` says, under a field, why what was typed is refused. A `hint` is help, above its subject. */
  kind: keyof typeof KINDS;
  children: ReactNode;
}

const KINDS = {
  problem: { className: "ui-field-problem", role: "alert", side: "bottom", align: "start" },
  hint: { className: "ui-floating ui-tooltip ui-hint", role: "tooltip", side: "top", align: "center" },
} as const;

const keepFocus = (event: Event): void => event.preventDefault();

/** A few words beside an element, for as long as it is rendered. It takes neither the focus nor the pointer. */
export function FloatingNote({ anchor, kind, children }: FloatingNoteProps): ReactNode {
  return (
    <Popover.Root open>
      <Popover.Anchor virtualRef={anchor as RefObject<HTMLElement>} />
      <Popover.Portal>
        <Popover.Content
          {...KINDS[kind]}
          sideOffset={6}
          collisionPadding={8}
          onOpenAutoFocus={keepFocus}
          onCloseAutoFocus={keepFocus}
        >
          {children}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
