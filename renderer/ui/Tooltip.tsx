import { Tooltip as Radix } from "radix-ui";
import type { FocusEvent, ReactElement, ReactNode } from "react";
import { Keys } from "./Status.tsx";

interface TooltipProps {
  content: ReactNode;
  /** The keys that do the same, as shown: `Ctrl+S`. */
  shortcut?: string;
  side?: "top" | "right" | "bottom" | "left";
  children: ReactElement;
}

/** Focus that a closing menu or dialog hands back should not raise a tooltip. */
function ignoreQuietFocus(event: FocusEvent<HTMLElement>): void {
  if (!event.relatedTarget || !event.currentTarget.matches(":focus-visible")) event.preventDefault();
}

export function Tooltip({ content, shortcut, side = "bottom", children }: TooltipProps): ReactNode {
  if (!content) return children;
  return (
    <Radix.Provider delayDuration={450} disableHoverableContent>
      <Radix.Root>
        <Radix.Trigger asChild onFocus={ignoreQuietFocus}>
          {children}
        </Radix.Trigger>
        <Radix.Portal>
          <Radix.Content className="ui-floating ui-tooltip" side={side} sideOffset={6} collisionPadding={8}>
            <div>{content}</div>
            {shortcut && <Keys>{shortcut}</Keys>}
          </Radix.Content>
        </Radix.Portal>
      </Radix.Root>
    </Radix.Provider>
  );
}
