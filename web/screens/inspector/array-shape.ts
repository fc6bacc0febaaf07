/** How an array is laid out in rows. */
import { splitField } from "../../../tools/debug/record-names.ts";
import { MAX_MAP_CELLS, SPRITE_WORDS } from "../../../vm/registers.ts";
import type { Variable } from "./ram-copy.ts";

export interface Shape {
  columns: number;
  /** How many elements are shown. */
  length: number;
  /** There is one for each cell of the level. */
  isMap: boolean;
}

const LIST_COLUMNS = 10;

/** `level` is the level's data, which starts with its width and height. */
export function shapeOf(
  { name, cells: { length }, rowLength }: Variable,
  [width = 0, height = 0]: Uint8Array,
): Shape {
  if (rowLength) return { columns: rowLength, length, isMap: false };
  const area = width * height;
  const layers = length / MAX_MAP_CELLS;
  if (name === "tileMap" && area > 0 && Number.isInteger(layers))
    return { columns: width * layers, length: area * layers, isMap: false };
  // A game makes room for the largest map, or knows the size of its own.
  if (area > 1 && (length === MAX_MAP_CELLS || length === area))
    return { columns: width, length: area, isMap: true };
  const columns = name === "sprites" ? SPRITE_WORDS : Math.max(1, Math.min(length, LIST_COLUMNS));
  return { columns, length, isMap: false };
}

/** Such as `bats[3] = { x: 1, y: 2 }`, if the array is one field of an array of records. */
export function recordAt({ name }: Variable, index: number, arrays: Variable[]): string | undefined {
  const records = splitField(name)?.records;
  if (records === undefined) return undefined;
  const fields = arrays.flatMap(({ name: other, cells }) => {
    const part = splitField(other);
    return part?.records === records ? `${part.field}: ${cells[index]}` : [];
  });
  return `${records}[${index}] = { ${fields.join(", ")} }`;
}

/** Equal values get the same hue, and neighbouring ones are far apart, so that a map shows its pattern. */
export function hueOf(value: number): number {
  return (((value * 137 + 80) % 360) + 360) % 360;
}
