/** The canvases: the screen, and a small map of a board that does not fit it. They are drawn outside rendering. */
import { signal } from "@preact/signals";
import { dequal } from "dequal/lite";
import type { Point } from "../../tools/core/pack.ts";
import { Register, SCREEN_SIZE, SCREEN_TILES } from "../../vm/registers.ts";
import type { View } from "../../vm/video.ts";
import { screenPainter } from "../ui/paint.ts";
import type { Player } from "./player.ts";

/**
 * A whole number of device pixels for each of ours is used if it fills this share of the room. On a fine
 * display nobody sees that some are a little wider, so there size counts for more.
 */
const wholeScaleShare = (pixelRatio: number): number => (pixelRatio < 2 ? 0.8 : 0.95);

/** The canvas's side in CSS pixels. */
export function fittedSize(room: number, pixelRatio: number): number {
  const whole = (Math.floor((room * pixelRatio) / SCREEN_SIZE) * SCREEN_SIZE) / pixelRatio;
  return whole >= room * wholeScaleShare(pixelRatio) ? whole : Math.floor(room);
}

/** In cells smaller than this the hero is hard to find. */
const LEGIBLE_CELL = 12;
/** A map of a large board takes a few milliseconds to draw. */
const MAP_EVERY_MS = 100;

/** The numbers are pixels of the machine's screen. */
function place(
  element: HTMLElement | null,
  ...box: [left: number, top: number, width: number, height: number]
): void {
  const [left, top, width, height] = box.map((pixels) => `${(100 * pixels) / SCREEN_SIZE}%`);
  if (element) Object.assign(element.style, { left, top, width, height });
}

const isSame = (first: unknown[], second: unknown[]): boolean =>
  first.every((part, at) => part === second[at]);

export class Stage {
  readonly canvas = document.createElement("canvas");
  readonly map = document.createElement("canvas");
  // The view renders these three, and the stage places them. The marks' layer covers the map's first cell.
  readonly marks: { current: HTMLDivElement | null } = { current: null };
  readonly ring: { current: HTMLSpanElement | null } = { current: null };
  readonly mapFrame: { current: HTMLElement | null } = { current: null };
  /** The board does not fit the screen, and the game allows a look at all of it. */
  readonly isLarge = signal(false);
  readonly needsRing = signal(false);
  private view: View = { mapWidth: 0, mapHeight: 0, cellSize: 1, left: 0, top: 0 };
  private readonly paint: (framebuffer: Uint8Array) => void;
  private readonly paintMap: (framebuffer: Uint8Array) => void;
  /** What each canvas shows. */
  private drawn: unknown[] = [];
  private mapped: unknown[] = [];
  private mappedAt = -Infinity;

  constructor(private readonly player: Player) {
    const { palette } = player.options.cartridge.rom.art;
    this.canvas.className = "play-canvas";
    this.canvas.setAttribute("aria-hidden", "true");
    this.paint = screenPainter(this.canvas, palette);
    this.paintMap = screenPainter(this.map, palette);
  }

  /** The hero is in the lower part of the screen. */
  get isHeroLow(): boolean {
    const { top, cellSize } = this.view;
    return top + (this.player.machine.read(Register.PlayerY) + 0.5) * cellSize > SCREEN_SIZE * 0.55;
  }

  /** Call it for each picture. `isStill` stops idle animation. */
  draw(now: number, isStill: boolean): void {
    const { player } = this;
    const { machine, session } = player;
    const [frame, overview, watch] = [
      machine.read(Register.Frame),
      player.isOverview.value,
      player.watching.value,
    ];
    if (player.fault.value && !watch) return;
    // A finished game rests on its last frame, just as a headless run would draw it.
    const clock = isStill ? 0 : session.isOver && !watch ? frame : player.clock;
    const moment = [player.timeline.value, frame, overview, player.tuning.ahead];
    player.guard(() => {
      if (!isSame([...moment, clock], this.drawn)) this.drawScreen(overview, clock);
      this.drawn = [...moment, clock];
      if (
        overview ||
        !this.isLarge.value ||
        isSame(moment, this.mapped) ||
        now - this.mappedAt < MAP_EVERY_MS
      )
        return;
      [this.mapped, this.mappedAt] = [moment, now];
      this.drawMap();
    });
  }

  /** It may lie off the map. */
  cellAt({ clientX, clientY }: PointerEvent): Point {
    const box = this.canvas.getBoundingClientRect();
    const { left, top, cellSize } = this.view;
    const cell = (offset: number, edge: number): number =>
      Math.floor(((offset * SCREEN_SIZE) / box.width - edge) / cellSize);
    return { x: cell(clientX - box.left, left), y: cell(clientY - box.top, top) };
  }

  private drawScreen(overview: boolean, clock: number): void {
    const { machine, realtime } = this.player;
    this.paint(machine.draw({ overview, clock, ahead: this.player.tuning.ahead }));
    const before = this.view;
    const { left, top, cellSize, mapWidth, mapHeight } = (this.view = machine.view());
    this.isLarge.value = !realtime && Math.max(mapWidth, mapHeight) > SCREEN_TILES;
    this.needsRing.value = cellSize < LEGIBLE_CELL;
    if (!dequal(before, this.view)) place(this.marks.current, left, top, cellSize, cellSize);
    if (!this.needsRing.value) return;
    const middle = (edge: number, cell: Register): number => edge + (machine.read(cell) + 0.5) * cellSize;
    const size = Math.max(cellSize + 5, 12);
    place(this.ring.current, middle(left, Register.PlayerX), middle(top, Register.PlayerY), size, size);
  }

  private drawMap(): void {
    const {
      view,
      player: { machine },
    } = this;
    this.paintMap(machine.draw({ overview: true }));
    const { left, top, cellSize, mapWidth, mapHeight } = machine.view();
    const scale = cellSize / view.cellSize;
    const start = (edge: number, offset: number): number => edge + Math.max(0, -offset) * scale;
    const length = (cells: number): number => Math.min(cells * view.cellSize, SCREEN_SIZE) * scale;
    place(
      this.mapFrame.current,
      start(left, view.left),
      start(top, view.top),
      length(mapWidth),
      length(mapHeight),
    );
  }
}
