import { type ReactNode, useState } from "react";
import { fromHex, fromHsv, type Hsv, type LinearColor, toHex, toHsv } from "./color.ts";
import { FormRow } from "./Form.tsx";
import type { GestureProps } from "./gesture.ts";
import { Popover } from "./Popover.tsx";
import { Slider } from "./Slider.tsx";
import { TextField } from "./TextField.tsx";

interface ColorFieldProps<Color extends LinearColor> extends GestureProps {
  label: string;
  /** Linear. Other properties, such as alpha, are kept. */
  value: Color;
  onChange: (value: Color) => void;
  disabled?: boolean;
}

const PRESETS = Object.entries({
  Candle: "#FF9329",
  Tungsten: "#FFC58F",
  Halogen: "#FFF1E0",
  White: "#FFFFFF",
  Television: "#8FB8FF",
  Fluorescent: "#D6FFE8",
  Neon: "#FF4FA3",
});

const SLIDERS = [
  { part: "hue", label: "Hue", max: 360 },
  { part: "saturation", label: "Saturation", max: 100 },
  { part: "brightness", label: "Brightness", max: 100 },
] as const;

function gradient(hsv: Hsv, part: keyof Hsv, max: number): string {
  const base = part === "hue" ? { ...hsv, saturation: 100, brightness: 100 } : hsv;
  const stops = Array.from({ length: 7 }, (_, stop) => toHex(fromHsv({ ...base, [part]: (stop / 6) * max })));
  return `linear-gradient(to right, ${stops.join(", ")})`;
}

function ColorEditor<Color extends LinearColor>({ value, onChange, ...gesture }: ColorFieldProps<Color>): ReactNode {
  // Grey has no hue, so the sliders remember where they were put.
  const [placed, setPlaced] = useState(() => toHsv(value));
  const hsv = toHex(fromHsv(placed)) === toHex(value) ? placed : toHsv(value);
  const setHex = (hex: string): void => onChange({ ...value, ...fromHex(hex) });

  function slide(next: Hsv): void {
    setPlaced(next);
    onChange({ ...value, ...fromHsv(next) });
  }

  return (
    <div className="ui-stack ui-color-editor">
      {SLIDERS.map(({ part, label, max }) => (
        <FormRow key={part} label={label}>
          <Slider
            {...gesture}
            {...{ label, max }}
            min={0}
            step={1}
            value={Math.round(hsv[part])}
            track={gradient(hsv, part, max)}
            onChange={(amount) => slide({ ...hsv, [part]: amount })}
          />
        </FormRow>
      ))}
      <FormRow label="Hex (sRGB)">
        <TextField
          label="Hex (sRGB)"
          value={toHex(value)}
          validate={(text) => (fromHex(text) ? undefined : "Type a colour such as #FFC58F.")}
          onChange={setHex}
        />
      </FormRow>
      <div className="ui-row">
        {PRESETS.map(([name, hex]) => (
          <button
            key={name}
            type="button"
            className="ui-swatch"
            style={{ background: hex }}
            aria-label={name}
            title={name}
            onClick={() => setHex(hex)}
          />
        ))}
      </div>
    </div>
  );
}

export function ColorField<Color extends LinearColor>(props: ColorFieldProps<Color>): ReactNode {
  const hex = toHex(props.value);
  const trigger = (
    <button type="button" className="ui-field" aria-label={`${props.label}: ${hex}`} disabled={props.disabled}>
      <span className="ui-swatch" style={{ background: hex }} />
      <span className="ui-truncate ui-figures">{hex}</span>
    </button>
  );
  return (
    <Popover label={props.label} trigger={trigger}>
      <ColorEditor {...props} />
    </Popover>
  );
}
