/** Saves a replay as a file: a GIF for any game, LURD for Sokoban, and TWS for a win under the MS or Lynx rules. */
import { replayGif } from "../../tools/image/gif.ts";
import { playReplay, type Replay } from "../../tools/play/replay.ts";
import { replayTws } from "../../tools/play/tws-export.ts";
import { toLurd } from "../../tools/sokoban/moves.ts";
import { Machine } from "../../vm/machine.ts";
import { h } from "../dom.ts";
import { button } from "../ui/button.ts";
import { openDialog } from "../ui/dialog.ts";
import { download } from "../ui/download.ts";
import { toast } from "../ui/toast.ts";
import type { Player } from "./player.ts";

export function openExport({ options: { cartridge, level }, settings }: Player, replay: Replay): void {
  const { rules, realtime } = cartridge.rom;
  const machine = new Machine(cartridge);
  const overview = settings.overview && !realtime;
  playReplay(machine, level, replay);
  const isChipsWin = (rules === "ms" || rules === "lynx") && machine.panel().outcome === "won";

  function format(name: string, about: string, make: () => Uint8Array | string): HTMLElement {
    const save = (): void => {
      try {
        download(
          `${cartridge.title.slice(0, 24)} ${level} ${realtime ? rules : ""}.${name.toLowerCase()}`,
          make(),
        );
        dialog.close();
      } catch (error) {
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

  const dialog = openDialog({
    title: "Export the replay",
    body: [
      isChipsWin && format("TWS", "A solution file for Tile World.", () => replayTws(machine, level, replay)),
      rules === "sokoban" &&
        format(
          "LURD",
          "The moves as letters, for any Sokoban program.",
          () => `${toLurd(machine, level, replay)}\n`,
        ),
      format("GIF", "An animated picture, at the game's own speed.", () =>
        replayGif(machine, level, replay, { overview }),
      ),
    ],
  });
}
