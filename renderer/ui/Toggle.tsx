import { Check } from "lucide-react";
import { Checkbox as RadixCheckbox, Switch as RadixSwitch } from "radix-ui";
import { type ReactNode, useId } from "react";

interface ToggleProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  /** For a row that shows the label already. */
  hideLabel?: boolean;
  disabled?: boolean;
}

export function Checkbox({ label, onChange, hideLabel, ...rest }: ToggleProps): ReactNode {
  const id = useId();
  return (
    <span className="ui-toggle">
      <RadixCheckbox.Root
        id={id}
        className="ui-checkbox"
        aria-label={label}
        onCheckedChange={(checked) => onChange(checked === true)}
        {...rest}
      >
        {rest.checked && <Check size={12} strokeWidth={3} />}
      </RadixCheckbox.Root>
      {!hideLabel && <label htmlFor={id}>{label}</label>}
    </span>
  );
}

export function Switch({ label, onChange, hideLabel, ...rest }: ToggleProps): ReactNode {
  const id = useId();
  return (
    <span className="ui-toggle">
      <RadixSwitch.Root id={id} className="ui-switch" aria-label={label} onCheckedChange={onChange} {...rest}>
        <RadixSwitch.Thumb className="ui-switch-thumb" />
      </RadixSwitch.Root>
      {!hideLabel && <label htmlFor={id}>{label}</label>}
    </span>
  );
}
