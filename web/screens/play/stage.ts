/** The canvases: the screen and a small map, or else the whole board. They are drawn outside rendering. */
import { computed, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Point } from "../../../tools/game/pack.ts";
import { LevelView } from "../../../tools/media/level-view.ts";
import { Register, SCREEN_SIZE } from "../../../vm/registers.ts";
import type { View } from "../../../vm/video.ts";
import type { Command } from "../../model/commands.ts";
import type { Player } from "../../model/player/player.ts";
import { screenPainter } from "../../ui/paint.ts";

/**
 * A whole number of device pixels for each of ours is used if it fills this share of the room. On a fine
 * display nobody sees that some are a little wider, so there size counts for more.
 */
const wholeScaleShare = (pixelRatio: number): number => (pixelRatio < 2 ? 0.8 : 0.95);

/** The size at which to show `side` pixels of art in some room. Both are in device pixels. */
export function fittedSize(side: number, room: number, pixelRatio: number): number {
  const whole = Math.floor(room / side) * side;
  return whole >= room * wholeScaleShare(pixelRatio) ? whole : Math.floor(room);
}

/** A board opens whole only if its cells are this many CSS pixels wide. */
const USABLE_CELL = { touch: 18, mouse: 10 };
/** A map of a large board takes a few milliseconds to draw. */
const MAP_EVERY_MS = 100;

/** The numbers are pixels of a canvas that is `size` of them wide. */
function place(
  element: HTMLElement | null,
  size: number,
  ...box: [left: number, top: number, width: number, height: number]
): void {
  const [left, top, width, height] = box.map((pixels) => `${(100 * pixels) / size}%`);
  if (element) Object.assign(element.style, { left, top, width, height, transform: "" });
}

const isSame = (first: unknown[], second: unknown[]): boolean =>
  first.every((part, at) => part === second[at]);

/** The whole-board view. */
export interface BoardView {
  /** It takes the place of the screen's canvas. */
  element: HTMLElement;
  ZoomButtons: ComponentType;
  /** How far down the view the hero is, from 0 to 1. */
  heroDepth: number;
  /** Call it when the view appears, and when its room changes. */
  measure(): void;
  /** Call it for each frame. `hasRun` is false if only the clock can differ from the last call. */
  draw(clock: number, hasRun: boolean, isStill: boolean): void;
  /** Zooms, if the command is one for that. */
  command(command: Command): void;
}

export class Stage {
  readonly canvas = document.createElement("canvas");
  readonly map = document.createElement("canvas");
  /** It is set once, before the first frame. */
  board!: BoardView;
  // The view renders these two, and the stage places them. The marks' layer covers the map's first cell.
  readonly marks: { current: HTMLDivElement | null } = { current: null };
  readonly mapFrame: { current: HTMLElement | null } = { current: null };
  /** The board does not fit the screen, and the game allows a look at all of it. */
  readonly isLarge = signal(false);
  /** What `canvas` shows. */
  readonly levelView: LevelView;
  private view: View = { mapWidth: 0, mapHeight: 0, cellSize: 1, left: 0, top: 0 };
  /** Another tileset brings another palette. */
  private readonly painters = computed(() => {
    const { palette } = this.player.cartridge.rom.art;
    return {
      screen: screenPainter(this.canvas, palette, this.levelView.size),
      map: screenPainter(this.map, palette),
    };
  });
  /** What each canvas shows. */
  private drawn: unknown[] = [];
  private drawnClock = 0;
  private mapped: unknown[] = [];
  private mappedAt = -Infinity;

  constructor(private readonly player: Player) {
    this.levelView = new LevelView(player.machine);
    this.canvas.className = "play-canvas";
    this.canvas.setAttribute("aria-hidden", "true");
  }

  /** The hero is in the lower part of the screen. */
  get isHeroLow(): boolean {
    const { top, cellSize } = this.view;
    const { machine, overview } = this.player;
    const depth = (top + (machine.read(Register.PlayerY) + 0.5) * cellSize) / this.levelView.size;
    return ((overview.isShown.value && this.board.heroDepth) || depth) > 0.55;
  }

  /** Whether the board is larger than the screen, and would be usable whole in so many CSS pixels. */
  suitsOverview(width: number, height: number, isTouch: boolean): boolean {
    const { player } = this;
    if (!player.fault.value) player.guard(() => this.drawScreen(0));
    const cell = Math.min(width / this.view.mapWidth, height / this.view.mapHeight);
    return this.isLarge.value && cell >= USABLE_CELL[isTouch ? "touch" : "mouse"];
  }

  /** Call it for each frame. `isStill` stops idle animation. */
  draw(now: number, isStill: boolean): void {
    const { player } = this;
    const { machine } = player;
    const frame = machine.read(Register.Frame);
    const watch = player.watching.value;
    const isWhole = player.overview.isShown.value;
    if (player.fault.value && !watch) return;
    // A finished game rests on its last frame, just as a headless run would draw it.
    const clock = isStill ? 0 : player.status.value.isOver && !watch ? frame : player.clock;
    const view = isWhole && player.overview.turns.value;
    const moment = [player.timeline.value, frame, view, player.tuning.ahead, this.painters.value];
    const [hasRun, hasTicked] = [!isSame(moment, this.drawn), clock !== this.drawnClock];
    [this.drawn, this.drawnClock] = [moment, clock];
    player.guard(() => {
      if (isWhole) return this.board.draw(clock, hasRun, isStill);
      if (hasRun || hasTicked) this.drawScreen(clock);
      if (!this.isLarge.value || isSame(moment, this.mapped) || now - this.mappedAt < MAP_EVERY_MS) return;
      [this.mapped, this.mappedAt] = [moment, now];
      this.drawMap();
    });
  }

  /** It may lie off the map. */
  cellAt({ clientX, clientY }: PointerEvent): Point {
    const box = this.canvas.getBoundingClientRect();
    const { left, top, cellSize } = this.view;
    const cell = (offset: number, edge: number): number =>
      Math.floor(((offset * this.levelView.size) / box.width - edge) / cellSize);
    return { x: cell(clientX - box.left, left), y: cell(clientY - box.top, top) };
  }

  private drawScreen(clock: number): void {
    const { machine, realtime } = this.player;
    const { levelView } = this;
    this.painters.value.screen(levelView.draw(machine, { clock, ahead: this.player.tuning.ahead }));
    const { left, top, cellSize, mapWidth, mapHeight } = (this.view = machine.view());
    this.isLarge.value = !realtime && Math.max(mapWidth, mapHeight) * cellSize > levelView.size;
    place(this.marks.current, levelView.size, left, top, cellSize, cellSize);
  }

  private drawMap(): void {
    const {
      view,
      player: { machine },
    } = this;
    this.painters.value.map(machine.draw({ overview: true }));
    const { left, top, cellSize, mapWidth, mapHeight } = machine.view();
    const scale = cellSize / view.cellSize;
    const start = (edge: number, offset: number): number => edge + Math.max(0, -offset) * scale;
    const length = (cells: number): number => Math.min(cells * view.cellSize, this.levelView.size) * scale;
    place(
      this.mapFrame.current,
      SCREEN_SIZE,
      start(left, view.left),
      start(top, view.top),
      length(mapWidth),
      length(mapHeight),
    );
  }
}
