/** The buttons that a game reads besides the arrows, by the names that it gives them. */
import type { JSX } from "preact";
import type { Rom } from "../../../vm/types.ts";
import { ACTIONS, type Command } from "../../model/commands.ts";
import type { Preferences } from "../../model/settings.ts";
import type { PageGame } from "../page-game.ts";
import { sentence } from "./cards.ts";
import { keyLabel } from "./keyboard.ts";

export type NamedButton = [command: Command, name: string];

export function namedButtons({ buttons = [] }: Rom): NamedButton[] {
  return buttons.map((name, at) => [ACTIONS[at], name]);
}

/** A ROM that lists its buttons needs Wait only for step mode. */
export function buttonsOf(game: PageGame, rom: Rom): NamedButton[] {
  const usual = rom.buttons ? (rom.realtime ? ["wait"] : []) : game.buttons;
  return [...usual.map((command): NamedButton => [command, sentence(command)]), ...namedButtons(rom)];
}

/** Each named button with its first key. */
export function ButtonKeys({ rom, settings }: { rom: Rom; settings: Preferences }): JSX.Element {
  return (
    <>
      {namedButtons(rom).map(([command, name]) => [
        <span class="button-key">
          <kbd>{keyLabel(settings.value.keys[command][0] ?? "none")}</kbd> {name}
        </span>,
        " ",
      ])}
    </>
  );
}
