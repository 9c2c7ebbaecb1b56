import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useState } from "react";

interface DialogProps {
  title: string;
  description?: ReactNode;
  /** Escape, or the cross. */
  onClose: () => void;
  /** Buttons, the main one last. */
  footer?: ReactNode;
  width?: number;
  children?: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. Focus returns to where it was. */
export function Dialog({ title, description, onClose, footer, width = 440, children }: DialogProps): ReactNode {
  const [opener] = useState(document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="ui-scrim" />
        <Radix.Content
          className="ui-dialog"
          style={{ width }}
          {...(description ? {} : { "aria-describedby": undefined })}
          onInteractOutside={(event) => event.preventDefault()}
          onCloseAutoFocus={() => {
            if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
          }}
        >
          <div className="ui-dialog-header">
            <Radix.Title className="ui-dialog-title">{title}</Radix.Title>
            {description && <Radix.Description className="ui-muted">{description}</Radix.Description>}
          </div>
          <div className="ui-dialog-body">{children}</div>
          {footer && <div className="ui-dialog-footer">{footer}</div>}
          <Radix.Close className="ui-icon-button ui-dialog-close" aria-label="Close dialog">
            <X size={15} />
          </Radix.Close>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
