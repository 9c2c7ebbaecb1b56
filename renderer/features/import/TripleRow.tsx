import type { ReactNode } from "react";
import { FormRow, NumberField } from "../../ui/index.ts";

interface TripleRowProps<Part extends string> {
  label: string;
  help: string;
  /** Goes before the label in each field's accessible name. */
  owner?: string;
  parts: readonly Part[];
  value: Record<Part, number> | undefined;
  /** What the other parts become when one of an empty row is typed. */
  usual: Record<Part, number>;
  min?: number;
  onChange: (value: Record<Part, number>) => void;
}

export const AXES = ["x", "y", "z"] as const;

export function TripleRow<Part extends string>(props: TripleRowProps<Part>): ReactNode {
  const { label, help, owner, parts, value, usual, min, onChange } = props;
  return (
    <FormRow label={label} help={help}>
      {parts.map((part) => (
        <NumberField
          key={part}
          label={[owner, label, part].filter(Boolean).join(" ")}
          prefix={part[0].toUpperCase()}
          placeholder="auto"
          min={min}
          value={value?.[part]}
          onChange={(number) => onChange({ ...(value ?? usual), [part]: number })}
        />
      ))}
    </FormRow>
  );
}
