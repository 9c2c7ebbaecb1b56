import { Slider as Radix } from "radix-ui";
import type { ReactNode } from "react";
import { type GestureProps, useGesture } from "./gesture.ts";

interface SliderProps extends GestureProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  onChange: (value: number) => void;
  /** The value as it should be spoken, such as `18:30`. */
  valueText?: string;
  /** A CSS background that replaces the plain track. */
  track?: string;
  disabled?: boolean;
}

export function Slider(props: SliderProps): ReactNode {
  const { label, value, min, max, step = (max - min) / 100, onChange, valueText, track, disabled } = props;
  const gesture = useGesture(props);
  return (
    <Radix.Root
      className="ui-slider"
      {...{ min, max, step, disabled }}
      value={[value]}
      onValueChange={([next]) => {
        gesture.start();
        onChange(next);
      }}
      onLostPointerCapture={gesture.end}
      onKeyUp={gesture.end}
      onBlur={gesture.end}
    >
      <Radix.Track className="ui-slider-track" style={track ? { background: track } : undefined}>
        {!track && <Radix.Range className="ui-slider-range" />}
      </Radix.Track>
      <Radix.Thumb className="ui-slider-thumb" aria-label={label} aria-valuetext={valueText} />
    </Radix.Root>
  );
}
