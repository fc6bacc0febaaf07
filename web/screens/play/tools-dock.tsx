/** The place for an expert's tools: beside the console, or on a small screen in place of its buttons. */
import type { JSX } from "preact";
import { Button } from "../../ui/widgets.tsx";
import type { PlayProps } from "./context.ts";
import type { DockContent } from "./types.ts";

const SCROLL_KEYS = ["PageUp", "PageDown", "Home", "End"];

export function ToolsDock({ play, content }: PlayProps & { content: DockContent }): JSX.Element {
  const { title, Bar, Body } = content;
  /** A field keeps its keys from the game, and Esc gives them back. */
  function onKeyDown(event: KeyboardEvent): void {
    const isInField = (event.target as Element).matches("input:not([type=checkbox]), select, textarea");
    if (isInField || SCROLL_KEYS.includes(event.key)) event.stopPropagation();
    if (isInField && event.key === "Escape") play.focus();
  }
  /** A clicked button takes no focus, so a field would keep it. A checkbox would keep Space. */
  function onClick({ target, detail }: MouseEvent): void {
    if (detail > 0 && (target as Element).closest("button, .check")) play.focus();
  }
  const keepFromGame = (event: Event): void => event.stopPropagation();
  return (
    <aside
      class="play-dock"
      aria-label={title}
      onKeyDown={onKeyDown}
      onClickCapture={onClick}
      onCopy={keepFromGame}
      onPaste={keepFromGame}
    >
      <h2 class="lettering">{title}</h2>
      <div class="play-dock-bar">
        <Bar />
      </div>
      <Button
        label={`Close ${title}`}
        icon="close"
        kind="small square play-dock-close"
        run={() => play.setDock(null)}
      />
      <div class="play-dock-body">
        <Body />
      </div>
    </aside>
  );
}
