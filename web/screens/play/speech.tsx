/** What a screen reader hears: the narrator's words, advice and cards. */
import { computed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Command, NARRATOR_COMMANDS } from "../../model/commands.ts";
import type { Player } from "../../model/player/player.ts";
import { namedButtons } from "./buttons.tsx";
import { spoken } from "./cards.ts";
import type { PlayProps } from "./context.ts";
import { keyLabel } from "./keyboard.ts";

/** The name of a command's first key, for use in a sentence. */
export function keyName({ settings }: Player, command: Command): string {
  return keyLabel(settings.value.keys[command][0] ?? "its button");
}

export function spokenInstructions(player: Player): string {
  const key = (command: Command): string => keyName(player, command);
  const stepMode = player.realtime
    ? ` The game is timed: ${key("stepMode")} makes time wait for your moves.`
    : "";
  const buttons = namedButtons(player.cartridge.rom).map(([command, name]) => ` ${key(command)} is ${name}.`);
  return (
    `Arrows move.${buttons.join("")} ${key("sayPlace")} says where you are, ${key("sayAround")} looks each way, ${key("sayThings")} finds things, ` +
    `${key("explore")} explores and ${key("sayPanel")} reads the panel.${stepMode}`
  );
}

export function Speech({ play }: PlayProps): JSX.Element {
  const { player, narrator, card, aids } = play;
  const said = useSignal({ text: "" });
  useLayoutEffect(() => {
    const texts = [
      () => player.watching.value && `Watching: ${player.watching.value.showing.title}`,
      () => card.value && spoken(card.value),
      () => [aids?.advice.value?.text, aids?.advice.value?.place].join(" ").trim(),
    ];
    const stops = [
      narrator.words.subscribe((words) => (said.value = words)),
      ...texts.map((text) => computed(text).subscribe((now) => now && (said.value = { text: now }))),
    ];
    return () => stops.forEach((stop) => stop());
  }, []);
  return (
    <div class="visually-hidden">
      <p class="play-speech" role="status">
        {/* A new element is spoken even if it has the same words as the last. */}
        <span key={said.value}>{said.value.text}</span>
      </p>
      {/* A screen reader on a touch screen has no keys. */}
      <div role="group" aria-label="Describe the board">
        {Object.entries(NARRATOR_COMMANDS).map(([command, { label }]) => (
          <button type="button" tabindex={-1} onClick={() => play.command(command, true)}>
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
