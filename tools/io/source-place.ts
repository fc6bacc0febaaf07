/** Pointing at a place in a file of rules. */
import { printable } from "./problem.ts";

/** How much of a long line is shown on each side of the caret. */
const QUOTED_COLUMNS = 120;

export interface SourcePlace {
  line: number;
  column: number;
  /** Two indented lines: the source, and a caret under the place. */
  quotation: string;
}

export function placeIn(text: string, offset: number): SourcePlace {
  const before = text.slice(0, offset).split("\n");
  const column = before[before.length - 1].length + 1;
  const line = text.split("\n")[before.length - 1].replace(/[\t\r]/g, " ");
  const start = Math.max(0, column - 1 - QUOTED_COLUMNS);
  const shown = printable(line.slice(start, column + QUOTED_COLUMNS).trimEnd());
  return { line: before.length, column, quotation: `  ${shown}\n  ${" ".repeat(column - 1 - start)}^` };
}
