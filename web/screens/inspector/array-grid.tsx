/** One array as a grid of numbers. Only the cells in view are rendered, so its length costs nothing. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cells } from "../../../vm/memory.ts";
import { Register } from "../../../vm/registers.ts";
import { Button, NumberField } from "../../ui/widgets.tsx";
import { hueOf, recordAt, type Shape } from "./array-shape.ts";
import type { TabProps } from "./parts.tsx";
import { formerValue, type Variable } from "./ram-copy.ts";

// In CSS pixels.
const CELL = { least: 22, most: 38 };
const DIGIT_WIDTH = 7;
const MOST_COLUMNS = 1024;

interface GridProps extends TabProps {
  array: Variable;
  shape: Shape;
}

/** The indexes of the cells of one size that a scrolled stretch shows, and one more at each end. */
function inView(start: number, room: number, size: number, count: number): number[] {
  const first = Math.max(0, Math.floor(start / size) - 1);
  const end = Math.min(count, Math.ceil((start + room) / size) + 1);
  return Array.from({ length: Math.max(0, end - first) }, (_, at) => first + at);
}

function mostDigits(cells: Cells): number {
  let [least, most] = [0, 0];
  for (const value of cells) {
    least = Math.min(least, value);
    most = Math.max(most, value);
  }
  return Math.max(String(least).length, String(most).length);
}

const widthFor = (digits: number): number => digits * DIGIT_WIDTH + 6;

export function ArrayGrid({ inspection, array, shape: usual }: GridProps): JSX.Element {
  const { cells, change, name, type } = array;
  const { io } = inspection.ram;
  void inspection.copies.value;
  const scroller = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ left: 0, top: 0, width: 0, height: 0 });
  const [chosenColumns, setColumns] = useState<number>();
  const { columns, length, isMap } = chosenColumns
    ? { columns: chosenColumns, length: cells.length, isMap: false }
    : usual;
  const hero = isMap ? io.cells[Register.PlayerY] * columns + io.cells[Register.PlayerX] : -1;
  const [picked, pick] = useState(hero >= 0 && hero < length ? hero : 0);
  /** Cells only ever widen, so that the grid stays still as values come and go. */
  const [digits, setDigits] = useState(() => mostDigits(cells.subarray(0, length)));

  const rowCount = Math.ceil(length / columns);
  const rowLabel = (row: number): number => (isMap ? row : row * columns);
  const margin = widthFor(String(rowLabel(rowCount)).length);
  // A small array's cells grow to fill the room.
  const fitting = Math.floor(Math.min((view.width - margin) / columns, view.height / (rowCount + 1)));
  const rowHeight = Math.max(CELL.least, Math.min(fitting, CELL.most));
  const cellWidth = Math.max(rowHeight, widthFor(digits));
  const rows = inView(view.top, view.height, rowHeight, rowCount);
  const across = inView(view.left, view.width, cellWidth, columns);
  const indexes = rows
    .flatMap((row) => across.map((column) => row * columns + column))
    .filter((at) => at < length);

  function measure(): void {
    const { scrollLeft: left, scrollTop: top, clientWidth: width, clientHeight: height } = scroller.current!;
    setView({ left, top, width, height });
  }
  function reveal(index: number): void {
    const element = scroller.current!;
    // The rest of a map's array lies outside the map.
    if (index >= length) setColumns(columns);
    pick(index);
    element.scrollLeft = margin + ((index % columns) + 0.5) * cellWidth - element.clientWidth / 2;
    element.scrollTop = (Math.floor(index / columns) + 1.5) * rowHeight - element.clientHeight / 2;
  }
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(scroller.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => reveal(picked), [columns, length, view.width > 0]);
  useLayoutEffect(() => setDigits(Math.max(digits, ...indexes.map((at) => String(cells[at]).length))));

  function cell(index: number): JSX.Element {
    const value = cells[index];
    const kinds = [
      formerValue(array, index) !== undefined ? "changed" : value === 0 ? "zero" : "",
      index === picked ? "picked" : index === hero ? "hero" : "",
    ];
    const left = margin + (index % columns) * cellWidth;
    const top = (Math.floor(index / columns) + 1) * rowHeight;
    return (
      <span
        key={index}
        class={kinds.join(" ")}
        style={`left:${left}px;top:${top}px;--hue:${hueOf(value)}`}
        onClick={() => pick(index)}
      >
        {value}
      </span>
    );
  }

  const former = formerValue(array, picked);
  const record = picked < cells.length && recordAt(array, picked, inspection.ram.arrays);
  return (
    <div class="inspector-array">
      <div class="inspector-bar">
        <Button
          label="All variables"
          icon="back"
          kind="small square"
          run={() => inspection.choose({ array: undefined })}
        />
        <h3>
          <b>{name}</b> <small>{`${type}(${cells.length})`}</small>
        </h3>
        <NumberField label="Index" value={picked} most={Math.max(0, cells.length - 1)} set={reveal} />
        <NumberField label="Columns" value={chosenColumns ?? columns} most={MOST_COLUMNS} set={setColumns} />
      </div>
      <div
        ref={scroller}
        class="inspector-grid"
        role="group"
        aria-label={name}
        tabindex={0}
        onScroll={measure}
      >
        <div
          style={`width:${margin + columns * cellWidth}px;height:${(rowCount + 1) * rowHeight}px;--cell:${cellWidth}px;--row:${rowHeight}px;--margin:${margin}px`}
        >
          <div class="inspector-columns">
            {across.map((column) => (
              <i key={column} style={`left:${margin + column * cellWidth}px`}>
                {column}
              </i>
            ))}
          </div>
          <div class="inspector-rows">
            {rows.map((row) => (
              <i key={row} style={`top:${row * rowHeight}px`}>
                {rowLabel(row)}
              </i>
            ))}
          </div>
          {indexes.map(cell)}
        </div>
      </div>
      <div class="inspector-picked">
        <p>
          {picked < cells.length && (
            <>
              [{picked}] = {former !== undefined && <del>{former}</del>} <b>{cells[picked]}</b>
              {isMap && <small>{` at x ${picked % columns}, y ${Math.floor(picked / columns)}`}</small>}
            </>
          )}
        </p>
        {change && (
          <Button label={`Go to ${change.count} changed`} kind="small" run={() => reveal(change.first)} />
        )}
      </div>
      {record && <p class="inspector-record">{record}</p>}
    </div>
  );
}
