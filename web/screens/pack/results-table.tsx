/** A pack's results as a table that sorts, and the buttons that take it away. */
import "./results-table.css";
import type { AnchorHTMLAttributes, JSX } from "preact";
import { packTitle, type ShelfPack } from "../../model/pack.ts";
import { download } from "../../ui/download.ts";
import { toast } from "../../ui/toast.ts";
import { Button, Icon } from "../../ui/widgets.tsx";
import { app, progressIn } from "../app.ts";
import { type Column, columnsOf, type Order, rowsOf, sortLevels } from "./results.ts";
import { type Cell, toCsv, toTabbedText } from "./spreadsheet.ts";

interface TableProps {
  pack: ShelfPack;
  levels: number[];
  columns: Column[];
}

export function tableOf(pack: ShelfPack, order?: Order): { columns: Column[]; sorted?: number[] } {
  const columns = columnsOf(pack, progressIn(pack));
  const column = columns.find(({ name }) => name === order?.column);
  if (!order || !column) return { columns };
  const all = pack.keys.map((_, index) => index + 1);
  return { columns, sorted: sortLevels(all, column, order.isDescending) };
}

/** It takes every page of the list, as it is filtered and sorted. */
export function TableTools({ pack, levels, columns }: TableProps): JSX.Element {
  const rules = app.model.shelf.rulesetChoice(pack).length > 0 ? pack.cartridge.rom.rules : "";
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(toTabbedText(rowsOf(levels, columns)));
      toast("Copied the table.");
    } catch {
      toast("This browser does not let the page copy. Save the table instead.", "error");
    }
  }
  const save = (): void =>
    download(`${packTitle(pack)} ${rules} results.csv`, toCsv(rowsOf(levels, columns)));
  return (
    <div class="row table-tools">
      <Button label="Copy table" run={copy} icon="copy" kind="quiet small" />
      <Button label="Save as CSV" run={save} icon="download" kind="quiet small" />
    </div>
  );
}

const FORMATS = [0, 1, 2].map((digits) => new Intl.NumberFormat("en", { minimumFractionDigits: digits }));

function shown(cell: Cell, { decimals = 0 }: Column): Cell {
  return typeof cell === "number" ? FORMATS[decimals].format(cell) : cell;
}

function classOf(columns: Column[], index: number): string {
  const { kind, group } = columns[index];
  return index > 0 && group !== columns[index - 1].group ? `${kind} parted` : kind;
}

function Groups({ columns }: { columns: Column[] }): JSX.Element {
  return (
    <tr class="groups">
      {columns.map(({ group, kind }, index) => {
        if (!group) return <td class={kind} />;
        const span = columns.filter((other) => other.group === group).length;
        return (
          columns[index - 1].group !== group && (
            <th colSpan={span} scope="colgroup">
              {group}
            </th>
          )
        );
      })}
    </tr>
  );
}

interface SortProps {
  order?: Order;
  sort: (order: Order) => void;
}

function Heading({ column, order, sort }: SortProps & { column: Column }): JSX.Element {
  const { name, shortName = name, kind } = column;
  const way = order?.column === name ? (order.isDescending ? "descending" : "ascending") : undefined;
  const onClick = (): void => sort({ column: name, isDescending: way === "ascending" });
  return (
    <th scope="col" class={kind} aria-sort={way}>
      <button type="button" aria-label={name} title={`Sort by ${name.toLowerCase()}`} onClick={onClick}>
        {kind === "level" ? "#" : shortName}
        {way && <Icon name={way === "ascending" ? "up" : "down"} />}
      </button>
    </th>
  );
}

export function ResultsTable(
  props: TableProps & SortProps & { linkTo: (level: number) => AnchorHTMLAttributes<HTMLAnchorElement> },
): JSX.Element {
  const { pack, levels, columns, order, sort, linkTo } = props;
  const progress = progressIn(pack);
  function content(column: Column, level: number): JSX.Element | Cell {
    if (column.kind !== "title") return shown(column.value(level), column);
    // A narrow screen has no room for the last column, and shows it under the name.
    return (
      <>
        <a {...linkTo(level)}>{column.value(level)}</a>
        <small>{columns[columns.length - 1].value(level)}</small>
      </>
    );
  }
  return (
    <div class="results">
      <table aria-label="Results">
        <thead>
          {columns.some(({ group }) => group) && <Groups columns={columns} />}
          <tr>
            {columns.map((column) => (
              <Heading key={column.name} column={column} order={order} sort={sort} />
            ))}
          </tr>
        </thead>
        <tbody>
          {levels.map((level) => (
            <tr key={level} class={progress.isSolved(level) ? "solved" : undefined}>
              {columns.map((column, index) => (
                <td class={classOf(columns, index)}>{content(column, level)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
