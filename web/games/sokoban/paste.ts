/** Pasted moves and boards. Import it on demand: it brings the reader of LURD. */
import { decodeLurd, looksLikeMoves } from "../../../tools/games/sokoban/formats/lurd.ts";
import { lurdReplay, movesMade } from "../../../tools/games/sokoban/moves.ts";
import { counted } from "../../../tools/io/wording.ts";
import { playReplay } from "../../../tools/replay/replay.ts";
import { Machine } from "../../../vm/machine.ts";
import type { Player } from "../../play/player.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { toast } from "../../ui/toast.ts";
import { played, textBox } from "./clipboard.tsx";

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

export function openPasteDialog(player: Player): void {
  const title = player.options.onBoard ? "Paste moves or a board" : "Paste moves";
  const run = (): unknown => paste(player, element.querySelector("textarea")?.value ?? "");
  const { element } = openDialog({
    title,
    body: textBox(title),
    actions: [{ label: "Play", kind: "primary", run }],
  });
}
