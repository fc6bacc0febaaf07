/** The program's variables and arrays, with a search. One array opens as a grid. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../../ui/widgets.tsx";
import { ArrayGrid } from "./array-grid.tsx";
import { shapeOf } from "./array-shape.ts";
import { labelsOf } from "./inspection.ts";
import { Heading, type TabProps, Value } from "./parts.tsx";
import { formerValue, type Variable } from "./ram-copy.ts";

/** A program may have thousands, and each row is rendered ten times a second. */
const MOST_ROWS = 300;
const PREVIEW_ELEMENTS = 24;

function countNote(shown: Variable[], all: Variable[]): string {
  if (shown.length > MOST_ROWS) return `the first ${MOST_ROWS} of ${shown.length}: search for the rest`;
  return shown.length < all.length ? `${shown.length} of ${all.length}` : String(all.length);
}

function preview(array: Variable): string {
  const { cells, change } = array;
  if (!change) return cells.subarray(0, PREVIEW_ELEMENTS).join(" ");
  const more = change.count > 1 ? `, and ${change.count - 1} more` : "";
  return `[${change.first}] ${formerValue(array, change.first)} → ${cells[change.first]}${more}`;
}

export function MemoryTab({ inspection }: TabProps): JSX.Element {
  const { ram, copies, choices, player } = inspection;
  const { search, onlyChanged, array: opened } = choices.value;
  const { cartridge, level } = player;
  const { data } = cartridge.levels[level - 1];
  const labels = useMemo(() => labelsOf(ram.arrays), [ram]);
  void copies.value;

  const open = ram.arrays.find((_, at) => labels[at] === opened);
  if (open)
    return <ArrayGrid key={opened} inspection={inspection} array={open} shape={shapeOf(open, data)} />;

  function arrayRow(array: Variable): JSX.Element {
    const label = labels[ram.arrays.indexOf(array)];
    const { isMap, columns, length } = shapeOf(array, data);
    return (
      <li key={label} class={array.change ? "changed" : ""}>
        <button type="button" onClick={() => inspection.choose({ array: label })}>
          <b>{label}</b>
          <small>{isMap ? `map ${columns} × ${length / columns}` : `[${array.cells.length}]`}</small>
          <span>{preview(array)}</span>
        </button>
      </li>
    );
  }

  const [globals, arrays] = [inspection.matching(ram.globals), inspection.matching(ram.arrays)];
  return (
    <>
      <div class="inspector-bar">
        <input
          type="search"
          aria-label="Find a variable"
          placeholder="Find a variable"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={search}
          onInput={({ currentTarget }) => inspection.choose({ search: currentTarget.value })}
        />
        <Button
          label="Changed"
          kind="small"
          title="Show only what has just changed"
          aria-pressed={onlyChanged}
          run={() => inspection.choose({ onlyChanged: !onlyChanged })}
        />
      </div>
      <Heading note={countNote(globals, ram.globals)}>Variables</Heading>
      <dl class="inspector-values">
        {globals.slice(0, MOST_ROWS).map((global) => (
          <Value
            key={global.cells.byteOffset}
            name={global.name}
            value={global.cells[0]}
            former={formerValue(global, 0)}
          />
        ))}
      </dl>
      <Heading note={countNote(arrays, ram.arrays)}>Arrays</Heading>
      <ul class="inspector-arrays">{arrays.slice(0, MOST_ROWS).map(arrayRow)}</ul>
    </>
  );
}
