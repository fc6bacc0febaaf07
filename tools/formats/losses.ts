/** The record of what a format cannot hold of one level. */
import { problemAt } from "../checks/cells.ts";
import type { Point } from "../pack.ts";
import type { Problem } from "../problem.ts";

export class Losses {
  private readonly groups = new Map<string, Point[]>();

  /** In `message`, "@" stands for the cell. Cells with the same message are counted together. */
  add(message: string, cell?: Point): void {
    const cells = this.groups.get(message) ?? [];
    if (cell) cells.push(cell);
    this.groups.set(message, cells);
  }

  list(level: number): Problem[] {
    return [...this.groups].map(([message, cells]): Problem => {
      const [located] = problemAt("warning", cells, (place) => message.replace("@", place));
      return { ...(located ?? { severity: "warning", message }), level };
    });
  }
}
