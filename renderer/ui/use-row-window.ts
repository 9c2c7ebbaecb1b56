import { type RefObject, useCallback, useEffect, useEffectEvent, useState } from "react";

const ROW_HEIGHT = 28;
/** Browsers cannot lay out much taller elements, so beyond this a pixel of scrolling stands for several. */
const TALLEST = 8_000_000;

interface RowWindow {
  rows: number[];
  /** Where the first of `rows` starts, within a body of `height`. */
  top: number;
  height: number;
  reveal(row: number): void;
}

/** How many pixels of rows pass for each pixel scrolled. */
function scrollRatio(rowCount: number, viewHeight: number): number {
  const full = rowCount * ROW_HEIGHT;
  return full <= TALLEST ? 1 : (full - viewHeight) / (TALLEST - viewHeight);
}

/** The rows of a table that are in view under its heading. */
export function useRowWindow(
  scroller: RefObject<HTMLElement | null>,
  rowCount: number,
  onRange?: (start: number, end: number) => void,
): RowWindow {
  const [view, setView] = useState({ scrolled: 0, height: 0 });
  useEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    const measure = (): void => setView({ scrolled: element.scrollTop, height: element.clientHeight - ROW_HEIGHT });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener("scroll", measure);
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, [scroller]);

  const passed = view.scrolled * scrollRatio(rowCount, view.height);
  const start = Math.min(Math.floor(passed / ROW_HEIGHT), rowCount);
  const end = Math.min(Math.ceil((passed + Math.max(view.height, 0)) / ROW_HEIGHT) + 1, rowCount);
  const report = useEffectEvent((from: number, to: number) => onRange?.(from, to));
  useEffect(() => report(start, end), [start, end]);

  const reveal = useCallback(
    (row: number): void => {
      const element = scroller.current;
      if (!element) return;
      const viewHeight = element.clientHeight - ROW_HEIGHT;
      const ratio = scrollRatio(rowCount, viewHeight);
      const least = Math.ceil(((row + 1) * ROW_HEIGHT - viewHeight) / ratio);
      element.scrollTop = Math.min(Math.max(element.scrollTop, least), Math.floor((row * ROW_HEIGHT) / ratio));
    },
    [scroller, rowCount],
  );

  const height = Math.min(rowCount * ROW_HEIGHT, TALLEST);
  return {
    rows: Array.from({ length: end - start }, (_, place) => start + place),
    top: Math.min(view.scrolled - (passed % ROW_HEIGHT), height),
    height,
    reveal,
  };
}
