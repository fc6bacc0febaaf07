/** A small picture of a board that does not fit the screen, with a frame round the part in view. */
import type { Machine } from "../../vm/machine.ts";
import { SCREEN_SIZE } from "../../vm/registers.ts";
import type { View } from "../../vm/video.ts";
import { h } from "../dom.ts";
import { screenPainter } from "../ui/paint.ts";
import { percent } from "./stage.ts";

export class Minimap {
  private readonly canvas = h("canvas");
  private readonly frame = h("span");
  readonly element = h(
    "div",
    { class: "play-map", role: "img", "aria-label": "Map of the whole board", hidden: true },
    this.canvas,
    this.frame,
  );
  private readonly paint: (framebuffer: Uint8Array) => void;

  constructor(palette: Uint8Array) {
    this.paint = screenPainter(this.canvas, palette);
  }

  /** `shown` is the view on the screen. */
  draw(machine: Machine, shown: View): void {
    this.paint(machine.draw({ overview: true }));
    const map = machine.view();
    const scale = map.cellSize / shown.cellSize;
    const start = (edge: number, offset: number): string => percent(edge + Math.max(0, -offset) * scale);
    const length = (cells: number): string => percent(Math.min(cells * shown.cellSize, SCREEN_SIZE) * scale);
    Object.assign(this.frame.style, {
      left: start(map.left, shown.left),
      top: start(map.top, shown.top),
      width: length(map.mapWidth),
      height: length(map.mapHeight),
    });
  }
}
