/** Copy and paste for Sokoban: the board as text, and moves as LURD. */
import "../../play/forms.css";
import type { JSX } from "preact";
import { counted } from "../../../tools/core/wording.ts";
import { boardRows } from "../../../tools/games/sokoban/formats/board.ts";
import { decodeLurd, looksLikeMoves } from "../../../tools/games/sokoban/formats/lurd.ts";
import { currentBoard, lurdReplay, movesMade, toLurd } from "../../../tools/games/sokoban/moves.ts";
import { playReplay } from "../../../tools/replay/replay.ts";
import { Machine } from "../../../vm/machine.ts";
import type { Player } from "../../play/player.ts";
import type { PlayAction } from "../../play/types.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { toast } from "../../ui/toast.ts";

function textBox(label: string, text?: string): JSX.Element {
  return <textarea class="play-paste" rows={8} aria-label={label} spellcheck={false} value={text} />;
}

export function boardText({ machine }: Player): string {
  return `${boardRows(currentBoard(machine)).join("\n")}\n`;
}

/** The moves that led to the position on the screen. */
export function played({ options, watching, session }: Player): string {
  return toLurd(new Machine(options.cartridge), options.level, (watching.value ?? session).timeline.replay());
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

/** Moves go on from the present position, unless they only fit the start, or win from there. */
function lineWith(player: Player, moves: string): string {
  const { cartridge, level } = player.options;
  const machine = new Machine(cartridge);
  const tries = [played(player), ""].map((before) => {
    playReplay(machine, level, lurdReplay(before + moves));
    return {
      line: before + moves,
      fits: movesMade(machine) === before.length + moves.length,
      wins: !machine.playing,
    };
  });
  const chosen = tries.find(({ fits, wins }) => fits && wins) ?? tries.find(({ fits }) => fits);
  if (!chosen) throw new Error("those moves do not fit this board, from here or from the start");
  return chosen.line;
}

/** False if the text was refused, which changes nothing. */
export function paste(player: Player, text: string): unknown {
  const { onBoard } = player.options;
  if (onBoard && !looksLikeMoves(text)) return onBoard(text);
  try {
    const moves = decodeLurd(text).split("*")[0];
    // Nothing tells whose moves they are.
    player.restart({ replay: lurdReplay(lineWith(player, moves)), assisted: true, borrowed: true });
    toast(`Played ${counted(moves.length, "move")}.`);
    return true;
  } catch (error) {
    toast(`Nothing was pasted: ${(error as Error).message}.`, "error");
    return false;
  }
}

export function clipboardActions(player: Player): PlayAction[] {
  function ask(): void {
    const title = player.options.onBoard ? "Paste moves or a board" : "Paste moves";
    const run = (): unknown => paste(player, element.querySelector("textarea")?.value ?? "");
    const { element } = openDialog({
      title,
      body: textBox(title),
      actions: [{ label: "Play", kind: "primary", run }],
    });
  }
  return [
    { label: "Copy the board", run: () => void copy("board", boardText(player)) },
    { label: "Copy the moves", run: () => void copy("moves", played(player)) },
    { label: "Paste…", run: ask },
  ];
}
