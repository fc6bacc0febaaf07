/** Saves a replay as a file: a GIF for any game, LURD for Sokoban, and TWS for a win under the MS or Lynx rules. */
import "./forms.css";
import { isChipsRules } from "../../tools/core/pack.ts";
import { replayTws } from "../../tools/games/chips/tws-export.ts";
import { toLurd } from "../../tools/games/sokoban/moves.ts";
import { filmReplay } from "../../tools/media/image/gif.ts";
import { playReplay, type Replay } from "../../tools/replay/replay.ts";
import { Machine } from "../../vm/machine.ts";
import { h } from "../dom.ts";
import { button } from "../ui/button.ts";
import { openDialog } from "../ui/dialog.ts";
import { download } from "../ui/download.ts";
import { toast } from "../ui/toast.ts";
import type { Player } from "./player.ts";

/** A long GIF takes seconds, so it is made in slices of this length. */
const SLICE_MS = 40;

type Content = Uint8Array | string | null;

/** Null if `bar` leaves the page, as it does when its dialog is closed. */
async function withProgress(bar: HTMLProgressElement, work: Generator<number, Uint8Array>): Promise<Content> {
  bar.hidden = false;
  while (bar.isConnected) {
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const step = work.next();
      if (step.done) return step.value;
      bar.value = step.value;
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
  return null;
}

export function openExport({ options: { cartridge, level }, settings }: Player, replay: Replay): void {
  const { rules, realtime } = cartridge.rom;
  const machine = new Machine(cartridge);
  const overview = settings.overview && !realtime;
  const bar = h("progress", { class: "play-progress", "aria-label": "Making the GIF", hidden: true });
  playReplay(machine, level, replay);
  const isChipsWin = isChipsRules(rules) && machine.panel().outcome === "won";

  function format(name: string, about: string, make: () => Content | Promise<Content>): HTMLElement {
    const save = async (): Promise<void> => {
      if (!bar.hidden) return;
      try {
        const content = await make();
        const title = `${cartridge.title.slice(0, 24)} ${level} ${realtime ? rules : ""}`;
        if (content) download(`${title}.${name.toLowerCase()}`, content);
        dialog.close();
      } catch (error) {
        bar.hidden = true;
        toast(`Cannot save it: ${(error as Error).message}`, "error");
      }
    };
    return h(
      "div",
      { class: "play-format" },
      button(name, save, { icon: "download" }),
      h("p", { class: "muted" }, about),
    );
  }

  const tws = (): Content => replayTws(machine, level, replay);
  const lurd = (): Content => `${toLurd(machine, level, replay)}\n`;
  const gif = (): Promise<Content> => withProgress(bar, filmReplay(machine, level, replay, { overview }));
  const dialog = openDialog({
    title: "Export the replay",
    body: [
      isChipsWin && format("TWS", "A solution file for Tile World.", tws),
      rules === "sokoban" && format("LURD", "The moves as letters, for any Sokoban program.", lurd),
      format("GIF", "An animated picture, at the game's own speed.", gif),
      bar,
    ],
  });
}
