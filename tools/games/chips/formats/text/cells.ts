/** The comma-separated part of a chip text level: its items, and what one cell says. */
import { MAX_COUNT } from "../../../../io/limits.ts";
import { quoted } from "../../../../io/wording.ts";
import { FIELDS, MACHINES, MONSTERS, swapKeyOrder } from "./codes.ts";

export interface Item {
  /** In capitals, without spaces. */
  text: string;
  line: number;
  column: number;
  /** The line ends with no comma, so the item may go on in the next. */
  open: boolean;
}

export interface Cell {
  field: string;
  monster: string;
  /** In tile order. */
  keys: [number, number, number, number];
}

/** Longer than any cell. */
const MAX_CELL_LENGTH = 40;

/** Stops once it has more than `limit`. */
export function splitItems(lines: string[], first: number, limit: number): Item[] {
  const items: Item[] = [];
  for (let index = first; index < lines.length; index++) {
    for (const { 0: source, index: at } of lines[index].matchAll(/[^,\s][^,]*/g)) {
      const open = at + source.length === lines[index].length;
      items.push({ text: source.replace(/\s+/g, "").toUpperCase(), line: index + 1, column: at + 1, open });
      if (items.length > limit) return items;
    }
  }
  return items;
}

/** The cell, or what is wrong with it. */
export function parseCell(text: string): Cell | string {
  const field = text.slice(0, 2);
  if (!(field in FIELDS || field in MACHINES)) {
    if (field in MONSTERS) return `the monster code "${field}" needs a field before it, as in "FO${field}",`;
    return `unknown field code ${quoted(field)}`;
  }
  const parts = /^([-\d/]*)([A-Z]*)([-\d/]*)$/.exec(text.length > MAX_CELL_LENGTH ? "?" : text.slice(2));
  if (!parts || (parts[1] && parts[3])) return `cannot read the cell ${quoted(text)}`;
  const monster = parts[2];
  if (monster.slice(0, 2) in FIELDS) return `a comma is missing in ${quoted(text)}`;
  if (monster && !(monster in MONSTERS)) return `unknown monster code ${quoted(monster)}`;
  const keys = parts[1] || parts[3] || "0/0/0/0";
  if (!/^\d+\/\d+\/\d+\/\d+$/.test(keys))
    return `keys need four counts, as in "1/0/0/0", not ${quoted(keys)}`;
  const counts = keys.split("/").map(Number);
  if (counts.some((count) => count > MAX_COUNT)) return `more than ${MAX_COUNT} keys of one colour`;
  return { field, monster, keys: swapKeyOrder(counts) };
}

/** Reads the cell at `items[first]`, which a line break may have split, and says how many items it took. */
export function readCell(items: Item[], first: number): { cell: Cell | string; taken: number } {
  let text = items[first].text;
  let result = { cell: parseCell(text), taken: 1 };
  for (let next = first + 1; items[next - 1].open && items[next] && text.length < MAX_CELL_LENGTH; next++) {
    text += items[next].text;
    const cell = parseCell(text);
    if (typeof cell !== "string") result = { cell, taken: next - first + 1 };
  }
  return result;
}
