/** The selected rectangle. It floats: moved or pasted, and then moved again, it gives back what it covered. */
import { signal } from "@preact/signals";
import { type Area, clamp } from "../game/editing/shapes.ts";
import { type Turn, turnSize } from "../game/editing/turning.ts";
import type { Level, Point } from "../game/pack.ts";
import type { PackDocument } from "./pack-document.ts";
import { clearArea, copyArea, moveArea, paste, turnLevel } from "./region.ts";

interface Float {
  /** The level with the selection's content turned, and put at a corner. */
  placeAt: (corner: Point, turns: Turn[]) => Level;
  turns: Turn[];
  /** The level before the selection was lifted. */
  base: Level;
  /** The level as the last drop left it. Any other edit ends the floating. */
  level: Level;
}

export class Selection {
  private readonly shown = signal<Area | null>(null);
  private readonly doc: PackDocument;
  /** Where `area` is in the document's level, while a drag shows it elsewhere. */
  private rest: Area | null = null;
  private float: Float | null = null;

  constructor(doc: PackDocument) {
    this.doc = doc;
  }

  get area(): Area | null {
    return this.shown.value;
  }

  set(area: Area | null): void {
    this.shown.value = this.rest = area;
    this.float = null;
  }

  selectAll(): void {
    this.set({ x: 0, y: 0, width: this.doc.level.width, height: this.doc.level.height });
  }

  /** The level as it would be with the selection at a corner, or as near as keeps it on the map. */
  tryAt(corner: Point): Level {
    const { level } = this.doc;
    if (!this.rest) return level;
    const { placeAt, turns } = this.lift(this.rest);
    const { width, height } = this.rest;
    const to = { x: clamp(corner.x, 0, level.width - width), y: clamp(corner.y, 0, level.height - height) };
    this.shown.value = { ...to, width, height };
    return placeAt(to, turns);
  }

  drop(): void {
    const { area, float, doc } = this;
    if (!area || !float) return;
    this.rest = area;
    const placed = float.placeAt({ x: area.x, y: area.y }, float.turns);
    doc.setLevel(doc.model.withSolutions(placed, doc.model.solutions(doc.level)), "", float.base);
    float.level = doc.level;
  }

  revert(): void {
    this.shown.value = this.rest;
  }

  /** The whole map turns with its size. False if there was no room. */
  turn(turn: Turn): boolean {
    const { rest, doc } = this;
    const { level } = doc;
    if (!rest) return true;
    if (rest.width === level.width && rest.height === level.height) {
      doc.setLevel(turnLevel(this.doc.model, level, [turn]));
      this.selectAll();
      return true;
    }
    const size = turnSize(rest, [turn]);
    if (size.width > level.width || size.height > level.height) return false;
    this.lift(rest).turns.push(turn);
    this.rest = { ...rest, ...size };
    this.tryAt(rest);
    this.drop();
    return true;
  }

  copy(): Level | null {
    return this.area && copyArea(this.doc.model, this.doc.level, this.area);
  }

  clear(): void {
    if (this.area) this.doc.setLevel(clearArea(this.doc.model, this.doc.level, this.area));
  }

  /** What does not fit the map is left out. */
  paste(copy: Level, corner: Point): void {
    const { level } = this.doc;
    const size = { width: Math.min(copy.width, level.width), height: Math.min(copy.height, level.height) };
    const piece = copyArea(this.doc.model, copy, { x: 0, y: 0, ...size });
    this.set({ ...corner, ...size });
    this.float = {
      base: level,
      level,
      turns: [],
      placeAt: (to, turns) => paste(this.doc.model, level, turnLevel(this.doc.model, piece, turns), to),
    };
    this.tryAt(corner);
    this.drop();
  }

  private lift(area: Area): Float {
    const { level } = this.doc;
    if (this.float?.level === level) return this.float;
    return (this.float = {
      base: level,
      level,
      turns: [],
      placeAt: (to, turns) => moveArea(this.doc.model, level, area, to, turns),
    });
  }
}
