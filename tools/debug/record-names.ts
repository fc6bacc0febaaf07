/**
 * How the machine's flat arrays are named after a game's records and nested arrays: `bats[].x`, `grid[][]`. The
 * compiler gives the names, and the debugger and the inspector read them.
 */

const BOUNDS = "bounds of ";

/** A plain array is `cells`, and not `cells[]`. */
export function variableName(path: string): string {
  return path.replace(/^([^[]*)\[\]$/, "$1");
}

/** The array that only checks the indexes into `path`. It is empty if the rows differ in length. */
export function boundsName(path: string): string {
  return BOUNDS + path;
}

/** The bounds of the innermost rows, if `name` has rows: those of `grid[]` for `grid[][].x`. */
export function rowBoundsName(name: string): string {
  return /\[\].*\[\]/.test(name) ? boundsName(name.slice(0, name.lastIndexOf("[]"))) : "";
}

export function isBounds(name: string): boolean {
  return name.startsWith(BOUNDS);
}

/** The array or the rows that the rules know, where `name` may be their bounds. */
export function withoutBounds(name: string): string {
  return isBounds(name) ? name.slice(BOUNDS.length) : name;
}

/** As the rules would write it: `cells[3]`, `bats[3].x`. Of the bounds of a row, it is `grid[][3]`. */
export function elementName(name: string, index: number): string {
  if (isBounds(name)) return `${withoutBounds(name)}[${index}]`;
  return name.includes("[]") ? name.replace("[]", `[${index}]`) : `${name}[${index}]`;
}

/** `bats` and `x` of `bats[].x`. Undefined if it is no field of an array of records. */
export function splitField(name: string): { records: string; field: string } | undefined {
  const [, records, field] = /^(.*)\[\]\.([^[]*)$/.exec(name) ?? [];
  return records === undefined || isBounds(name) ? undefined : { records, field };
}
