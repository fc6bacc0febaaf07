/** The palette: every tile of the game, the way that monsters face, and the key stack's counts. */
import { Direction, facingOf, kindOf, Tile } from "../../roms/chips/tiles.ts";
import { MAX_COUNT } from "../../tools/core/limits.ts";
import type { KeyStack } from "../../tools/core/pack.ts";
import type { Brush } from "../../tools/editor/brush.ts";
import { isChips } from "../../tools/editor/level.ts";
import { turnTile } from "../../tools/editor/turning.ts";
import { hasFacing } from "../../tools/games/chips/editing/brush.ts";
import { h } from "../dom.ts";
import { brushName, FACINGS, KEY_COLOURS, NOTES } from "../games/chips/names.ts";
import { CHIPS_GROUPS, SOKOBAN_GROUPS } from "../games/chips/swatches.ts";
import type { Desk } from "./context.ts";
import { commandButton, liveText, numberField, shownWhen } from "./controls.ts";

export class Palette {
  readonly element: HTMLElement;
  private readonly desk: Desk;
  private readonly isChips: boolean;
  private readonly entries: Brush[];
  private facing = Direction.South;

  constructor(desk: Desk) {
    this.desk = desk;
    this.isChips = isChips(desk.bench.level);
    const groups: Record<string, Brush[]> = this.isChips ? CHIPS_GROUPS : SOKOBAN_GROUPS;
    this.entries = Object.values(groups).flat();
    desk.watch(
      () => [desk.hand.brush],
      () => this.faces(desk.hand.brush) && (this.facing = facingOf(desk.hand.brush.tile)),
    );
    const sections = Object.entries(groups).flatMap(([name, brushes]) => [
      h("h2", {}, name),
      h("div", { class: "editor-swatches" }, ...brushes.map((brush) => this.swatch(brush))),
    ]);
    const list = h(
      "div",
      { class: "editor-palette", role: "radiogroup", "aria-label": "Tiles" },
      ...sections,
    );
    list.addEventListener("keydown", (event) => this.navigate(list, event));
    const kind = this.isChips ? "editor-tiles" : "editor-tiles few";
    this.element = h("section", { class: kind, "aria-label": "Palette" }, this.header(), list);
  }

  /** Takes the entry that many places on. */
  step(count: number): void {
    const { entries } = this;
    this.take(entries[(Math.max(0, this.chosen()) + count + entries.length) % entries.length]);
  }

  takeNumber(index: number): void {
    if (this.entries[index]) this.take(this.entries[index]);
  }

  /** Turns the brush a quarter clockwise. */
  turn(): void {
    const { hand } = this.desk;
    const tile = turnTile(hand.brush.tile, "turn");
    if (tile !== hand.brush.tile) hand.setBrush({ ...hand.brush, tile });
    else this.face((this.facing + 3) % 4);
  }

  private face(facing: Direction): void {
    this.facing = facing;
    if (this.faces(this.desk.hand.brush)) this.take(this.desk.hand.brush);
    else this.desk.refresh();
  }

  private faces({ tile }: Brush): boolean {
    return this.isChips && hasFacing(tile);
  }

  private faced(brush: Brush): Brush {
    return this.faces(brush) ? { ...brush, tile: kindOf(brush.tile) + this.facing } : brush;
  }

  private take(brush: Brush): void {
    this.desk.hand.setBrush(this.faced(brush));
  }

  /** The place of the hand's brush among the entries, or -1. */
  private chosen(): number {
    const { tile, machine, keys } = this.desk.hand.brush;
    return this.entries.findIndex(
      (entry) => this.faced(entry).tile === tile && !entry.machine === !machine && !entry.keys === !keys,
    );
  }

  private picture(read: () => Brush): HTMLElement {
    const { desk } = this;
    const holder = h("span", { class: "editor-picture" });
    desk.watch(
      () => [read().tile, read().machine, read().keys],
      () => holder.replaceChildren(desk.pictures.canvas(desk.pictures.ofBrush(desk.bench.level, read()))),
    );
    return holder;
  }

  private swatch(brush: Brush): HTMLElement {
    const { desk } = this;
    const name = brushName(desk.bench.level, brush);
    const index = this.entries.indexOf(brush);
    const element = h(
      "button",
      { type: "button", role: "radio", title: name, "aria-label": name, onclick: () => this.take(brush) },
      this.picture(() => this.faced(brush)),
      !this.isChips && h("span", {}, name),
    );
    desk.watch(
      () => [desk.hand.brush],
      () => {
        element.setAttribute("aria-checked", String(this.chosen() === index));
        if (this.chosen() === index) element.scrollIntoView({ block: "nearest" });
        element.tabIndex = Math.max(0, this.chosen()) === index ? 0 : -1;
      },
    );
    return element;
  }

  /** Up and down go to the nearest swatch of the next row. */
  private navigate(list: HTMLElement, event: KeyboardEvent): void {
    if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
    event.stopPropagation();
    const swatches = [...list.querySelectorAll("button")];
    const from = (event.target as HTMLElement).getBoundingClientRect();
    const sign = event.key === "ArrowLeft" || event.key === "ArrowUp" ? -1 : 1;
    const distance = (swatch: HTMLElement): number => {
      const { x, y } = swatch.getBoundingClientRect();
      return (y - from.y) * sign > 1 ? Math.abs(y - from.y) * 1000 + Math.abs(x - from.x) : Infinity;
    };
    const isSideways = event.key === "ArrowLeft" || event.key === "ArrowRight";
    const next = isSideways
      ? swatches[swatches.indexOf(event.target as HTMLButtonElement) + sign]
      : swatches.filter((swatch) => distance(swatch) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
    next?.click();
    next?.focus();
  }

  private header(): HTMLElement {
    const { desk } = this;
    const { hand, bench, pictures } = desk;
    const about = h("span", { class: "muted" });
    desk.watch(
      () => [hand.brush],
      () => {
        const { tile, keys } = hand.brush;
        about.textContent = this.isChips && !keys ? (NOTES[tile] ?? pictures.legendText(tile)) : "";
      },
    );
    const facings = [Direction.West, Direction.North, Direction.South, Direction.East].map((facing) => {
      const run = (): void => this.face(facing);
      const command = { label: `Face ${FACINGS[facing]}`, icon: FACINGS[facing], run };
      return commandButton(desk, { ...command, pressed: () => this.facing === facing }, "small square");
    });
    const counts = KEY_COLOURS.map((label, colour) => {
      const set = (count: number): void => {
        const keys = hand.brush.keys?.map((old, index) => (index === colour ? count : old));
        hand.setBrush({ tile: Tile.Floor, keys: keys as KeyStack["counts"] });
      };
      return numberField(desk, label, { get: () => hand.brush.keys?.[colour] ?? 0, set }, MAX_COUNT);
    });
    const name = liveText(desk, () => brushName(bench.level, hand.brush), h("b"));
    return h(
      "div",
      { class: "editor-brush" },
      this.picture(() => hand.brush),
      h("p", {}, name, about),
      shownWhen(desk, () => this.faces(hand.brush), h("div", { class: "editor-facings" }, ...facings)),
      shownWhen(desk, () => !!hand.brush.keys, h("div", { class: "editor-counts" }, ...counts)),
    );
  }
}
