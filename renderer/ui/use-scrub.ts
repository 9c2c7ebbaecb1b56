import { type DOMAttributes, type PointerEvent, useRef } from "react";

const DRAG_THRESHOLD = 3;

interface ScrubHandlers {
  onStart(): void;
  /** `pixels` is how far the pointer went since the last call, `width` the control's width on screen. */
  onMove(pixels: number, width: number, event: PointerEvent): void;
  onEnd(): void;
  /** The pointer was released without having moved. */
  onClick(): void;
}

/** Tells a sideways drag on a field from a click on it. While its text is being edited, a drag selects text. */
export function useScrub({ onStart, onMove, onEnd, onClick }: ScrubHandlers): DOMAttributes<HTMLElement> {
  const press = useRef<{ x: number; dragging: boolean }>(undefined);
  return {
    onPointerDown(event): void {
      if (event.button !== 0 || event.target === document.activeElement) return;
      event.preventDefault();
      event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { x: event.clientX, dragging: false };
    },
    onPointerMove(event): void {
      if (!press.current) return;
      const pixels = event.clientX - press.current.x;
      if (!press.current.dragging) {
        if (Math.abs(pixels) < DRAG_THRESHOLD) return;
        if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
        onStart();
      }
      press.current = { x: event.clientX, dragging: true };
      onMove(pixels, event.currentTarget.getBoundingClientRect().width, event);
    },
    onPointerUp(): void {
      if (press.current?.dragging) onEnd();
      else if (press.current) onClick();
      press.current = undefined;
    },
    onLostPointerCapture(): void {
      if (press.current?.dragging) onEnd();
      press.current = undefined;
    },
  };
}
