/** Shows the pages of a story. They are plain text with emphasis, so nothing in them can run or load. */
import "./story.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { StoryPage, StorySpan } from "../../vm/types.ts";
import type { Store } from "../store/store.ts";
import { openDialog } from "../ui/dialog.tsx";
import { Button, CheckField } from "../ui/widgets.tsx";

function Span({ text, italic, bold }: StorySpan): JSX.Element {
  const slanted = italic ? <em>{text}</em> : <>{text}</>;
  return bold ? <strong>{slanted}</strong> : slanted;
}

export function openStory(store: Store, title: string, pages: StoryPage[]): void {
  const shown = signal(0);
  function turnTo(page: number): void {
    shown.value = page;
    dialog.element.scrollTop = 0;
  }
  function Pages(): JSX.Element {
    const at = shown.value;
    const isLast = at === pages.length - 1;
    return (
      <>
        <div class="story" aria-live="polite">
          {pages[at].paragraphs.map((spans) => (
            <p>
              {spans.map((span) => (
                <Span {...span} />
              ))}
            </p>
          ))}
        </div>
        <div class="row story-foot">
          <CheckField
            label="Show stories"
            value={store.settings.value.story}
            set={(story) => store.changeSettings({ story })}
          />
          <div class="row" data-repeats>
            {pages.length > 1 && <span class="muted" role="status">{`${at + 1} of ${pages.length}`}</span>}
            {pages.length > 1 && (
              <Button
                label="Previous page"
                icon="left"
                kind="square"
                run={() => turnTo(Math.max(0, at - 1))}
              />
            )}
            <Button
              label={isLast ? "Continue" : "Next page"}
              kind="primary"
              run={() => (isLast ? dialog.close() : turnTo(at + 1))}
            />
          </div>
        </div>
      </>
    );
  }
  const dialog = openDialog({ title, body: <Pages />, wide: true });
  dialog.element.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  dialog.element.scrollTop = 0;
  // The key that won the level may still be down, and must not move the focus.
  let isFresh = false;
  dialog.element.addEventListener("keydown", (event) => {
    isFresh ||= !event.repeat;
    if (!isFresh) event.preventDefault();
  });
}
