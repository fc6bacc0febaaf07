/** The screen: the canvas, with a layer for marks on cells and one for a card. */
import type { Point } from "../../tools/core/pack.ts";
import type { DrawOptions, Machine } from "../../vm/machine.ts";
import { Register, SCREEN_SIZE } from "../../vm/registers.ts";
import type { View } from "../../vm/video.ts";
import { h } from "../dom.ts";
import { screenPainter } from "../ui/paint.ts";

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

export const percent = (pixels: number): string => `${(100 * pixels) / SCREEN_SIZE}%`;

export class Stage {
  readonly canvas = h("canvas", { class: "play-canvas", "aria-hidden": "true" });
  /** It covers the map's first cell, so that marks are placed in cells. */
  readonly marks = h("div", { class: "play-marks" });
  private readonly ring = h("span", { class: "play-ring", hidden: true });
  private readonly cards = h("div", { class: "play-cards" });
  /** As an application, it gets the arrow keys that a screen reader would keep. */
  readonly screen = h(
    "div",
    { class: "play-screen", role: "application", "aria-label": "Game screen", tabindex: -1 },
    this.canvas,
    this.ring,
    this.marks,
  );
  readonly element = h(
    "div",
    { class: "play-stage" },
    h("div", { class: "play-bezel" }, this.screen, this.cards),
  );
  view: View = { mapWidth: 0, mapHeight: 0, cellSize: 1, left: 0, top: 0 };
  private readonly paint: (framebuffer: Uint8Array) => void;

  constructor(palette: Uint8Array) {
    this.paint = screenPainter(this.canvas, palette);
  }

  draw(machine: Machine, options: DrawOptions): void {
    this.paint(machine.draw(options));
    const { left, top, cellSize } = (this.view = machine.view());
    this.ringHero(machine);
    if (!this.marks.firstChild) return;
    const size = percent(cellSize);
    Object.assign(this.marks.style, { left: percent(left), top: percent(top), width: size, height: size });
  }

  private ringHero(machine: Machine): void {
    const { left, top, cellSize } = this.view;
    const isLegible = cellSize >= LEGIBLE_CELL;
    if (this.ring.hidden !== isLegible) this.ring.hidden = isLegible;
    if (isLegible) return;
    const middle = (edge: number, cell: Register): string =>
      percent(edge + (machine.read(cell) + 0.5) * cellSize);
    const size = percent(Math.max(cellSize + 5, 12));
    Object.assign(this.ring.style, {
      left: middle(left, Register.PlayerX),
      top: middle(top, Register.PlayerY),
      width: size,
      height: size,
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

  showCard(card: HTMLElement | null): void {
    if (this.cards.contains(document.activeElement)) this.focus();
    this.cards.textContent = "";
    if (card) this.cards.append(card);
  }

  /** False if there is no card. */
  pressMainButton(): boolean {
    const main = this.cards.querySelector<HTMLElement>(".primary");
    main?.click();
    return main !== null;
  }

  focus(): void {
    this.screen.focus({ preventScroll: true });
  }
}
