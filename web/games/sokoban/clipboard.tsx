/** Copying for Sokoban: the board as text, and moves as LURD. */
import type { JSX } from "preact";
import { boardRows } from "../../../tools/games/sokoban/formats/board.ts";
import { currentBoard, toLurd } from "../../../tools/games/sokoban/moves.ts";
import { Machine } from "../../../vm/machine.ts";
import type { Player } from "../../model/player/player.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { toast } from "../../ui/toast.ts";

export function textBox(label: string, text?: string): JSX.Element {
  return <textarea class="play-paste" rows={8} aria-label={label} spellcheck={false} value={text} />;
}

export function boardText({ machine }: Player): string {
  return `${boardRows(currentBoard(machine)).join("\n")}\n`;
}

/** The moves that led to the position on the screen. */
export function played({ cartridge, level, timeline }: Player): string {
  return toLurd(new Machine(cartridge), level, timeline.value!.replay());
}

export async function copy(what: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(`Copied the ${what}.`);
  } catch {
    // The page is not secure, or the browser said no.
    const { element } = openDialog({ title: `Copy the ${what}`, body: textBox(`The ${what}`, text) });
    element.querySelector("textarea")?.select();
  }
}
