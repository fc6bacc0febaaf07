/** When a level's story is told, and the dialog that tells it. Its pages are plain text with emphasis, so nothing in them can run or load. */
import "./story.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { storyPages, TOTAL_SCORE } from "../../../../tools/game/story.ts";
import type { StoryPage, StorySpan } from "../../../../vm/types.ts";
import { levelTitle } from "../../../model/pack.ts";
import type { Player } from "../../../model/player/player.ts";
import { openDialog } from "../../../ui/dialog.tsx";
import { Button, CheckField } from "../../../ui/widgets.tsx";
import type { PlayAction } from "../types.ts";

type Part = "prologue" | "epilogue";

/** Each part opens by itself once a visit, so that it does not hold up a player who is improving a result. */
const told = new Set<string>();

function Span({ text, italic, bold }: StorySpan): JSX.Element {
  const slanted = italic ? <em>{text}</em> : <>{text}</>;
  return bold ? <strong>{slanted}</strong> : slanted;
}

function openStory(player: Player, pages: StoryPage[]): void {
  const { settings, recordings } = player;
  const title = levelTitle(player, player.level);
  const total = recordings.packPoints?.toLocaleString("en") ?? TOTAL_SCORE;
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
                <Span {...span} text={span.text.split(TOTAL_SCORE).join(total)} />
              ))}
            </p>
          ))}
        </div>
        <div class="row story-foot">
          <CheckField
            label="Show stories"
            value={settings.value.story}
            set={(story) => settings.change({ story })}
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

export function tellStory(player: Player, part: Part): void {
  const { cartridge, level, settings, recordings } = player;
  const pages = storyPages(cartridge.levels[level - 1], part);
  const key = `${recordings.pack.id}/${cartridge.rom.rules}/${level}/${part}`;
  if (pages.length === 0 || told.has(key) || !settings.value.story) return;
  told.add(key);
  openStory(player, pages);
}

/** The menu's entry. It has the epilogue only once the level is won. */
export function storyAction(player: Player): PlayAction | false {
  const { cartridge, level, recordings } = player;
  const parts: Part[] = recordings.bests.value.length > 0 ? ["prologue", "epilogue"] : ["prologue"];
  const pages = parts.flatMap((part) => storyPages(cartridge.levels[level - 1], part));
  const run = (): void => openStory(player, pages);
  return pages.length > 0 && { label: "Read the story", run };
}
