import { Popover as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";

interface PopoverProps {
  label: string;
  /** A button. */
  trigger: ReactElement;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  side?: "top" | "right" | "bottom" | "left";
  align?: "start" | "center" | "end";
  children: ReactNode;
}

/** A field applies its text when it loses the focus, which it never would if it were simply removed. */
function applyTypedText(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

export function Popover({ label, trigger, side, align = "start", children, ...state }: PopoverProps): ReactNode {
  return (
    <Radix.Root {...state}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          className="ui-floating ui-popover"
          aria-label={label}
          {...{ side, align }}
          sideOffset={4}
          collisionPadding={8}
          onPointerDownOutside={applyTypedText}
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
