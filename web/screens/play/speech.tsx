/** What a screen reader hears: hints, advice and cards at once, and the panel's changes when play pauses. */
import { computed, effect, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { FRAME_RATE } from "../../../vm/registers.ts";
import { spoken } from "./cards.ts";
import type { Play, PlayProps } from "./context.ts";

/** Changes are spoken once the game has been still this long. */
const QUIET_MS = 600;
/** A countdown changes every second, so it is spoken only at these values. */
const COUNTDOWN_CALLS = [60, 30, 10];
/** A counter that changes so long after the last move runs by itself, and would never let the reader rest. */
const IDLE_FRAMES = 2 * FRAME_RATE;

/** Gives the function that stops it. */
function announce({ player, game, card, aids }: Play, speak: (text: string) => void): () => void {
  const unspoken = new Map<string, number>();
  let values = new Map<string, number>();
  let timer = 0;
  function say(text: string | null | undefined): void {
    if (!text) return;
    unspoken.clear();
    speak(text);
  }
  function noteChanges(): void {
    const [before, timeline] = [values, player.timeline.peek()];
    const slots = player.slots.value.map(({ label, count }) => [label, count] as const);
    values = new Map([...player.counters.value.map(({ label, value }) => [label, value] as const), ...slots]);
    const isIdle = (): boolean =>
      player.realtime && !!timeline && timeline.position - timeline.previousMove() > IDLE_FRAMES;
    for (const [label, value] of values) {
      if ((before.get(label) ?? value) === value) continue;
      if (label === game.countdown ? !COUNTDOWN_CALLS.includes(value) : !game.countdown && isIdle()) continue;
      unspoken.set(label, value);
      clearTimeout(timer);
      timer = window.setTimeout(
        () => say([...unspoken].map((change) => `${change.join(": ")}.`).join(" ")),
        QUIET_MS,
      );
    }
  }
  const texts = [
    () => player.hint.value && `Hint: ${player.hint.value}`,
    () => player.watching.value && `Watching: ${player.watching.value.showing.title}`,
    () => card.value && spoken(card.value),
    () => [aids?.advice.value?.text, aids?.advice.value?.place].join(" ").trim(),
  ];
  const stops = [
    effect(noteChanges),
    ...texts.map((text) => computed(text).subscribe(say)),
    () => clearTimeout(timer),
  ];
  return () => stops.forEach((stop) => stop());
}

export function Speech({ play }: PlayProps): JSX.Element {
  const text = useSignal("");
  useLayoutEffect(() => announce(play, (words) => (text.value = words)), []);
  return (
    <p class="play-speech visually-hidden" role="status">
      {text}
    </p>
  );
}
