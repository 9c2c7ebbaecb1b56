// biome-ignore-all lint/a11y/useSemanticElements: a virtual grid cannot be laid out as a <table>.
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus, and names its active row.
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid handles the keys for its rows.
import { ArrowDown, ArrowUp } from "lucide-react";
import { type CSSProperties, type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { useRowWindow } from "./use-row-window.ts";

export interface Column {
  id: string;
  label: string;
  /** A CSS grid track. */
  width?: string;
  align?: "left" | "right";
  sortable?: boolean;
}

export interface Sort {
  column: string;
  descending: boolean;
}

interface TableProps {
  label: string;
  columns: readonly Column[];
  rowCount: number;
  cell: (row: number, column: string) => ReactNode;
  /** The owner sorts: the table only shows the order and asks for another. */
  sort?: Sort;
  onSort?: (sort: Sort) => void;
  /** It is scrolled into view when it changes. */
  selectedRow?: number;
  onSelect?: (row: number) => void;
  /** Enter, or a double click. */
  onActivate?: (row: number) => void;
  /** The rows in view, `end` excluded, for an owner that fetches them as needed. */
  onRange?: (start: number, end: number) => void;
}

function Heading({ column, sort, onSort }: { column: Column } & Pick<TableProps, "sort" | "onSort">): ReactNode {
  const sorted = sort?.column === column.id;
  const [Arrow, direction] = sort?.descending ? [ArrowDown, "descending" as const] : [ArrowUp, "ascending" as const];
  return (
    <div
      role="columnheader"
      className="ui-table-cell ui-truncate"
      data-align={column.align}
      aria-sort={sorted ? direction : undefined}
    >
      {onSort && column.sortable !== false ? (
        <button
          type="button"
          className="ui-table-sort"
          onClick={() => onSort({ column: column.id, descending: sorted && !sort.descending })}
        >
          <span className="ui-truncate">{column.label}</span>
          {sorted && <Arrow size={12} />}
        </button>
      ) : (
        column.label
      )}
    </div>
  );
}

const ROW_STEPS: Readonly<Record<string, number>> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
};

/** Draws only the rows in view, so it can hold millions. It fills its parent's height. */
export function Table(props: TableProps): ReactNode {
  const { label, columns, rowCount, cell, sort, onSort, selectedRow, onSelect, onActivate, onRange } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const { rows, top, height, reveal } = useRowWindow(scroller, rowCount, onRange);
  const [active, setActive] = useState(-1);

  useEffect(() => {
    if (selectedRow === undefined || selectedRow < 0) return;
    setActive(selectedRow);
    reveal(selectedRow);
  }, [selectedRow, reveal]);

  function select(row: number): void {
    setActive(row);
    reveal(row);
    onSelect?.(row);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || rowCount === 0) return;
    const step = ROW_STEPS[event.key];
    if (step) select(Math.min(Math.max(active + step, 0), rowCount - 1));
    else if (event.key === "Enter" && active >= 0 && active < rowCount) (onActivate ?? onSelect)?.(active);
    else return;
    event.preventDefault();
  }

  const tracks = columns.map(({ width = "minmax(80px, 1fr)" }) => width).join(" ");
  return (
    <div
      ref={scroller}
      role="grid"
      className="ui-table"
      style={{ "--columns": tracks } as CSSProperties}
      tabIndex={0}
      aria-label={label}
      aria-rowcount={rowCount + 1}
      aria-activedescendant={rows.includes(active) ? `${id}-${active}` : undefined}
      onKeyDown={onKeyDown}
    >
      <div role="row" className="ui-table-row ui-table-head" aria-rowindex={1}>
        {columns.map((column) => (
          <Heading key={column.id} {...{ column, sort, onSort }} />
        ))}
      </div>
      <div role="rowgroup" className="ui-table-body" style={{ height, paddingTop: top }}>
        {rows.map((row) => (
          <div
            key={row}
            id={`${id}-${row}`}
            role="row"
            className="ui-table-row"
            aria-rowindex={row + 2}
            aria-selected={row === selectedRow}
            data-active={row === active}
            onClick={() => select(row)}
            onDoubleClick={() => onActivate?.(row)}
          >
            {columns.map((column) => (
              <div key={column.id} role="gridcell" className="ui-table-cell ui-truncate" data-align={column.align}>
                {cell(row, column.id)}
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
