/** The selected rectangle. It floats: moved or pasted, and then moved again, it gives back what it covered. */
import type { Point } from "../pack.ts";
import type { Level } from "./level.ts";
import { clearArea, copyArea, moveArea, paste } from "./region.ts";
import { type Area, clamp } from "./shapes.ts";
import type { Workbench } from "./workbench.ts";

interface Float {
  /** The level with the selection's content put at a corner. */
  placeAt: (corner: Point) => Level;
  /** The level as the last drop left it. Any other edit ends the floating. */
  level: Level;
}

export class Selection {
  area: Area | null = null;
  private readonly bench: Workbench;
  /** Where `area` is in the workbench's level, while a drag shows it elsewhere. */
  private rest: Area | null = null;
  private float: Float | null = null;

  constructor(bench: Workbench) {
    this.bench = bench;
  }

  set(area: Area | null): void {
    this.area = this.rest = area;
    this.float = null;
  }

  /** The level as it would be with the selection at a corner, or as near as keeps it on the map. */
  tryAt(corner: Point): Level {
    const { level } = this.bench;
    const { rest } = this;
    if (!rest) return level;
    if (this.float?.level !== level) this.float = { level, placeAt: (to) => moveArea(level, rest, to) };
    const to = {
      x: clamp(corner.x, 0, level.width - rest.width),
      y: clamp(corner.y, 0, level.height - rest.height),
    };
    this.area = { ...rest, ...to };
    return this.float.placeAt(to);
  }

  drop(): void {
    const { area, float } = this;
    if (!area || !float) return;
    this.rest = area;
    this.bench.setLevel(float.placeAt({ x: area.x, y: area.y }));
    float.level = this.bench.level;
  }

  revert(): void {
    this.area = this.rest;
  }

  copy(): Level | null {
    return this.area && copyArea(this.bench.level, this.area);
  }

  clear(): void {
    if (this.area) this.bench.setLevel(clearArea(this.bench.level, this.area));
  }

  /** What does not fit the map is left out. */
  paste(copy: Level, corner: Point): void {
    const { level } = this.bench;
    const size = { width: Math.min(copy.width, level.width), height: Math.min(copy.height, level.height) };
    this.set({ ...corner, ...size });
    this.float = { level, placeAt: (to) => paste(level, copy, to) };
    this.tryAt(corner);
    this.drop();
  }
}
