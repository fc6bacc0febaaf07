/** Copy and paste for Sokoban: the board as text, and moves as LURD. */
import "../../play/forms.css";
import { counted } from "../../../tools/core/wording.ts";
import { boardRows } from "../../../tools/games/sokoban/formats/board.ts";
import { decodeLurd, looksLikeMoves } from "../../../tools/games/sokoban/formats/lurd.ts";
import { currentBoard, lurdReplay, movesMade } from "../../../tools/games/sokoban/moves.ts";
import { playReplay } from "../../../tools/replay/replay.ts";
import { Machine } from "../../../vm/machine.ts";
import { h } from "../../dom.ts";
import type { Player } from "../../play/player.ts";
import type { PlayAction } from "../../play/types.ts";
import { openDialog, topDialog } from "../../ui/dialog.tsx";
import { toast } from "../../ui/toast.ts";

function textBox(label: string, text: string = ""): HTMLTextAreaElement {
  return h("textarea", { class: "play-paste", rows: 8, "aria-label": label, spellcheck: "false" }, text);
}

async function copy(what: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(`Copied the ${what}.`);
  } catch {
    // The page is not secure, or the browser said no.
    const box = textBox(`The ${what}`, text);
    openDialog({ title: `Copy the ${what}`, body: box });
    box.select();
  }
}

export class Clipboard {
  readonly actions: PlayAction[] = [
    { label: "Copy the board", run: () => void copy("board", this.board()) },
    { label: "Copy the moves", run: () => void copy("moves", this.played()) },
    { label: "Paste…", run: () => this.ask() },
  ];

  /** `played` gives the moves so far. */
  constructor(
    private readonly player: Player,
    private readonly played: () => string,
  ) {
    addEventListener("copy", this.onCopy);
    addEventListener("paste", this.onPaste);
  }

  close(): void {
    removeEventListener("copy", this.onCopy);
    removeEventListener("paste", this.onPaste);
  }

  private readonly onCopy = (event: ClipboardEvent): void => {
    if (topDialog() || String(getSelection())) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", this.board());
    toast("Copied the board.");
  };

  private readonly onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (topDialog() || !text.trim()) return;
    event.preventDefault();
    this.paste(text);
  };

  private board(): string {
    return `${boardRows(currentBoard(this.player.machine)).join("\n")}\n`;
  }

  private ask(): void {
    const title = this.player.options.onBoard ? "Paste moves or a board" : "Paste moves";
    const box = textBox(title);
    const run = (): unknown => this.paste(box.value);
    openDialog({ title, body: box, actions: [{ label: "Play", kind: "primary", run }] });
  }

  private paste(text: string): unknown {
    const { onBoard } = this.player.options;
    return onBoard && !looksLikeMoves(text) ? onBoard(text) : this.pasteMoves(text);
  }

  /** False if they were refused, which changes nothing. */
  private pasteMoves(text: string): boolean {
    try {
      const moves = decodeLurd(text).split("*")[0];
      const replay = lurdReplay(this.lineWith(moves));
      this.player.watching?.close();
      this.player.restart({ replay, assisted: false });
      this.player.layout.readout.say(`Played ${counted(moves.length, "move")}.`);
      return true;
    } catch (error) {
      toast(`Nothing was pasted: ${(error as Error).message}.`, "error");
      return false;
    }
  }

  /** Moves go on from the present position, unless they only fit the start, or win from there. */
  private lineWith(moves: string): string {
    const { cartridge, level } = this.player.options;
    const machine = new Machine(cartridge);
    const tries = [this.played(), ""].map((before) => {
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
}
