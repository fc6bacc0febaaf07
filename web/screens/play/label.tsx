/** The cartridge's label in the panel: the level's best, and how far the pack or run has come. */
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { PlayOptions } from "./types.ts";

/** A longer pack shows the lamps of the stretch that the level is in. */
const MOST_LAMPS = 50;

function Lamps({ sequence, place }: NonNullable<PlayOptions["within"]>): JSX.Element {
  const { title, count } = sequence;
  // Counting a long pack is slow, and the panel is drawn at every move.
  const solved = useComputed(() => sequence.solvedCount).value;
  const first = place - ((place - 1) % MOST_LAMPS);
  const places = Array.from({ length: Math.min(MOST_LAMPS, count - first + 1) }, (_, index) => first + index);
  return (
    <div class="play-series">
      <b>{title}</b>
      <span>{`${solved.toLocaleString("en")} / ${count.toLocaleString("en")} solved`}</span>
      <div class="play-lamps" style={{ "--across": Math.ceil(places.length / (places.length > 25 ? 2 : 1)) }}>
        {places.map((at) => (
          <i key={at} class={`${sequence.isSolved(at) ? "lit" : ""} ${at === place ? "here" : ""}`} />
        ))}
      </div>
    </div>
  );
}

export function Label({
  within,
  colour = "",
  record,
}: Pick<PlayOptions, "within" | "colour"> & { record: string }): JSX.Element | null {
  const hasProgress = within && within.sequence.count > 1;
  if (!record && !hasProgress) return null;
  return (
    <div class={`play-label ${colour}`} data-has-record={!!record}>
      <p class="play-record">{record}</p>
      {hasProgress && <Lamps {...within} />}
    </div>
  );
}
