/** Saves a replay as a file: a GIF, or one of the game's own formats. */
import "../../settings/forms.css";
import type { JSX } from "preact";
import { gifInSteps } from "../../../../tools/media/image/gif.ts";
import { playReplay, type Replay } from "../../../../tools/replay/replay.ts";
import { Machine } from "../../../../vm/machine.ts";
import { numberOf } from "../../../model/pack.ts";
import type { Player } from "../../../model/player/player.ts";
import { openDialog } from "../../../ui/dialog.tsx";
import { download } from "../../../ui/download.ts";
import { toast } from "../../../ui/toast.ts";
import { Button } from "../../../ui/widgets.tsx";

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

export function openExport({ cartridge, level, game, overview: { isShown } }: Player, replay: Replay): void {
  const { rules, realtime } = cartridge.rom;
  const machine = new Machine(cartridge);
  const overview = isShown.value;
  playReplay(machine, level, replay);
  const isWin = machine.panel().outcome === "won";

  function format(name: string, about: string, make: () => Content | Promise<Content>): JSX.Element {
    const save = async (): Promise<void> => {
      if (!bar.hidden) return;
      try {
        const content = await make();
        const title = `${cartridge.title.slice(0, 24)} ${numberOf({ game, cartridge }, level)} ${realtime ? rules : ""}`;
        if (content) download(`${title}.${name.toLowerCase()}`, content);
        dialog.close();
      } catch (error) {
        bar.hidden = true;
        toast(`Cannot save it: ${(error as Error).message}`, "error");
      }
    };
    return (
      <div class="play-format">
        <Button label={name} icon="download" run={save} />
        <p class="muted">{about}</p>
      </div>
    );
  }

  const own = game.moves.replayFormats.filter(({ needsWin }) => isWin || !needsWin);
  const gif = (): Promise<Content> =>
    withProgress(bar, gifInSteps(machine, level, replay, { overview, wide: true }));
  const dialog = openDialog({
    title: "Export the replay",
    body: [
      ...own.map(({ name, about, write }) => format(name, about, () => write(machine, level, replay))),
      format("GIF", "An animated picture, at the game's own speed.", gif),
      <progress aria-label="Making the GIF" hidden />,
    ],
  });
  const bar = dialog.element.querySelector("progress") as HTMLProgressElement;
}
