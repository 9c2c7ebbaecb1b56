import { useEffect, useRef, useState } from "react";

/** A drag or a held key makes many changes. These bracket them, so that they can be one undo step. */
export interface GestureProps {
  onGestureStart?: () => void;
  onGestureEnd?: () => void;
}

interface Gesture {
  start(): void;
  end(): void;
}

/** Pairs the two callbacks exactly, even if the control goes away in the middle of a gesture. */
export function useGesture(props: GestureProps): Gesture {
  const latest = useRef(props);
  latest.current = props;
  const [gesture] = useState((): Gesture => {
    let active = false;
    return {
      start(): void {
        if (!active) latest.current.onGestureStart?.();
        active = true;
      },
      end(): void {
        if (active) latest.current.onGestureEnd?.();
        active = false;
      },
    };
  });
  useEffect(() => gesture.end, [gesture]);
  return gesture;
}
