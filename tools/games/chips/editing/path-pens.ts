/** The pens that lay force floors and ice, so that whatever slides follows the dragged path. */
import { Tile } from "../../../../roms/chips/tiles.ts";
import type { PathPen } from "../../../game/editing/model.ts";
import { isSamePoint } from "../../../game/editing/shapes.ts";
import type { Point } from "../../../game/pack.ts";
import { FORCE_FLOORS, ICE_CORNERS } from "./turning.ts";

/** In quarter turns clockwise from up, as the lists of tiles are. */
function heading(from: Point, to: Point): number {
  return to.y < from.y ? 0 : to.x > from.x ? 1 : to.y > from.y ? 2 : 3;
}

/** `tileFor` gets the headings into a cell and out of it. */
function pen(name: string, tileFor: (into: number, out: number) => number): PathPen {
  return {
    name,
    brushesAlong: (path) =>
      path.map((cell, step) => {
        // A path that ends on itself goes on as it did there, which closes a loop.
        const next = path[step + 1] ?? path[path.findIndex((other) => isSamePoint(other, cell)) + 1];
        const into = step > 0 ? heading(path[step - 1], cell) : undefined;
        const out = next ? heading(cell, next) : (into ?? 1);
        return { tile: tileFor(into ?? out, out) };
      }),
  };
}

/** A corner has a wall ahead of whoever slides in, and another behind as they slide out. */
function iceFor(into: number, out: number): number {
  if (into % 2 === out % 2) return Tile.Ice;
  return ICE_CORNERS[out === (into + 1) % 4 ? into : (into + 1) % 4];
}

export const chipsPathPens = [pen("Force floors", (_, out) => FORCE_FLOORS[out]), pen("Ice", iceFor)];
