/** The record of what a format cannot hold of one level. */
import { problemAt } from "./cells.ts";
import type { Point } from "./pack.ts";
import type { Problem } from "./problem.ts";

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
