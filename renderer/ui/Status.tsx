import { Info, type LucideIcon, OctagonX, TriangleAlert } from "lucide-react";
import { Progress } from "radix-ui";
import type { ComponentProps, ReactNode } from "react";
import type { Severity } from "../../src-core/evaluate/diagnostic.ts";

interface BadgeProps extends ComponentProps<"span"> {
  tone?: Severity | "neutral" | "accent" | "success";
  icon?: LucideIcon;
}

export function Badge({ tone = "neutral", icon: Icon, children, ...rest }: BadgeProps): ReactNode {
  return (
    <span className="ui-badge" data-tone={tone} {...rest}>
      {Icon && <Icon size={11} />}
      {children}
    </span>
  );
}

const SEVERITIES: Record<Severity, { icon: LucideIcon; label: string }> = {
  error: { icon: OctagonX, label: "Error" },
  warning: { icon: TriangleAlert, label: "Warning" },
  info: { icon: Info, label: "Advice" },
};

/** Each severity has its own shape as well as its own colour. */
export function SeverityIcon({ severity, size = 14 }: { severity: Severity; size?: number }): ReactNode {
  const { icon: Icon, label } = SEVERITIES[severity];
  return <Icon className="ui-severity" data-tone={severity} size={size} role="img" aria-label={label} />;
}

/** A message that stays in its pane. */
export function Callout({ severity, children }: { severity: Severity; children: ReactNode }): ReactNode {
  return (
    <div className="ui-callout" data-tone={severity}>
      <SeverityIcon severity={severity} />
      <div>{children}</div>
    </div>
  );
}

export function Keys({ children }: { children: string }): ReactNode {
  return <kbd className="ui-keys">{children}</kbd>;
}

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  /** What to do next. */
  children?: ReactNode;
  actions?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children, actions }: EmptyStateProps): ReactNode {
  return (
    <div className="ui-empty">
      {Icon && <Icon size={24} strokeWidth={1.5} />}
      <strong>{title}</strong>
      {children && <div className="ui-empty-text">{children}</div>}
      {actions && <div className="ui-row">{actions}</div>}
    </div>
  );
}

/** `value` runs from 0 to 1; without it the bar only shows that work goes on. */
export function ProgressBar({ label, value }: { label: string; value?: number }): ReactNode {
  const percent = value === undefined ? null : Math.round(Math.min(Math.max(value, 0), 1) * 100);
  return (
    <Progress.Root className="ui-progress" aria-label={label} value={percent}>
      <Progress.Indicator className="ui-progress-bar" style={percent === null ? undefined : { width: `${percent}%` }} />
    </Progress.Root>
  );
}
