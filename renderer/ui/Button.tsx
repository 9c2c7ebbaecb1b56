import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Tooltip } from "./Tooltip.tsx";

interface ButtonProps extends ComponentProps<"button"> {
  variant?: "default" | "primary" | "ghost" | "danger";
  icon?: LucideIcon;
  /** Makes it a toggle. */
  pressed?: boolean;
}

export function Button({ variant, icon: Icon, pressed, className = "", children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={`ui-button ${className}`} data-variant={variant} aria-pressed={pressed} {...rest}>
      {Icon && <Icon size={14} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, "variant" | "children"> {
  icon: LucideIcon;
  /** Its accessible name, and its tooltip. */
  label: string;
  shortcut?: string;
}

export function IconButton({ icon: Icon, label, shortcut, pressed, className, ...rest }: IconButtonProps): ReactNode {
  return (
    <Tooltip content={label} shortcut={shortcut}>
      <button
        type="button"
        className={`ui-icon-button ${className ?? ""}`}
        aria-label={label}
        aria-pressed={pressed}
        {...rest}
      >
        <Icon size={15} />
      </button>
    </Tooltip>
  );
}
