/** The palette: every tile of the game, under the one that is chosen. */
import type { Brush } from "../../tools/editor/model.ts";
import { h } from "../dom.ts";
import type { EditorContext } from "./context.ts";
import { liveText } from "./controls.ts";
import type { RichPalette } from "./game-editor.ts";

export class Palette {
  readonly element: HTMLElement;
  private readonly editor: EditorContext;
  private readonly rich?: RichPalette;
  private readonly entries: Brush[];

  constructor(editor: EditorContext) {
    this.editor = editor;
    this.rich = editor.parts.richPalette;
    const groups = editor.parts.palette;
    this.entries = Object.values(groups).flat();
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
    const kind = this.rich ? "editor-tiles" : "editor-tiles few";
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

  private brushFor(entry: Brush): Brush {
    return this.rich?.brushFor(entry) ?? entry;
  }

  private take(brush: Brush): void {
    this.editor.tools.setBrush(this.brushFor(brush));
  }

  /** The place of the brush among the entries, or -1. */
  private chosen(): number {
    const { brush } = this.editor.tools;
    return this.entries.findIndex((entry) => this.rich?.isEntryOf(entry, brush) ?? entry.tile === brush.tile);
  }

  private picture(read: () => Brush): HTMLElement {
    const { editor } = this;
    const holder = h("span", { class: "editor-picture" });
    editor.watch(
      () => [JSON.stringify(read())],
      () => holder.replaceChildren(editor.pictures.canvas(editor.parts.lookOf(read()))),
    );
    return holder;
  }

  private swatch(brush: Brush): HTMLElement {
    const { editor } = this;
    const name = editor.parts.brushName(brush);
    const index = this.entries.indexOf(brush);
    const element = h(
      "button",
      { type: "button", role: "radio", title: name, "aria-label": name, onclick: () => this.take(brush) },
      this.picture(() => this.brushFor(brush)),
      !this.rich && h("span", {}, name),
    );
    editor.watch(
      () => [editor.tools.brush],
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
    const { editor } = this;
    const { tools, parts } = editor;
    const about = liveText(editor, () => this.rich?.about(tools.brush) ?? "", h("span", { class: "muted" }));
    const name = liveText(editor, () => parts.brushName(tools.brush), h("b"));
    return h(
      "div",
      { class: "editor-brush" },
      this.picture(() => tools.brush),
      h("p", {}, name, about),
      ...(this.rich?.controls() ?? []),
    );
  }
}
