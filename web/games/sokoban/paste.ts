/** Pasted moves and boards. */
import {
  decodeLurd,
  hasOnlyMoveCharacters,
  looksLikeMoves,
} from "../../../tools/games/sokoban/formats/lurd.ts";
import { lurdReplay, movesMade } from "../../../tools/games/sokoban/moves.ts";
import { counted } from "../../../tools/io/wording.ts";
import { playReplay } from "../../../tools/replay/replay.ts";
import { Machine } from "../../../vm/machine.ts";
import type { Player } from "../../model/player/player.ts";
import type { PlayOptions } from "../../screens/play/types.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { toast } from "../../ui/toast.ts";
import { played, textBox } from "./clipboard.tsx";

/** The first run of moves in a text that has no board, whatever headings and notes stand round it. */
export function movesIn(text: string): string | undefined {
  // A heading may stand on the same line as its moves.
  const lines = text.split(/\r\n?|\n/).map((line) => line.replace(/^[^#]*:/, "").trim());
  if (lines.some((line) => /^[-_ \d]*#[-_ #@+$*.pPbB|()\d]*#\|?$/.test(line))) return undefined;
  const first = lines.findIndex(looksLikeMoves);
  const end = lines.findIndex((line, at) => at > first && !hasOnlyMoveCharacters(line));
  return first < 0 ? undefined : lines.slice(first, end < 0 ? undefined : end).join("");
}

/** Moves go on from the present position, unless they only fit the start, or win from there. */
function lineWith(player: Player, moves: string): string {
  const { cartridge, level } = player;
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
export function paste(player: Player, text: string, onBoard?: PlayOptions["onBoard"]): unknown {
  const pasted = movesIn(text);
  if (onBoard && pasted === undefined) return onBoard(text);
  try {
    const moves = decodeLurd(pasted ?? text).split("*")[0];
    // Nothing tells whose moves they are.
    player.restart({ replay: lurdReplay(lineWith(player, moves)), help: "borrowed" });
    toast(`Played ${counted(moves.length, "move")}.`);
    return true;
  } catch (error) {
    toast(`Nothing was pasted: ${(error as Error).message}.`, "error");
    return false;
  }
}

export function openPasteDialog(player: Player, onBoard?: PlayOptions["onBoard"]): void {
  const title = onBoard ? "Paste moves or a board" : "Paste moves";
  const run = (): unknown => paste(player, element.querySelector("textarea")?.value ?? "", onBoard);
  const { element } = openDialog({
    title,
    body: textBox(title),
    actions: [{ label: "Play", kind: "primary", run }],
  });
}
