import { ChevronRight } from "lucide-react";
import { Collapsible } from "radix-ui";
import type { ReactNode } from "react";
import { SeverityIcon } from "./Status.tsx";
import { Tooltip } from "./Tooltip.tsx";

interface FormRowProps {
  /** What is shown. The control inside carries its own accessible name. */
  label: string;
  help?: string;
  problem?: string;
  /** Puts the control under the label, at full width. */
  stacked?: boolean;
  children: ReactNode;
}

export function FormRow({ label, help, problem, stacked, children }: FormRowProps): ReactNode {
  return (
    <div className="ui-form-row" data-stacked={stacked}>
      <Tooltip content={help} side="left">
        <span className="ui-form-label">{label}</span>
      </Tooltip>
      <div className="ui-form-control">{children}</div>
      {problem && (
        <p className="ui-form-problem">
          <SeverityIcon severity="error" />
          {problem}
        </p>
      )}
    </div>
  );
}

interface SectionProps {
  title: string;
  /** Controls at the right of the heading. */
  actions?: ReactNode;
  defaultOpen?: boolean;
  children: ReactNode;
}

export function Section({ title, actions, defaultOpen = true, children }: SectionProps): ReactNode {
  return (
    <Collapsible.Root className="ui-section" defaultOpen={defaultOpen}>
      <div className="ui-section-header">
        <h3 className="ui-section-title">
          <Collapsible.Trigger>
            <ChevronRight size={13} className="ui-muted" />
            <span className="ui-truncate">{title}</span>
          </Collapsible.Trigger>
        </h3>
        {actions}
      </div>
      <Collapsible.Content className="ui-section-body">{children}</Collapsible.Content>
    </Collapsible.Root>
  );
}
