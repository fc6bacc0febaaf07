/** The palette: every tile of the game, under the one that is chosen. */
import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Brush } from "../../../tools/game/editing/model.ts";
import type { EditorContext } from "./context.ts";
import { BrushPicture, type Command, type PanelProps } from "./controls.tsx";

/** The palette's entries, and the place of the brush among them, or -1. A brush's other settings do not count. */
function entriesOf(
  { parts, tools }: EditorContext,
  groups = parts.palette(),
): { entries: Brush[]; chosen: number } {
  const entries = Object.values(groups).flat();
  const kindOf = (brush: Brush): string =>
    `${brush.tile} ${Object.entries(brush)
      .flatMap(([name, value]) => (value ? name : []))
      .sort()}`;
  return { entries, chosen: entries.map(kindOf).indexOf(kindOf(tools.brush.value)) };
}

export function paletteCommands(editor: EditorContext): Command[] {
  const take = (place: (chosen: number, count: number) => number) => (): void => {
    const { entries, chosen } = entriesOf(editor);
    const entry = entries[place(Math.max(0, chosen), entries.length)];
    if (entry) editor.tools.setBrush(entry);
  };
  return [
    { label: "Previous tile", keys: ["[", ","], run: take((chosen, count) => (chosen + count - 1) % count) },
    { label: "Next tile", keys: ["]", "."], run: take((chosen, count) => (chosen + 1) % count) },
    ...(editor.parts.commands ?? []),
    ...[..."1234567"].map((key, index) => ({ label: "", keys: [key], run: take(() => index) })),
  ];
}

/** Up and down go to the nearest swatch of the next row. */
function navigate(event: KeyboardEvent): void {
  if (!event.key.startsWith("Arrow")) return;
  event.preventDefault();
  const swatches = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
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

export function Palette({ editor, hidden }: PanelProps): JSX.Element {
  const { parts, tools } = editor;
  const { brush: about, belowPalette } = parts.slots ?? {};
  const groups = parts.palette();
  const { entries, chosen } = entriesOf(editor, groups);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => void list.current?.querySelector("[aria-checked=true]")?.scrollIntoView({ block: "nearest" }),
    [chosen],
  );
  const swatch = (brush: Brush): JSX.Element => {
    const [name, index] = [parts.brushName(brush), entries.indexOf(brush)];
    return (
      <button
        key={index}
        type="button"
        role="radio"
        title={name}
        aria-label={name}
        aria-checked={index === chosen}
        tabindex={index === Math.max(0, chosen) ? 0 : -1}
        onClick={() => tools.setBrush(brush)}
      >
        <BrushPicture editor={editor} brush={brush} />
        {!about && <span>{name}</span>}
      </button>
    );
  };
  return (
    <section class={about ? "editor-tiles" : "editor-tiles few"} aria-label="Palette" hidden={hidden}>
      {about && (
        <div class="editor-brush">
          <BrushPicture editor={editor} brush={tools.brush.value} />
          {about}
        </div>
      )}
      <div class="editor-palette">
        <div ref={list} role="radiogroup" aria-label="Tiles" onKeyDown={navigate}>
          {Object.entries(groups).map(([name, brushes]) => (
            <Fragment key={name}>
              <h2>{name}</h2>
              <div class="editor-swatches">{brushes.map(swatch)}</div>
            </Fragment>
          ))}
        </div>
        {belowPalette}
      </div>
    </section>
  );
}
