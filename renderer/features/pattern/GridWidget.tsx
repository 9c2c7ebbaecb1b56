import { Eraser } from "lucide-react";
import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from "react";
import { IconButton, NumberField } from "../../ui/index.ts";
import type { WidgetProps } from "../../widgets/widget.ts";
import { GridPicture } from "./GridPicture.tsx";
import { type Cell, isFilled, painted, resized, widthOf } from "./grid.ts";

const FIRST_SIZE = { width: 12, height: 6 };
const MOST_CELLS_ACROSS = 200;
const CELL_PIXELS = 22;
const MOVES: Record<string, [rows: number, columns: number] | undefined> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

function clamp(value: number, count: number): number {
  return Math.min(Math.max(Math.floor(value), 0), count - 1);
}

export function GridWidget({ value = [], compact, onChange, gesture }: WidgetProps<string[]>): ReactNode {
  const [width, height] = [widthOf(value) || FIRST_SIZE.width, value.length || FIRST_SIZE.height];
  const grid = resized(value, width, height);
  const [wanted, setCursor] = useState<Cell>({ row: 0, column: 0 });
  const cursor = { row: clamp(wanted.row, height), column: clamp(wanted.column, width) };
  const stroke = useRef<{ filling: boolean; grid: string[]; last: Cell }>(undefined);
  if (compact) {
    return (
      <div className="pattern-small" role="img" aria-label={`A grid of ${width} by ${height}`}>
        <GridPicture grid={grid} />
      </div>
    );
  }

  function cellUnder({ clientX, clientY, currentTarget }: PointerEvent): Cell {
    const box = currentTarget.getBoundingClientRect();
    return {
      row: clamp(((clientY - box.top) / box.height) * height, height),
      column: clamp(((clientX - box.left) / box.width) * width, width),
    };
  }
  function onPointerMove(event: PointerEvent): void {
    const held = stroke.current;
    if (!held) return;
    const [from, to] = [held.last, cellUnder(event)];
    const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column), 1);
    for (let step = 1; step <= steps; step++) {
      const between = (a: number, b: number): number => Math.round(a + ((b - a) * step) / steps);
      held.grid = painted(
        held.grid,
        { row: between(from.row, to.row), column: between(from.column, to.column) },
        held.filling,
      );
    }
    held.last = to;
    setCursor(to);
    onChange(held.grid);
  }
  function onPointerDown(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = { filling: !isFilled(grid, cellUnder(event)), grid, last: cellUnder(event) };
    gesture.onGestureStart();
    onPointerMove(event);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (move) setCursor({ row: cursor.row + move[0], column: cursor.column + move[1] });
    else if (event.key === " " || event.key === "Enter") onChange(painted(grid, cursor, !isFilled(grid, cursor)));
    else return;
    event.preventDefault();
  }

  const size = { integer: true, min: 1, max: MOST_CELLS_ACROSS, step: 1, ...gesture };
  return (
    <div className="pattern-editor">
      <button
        type="button"
        className="pattern-surface"
        style={{ maxWidth: width * CELL_PIXELS }}
        aria-label={`Grid, at row ${cursor.row + 1} and column ${cursor.column + 1}. The arrow keys move, and Space paints`}
        aria-pressed={isFilled(grid, cursor)}
        {...{ onPointerDown, onPointerMove, onKeyDown }}
        onLostPointerCapture={() => {
          stroke.current = undefined;
          gesture.onGestureEnd();
        }}
      >
        <GridPicture {...{ grid, cursor }} />
      </button>
      <div className="pattern-fields">
        <NumberField
          label="Columns of the grid"
          unit="columns"
          value={width}
          {...size}
          onChange={(next) => onChange(resized(grid, next, height))}
        />
        <NumberField
          label="Floors of the grid"
          unit="floors"
          value={height}
          {...size}
          onChange={(next) => onChange(resized(grid, width, next))}
        />
        <IconButton icon={Eraser} label="Clear the grid" onClick={() => onChange(resized([], width, height))} />
      </div>
    </div>
  );
}
