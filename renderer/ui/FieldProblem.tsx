import { Popover } from "radix-ui";
import type { ReactNode, RefObject } from "react";

interface FieldProblemProps {
  field: RefObject<HTMLElement | null>;
  children: string;
}

const keepFocus = (event: Event): void => event.preventDefault();

/** Says, under a field, why what was typed there is refused. */
export function FieldProblem({ field, children }: FieldProblemProps): ReactNode {
  return (
    <Popover.Root open>
      <Popover.Anchor virtualRef={field as RefObject<HTMLElement>} />
      <Popover.Portal>
        <Popover.Content
          className="ui-field-problem"
          role="alert"
          align="start"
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
