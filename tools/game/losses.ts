/** The record of what a format cannot hold. */
import type { Problem } from "../io/problem.ts";
import { allOf } from "../io/wording.ts";
import { problemAt } from "./cells.ts";
import type { Point } from "./pack.ts";

/** One warning for those `parts` that the pack has, if any. `remedy` says how to keep them. */
export function leftOut(format: string, parts: (string | false)[], remedy: string): Problem[] {
  const named = parts.filter((part) => part !== false);
  if (named.length === 0) return [];
  const message = `${format} has no place for ${allOf(named)}; ${remedy}`;
  return [{ severity: "warning", message }];
}

export class Losses {
  private readonly groups = new Map<string, { cells: Point[]; remedy?: string }>();

  /** In `message`, "@" stands for the cell. Cells with the same message are counted together. */
  add(message: string, cell?: Point, remedy?: string): void {
    const cells = this.groups.get(message)?.cells ?? [];
    if (cell) cells.push(cell);
    this.groups.set(message, { cells, remedy });
  }

  list(level: number): Problem[] {
    return [...this.groups].map(([message, { cells, remedy }]): Problem => {
      const [located] = problemAt("warning", cells, (place) => message.replace("@", place));
      return { ...(located ?? { severity: "warning", message }), level, ...(remedy && { remedy }) };
    });
  }
}
