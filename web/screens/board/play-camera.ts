/** The camera of the whole-board view. It wastes no room, never zooms out past the board, and follows a cell. */
import { clamp } from "../../../tools/game/editing/shapes.ts";
import type { Point, Size } from "../../../tools/game/pack.ts";
import { TILE_SIZE } from "../../../vm/registers.ts";
import { fittedSize } from "../play/stage.ts";
import { Camera, LARGEST } from "./camera.ts";

/** The cells that a key or a button zooms to. From 32 on, the art's pixels stay even. */
const ZOOM_STEPS = [4, 8, 16, 32, 64, 96, 128, 192, 256, 384, 512];
/** A followed cell stays this share of the view away from its edges. */
const FOLLOW_MARGIN = 0.3;

export class PlayCamera extends Camera {
  /** The next step in, if there is one. A step that would hardly show is passed over. */
  get closerCell(): number | undefined {
    return ZOOM_STEPS.find((step) => step > this.cell * 1.15 && step <= LARGEST * this.density);
  }

  override frame(screen: Size, map: Size, density: number): void {
    super.frame(screen, map, density);
    this.zoom(1);
  }

  override pan(dx: number, dy: number): void {
    if (this.scale > this.fittedCell()) super.pan(dx, dy);
    else this.fit();
  }

  /** Zooms a step in or out, about a cell if that is in view. */
  step(isCloser: boolean, about: Point): void {
    const further = ZOOM_STEPS.filter((step) => step < this.cell / 1.15 && step > this.fittedCell() * 1.15);
    const target = isCloser ? (this.closerCell ?? this.cell) : (further.pop() ?? 0);
    const middle = this.middleOf(about);
    const isInView =
      middle.x >= 0 && middle.y >= 0 && middle.x <= this.screen.width && middle.y <= this.screen.height;
    this.zoom(target / this.scale, isInView ? middle : undefined);
  }

  /** Pans a share of the way that brings a cell clear of the edges. It is false once there is nowhere to go. */
  approach(cell: Point, share: number): boolean {
    const { left, top, screen } = this;
    const { x, y } = this.middleOf(cell);
    function stride(at: number, room: number): number {
      const way = Math.round(clamp(at, room * FOLLOW_MARGIN, room * (1 - FOLLOW_MARGIN)) - at);
      return Math.sign(way) * Math.ceil(Math.abs(way) * share);
    }
    this.pan(stride(x, screen.width), stride(y, screen.height));
    return this.left !== left || this.top !== top;
  }

  protected override fittedCell(): number {
    const { screen, map, density } = this;
    const room = Math.min(screen.width / map.width, screen.height / map.height, LARGEST * density);
    return Math.max(1, fittedSize(TILE_SIZE, room, density));
  }

  protected override allowedEdge(edge: number, spare: number): number {
    return spare >= 0 ? spare >> 1 : clamp(edge, spare, 0);
  }
}
