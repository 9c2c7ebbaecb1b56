import { Check, ChevronDown, type LucideIcon } from "lucide-react";
import { RadioGroup, Select as Radix } from "radix-ui";
import type { ReactNode } from "react";
import { Tooltip } from "./Tooltip.tsx";

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
  icon?: LucideIcon;
  disabled?: boolean;
}

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value | undefined;
  options: readonly Option<Value>[];
  onChange: (value: Value) => void;
  disabled?: boolean;
}

/** Radix reserves the empty text, which is a valid value here. */
const PREFIX = "=";

export function Select<Value extends string>(props: ChoiceProps<Value> & { placeholder?: string }): ReactNode {
  const { label, value, options, onChange, disabled, placeholder = "Choose…" } = props;
  const chosen = options.find((option) => option.value === value);
  return (
    <Radix.Root
      value={chosen ? PREFIX + chosen.value : ""}
      onValueChange={(next) => next && onChange(next.slice(PREFIX.length) as Value)}
      disabled={disabled}
    >
      <Radix.Trigger className="ui-field" aria-label={label}>
        {chosen?.icon && <chosen.icon size={14} />}
        <span className="ui-field-value ui-truncate" data-placeholder={chosen ? undefined : ""}>
          {chosen?.label ?? (value || placeholder)}
        </span>
        <ChevronDown size={13} />
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className="ui-floating ui-menu" aria-label={label} position="popper" sideOffset={4}>
          {options.map((option) => (
            <Radix.Item
              key={option.value}
              className="ui-option"
              value={PREFIX + option.value}
              disabled={option.disabled}
            >
              <span className="ui-option-mark">{option === chosen && <Check size={14} />}</span>
              {option.icon && <option.icon size={14} />}
              <Radix.ItemText>{option.label}</Radix.ItemText>
            </Radix.Item>
          ))}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** A few choices, all in view. */
export function Segmented<Value extends string>(props: ChoiceProps<Value> & { iconsOnly?: boolean }): ReactNode {
  const { label, value, options, onChange, disabled, iconsOnly } = props;
  return (
    <RadioGroup.Root
      className="ui-segments"
      aria-label={label}
      value={value ?? null}
      onValueChange={(next) => onChange(next as Value)}
      disabled={disabled}
    >
      {options.map((option) => (
        <Tooltip key={option.value} content={iconsOnly && option.label}>
          <RadioGroup.Item className="ui-segment" value={option.value} disabled={option.disabled}>
            {option.icon && <option.icon size={14} />}
            <span className={iconsOnly ? "ui-visually-hidden" : "ui-truncate"}>{option.label}</span>
          </RadioGroup.Item>
        </Tooltip>
      ))}
    </RadioGroup.Root>
  );
}
