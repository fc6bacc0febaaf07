/** Puts a level on the play screen. Packs, runs and shared links all come here. */
import { levelTitle, packTitle, type ShelfPack } from "../model/pack.ts";
import { CARRIED } from "../model/shelf.ts";
import { playAddress } from "./addresses.ts";
import { app, progressIn, withTransfer } from "./app.ts";
import { importText } from "./drop.ts";
import { colourOf } from "./pack/label.ts";
import { mountPlay, preparePlay } from "./play/mount.ts";
import type { PlayAction, PlayOptions } from "./play/types.ts";
import { go, type Screen } from "./router.ts";

export function leadsTo(label: string, address: string): PlayAction {
  return { label, run: () => void go(address) };
}

/** `slot` sets a run's attempts apart from the pack's. */
export async function gameScreen(
  pack: ShelfPack,
  level: number,
  { actions = [], slot, ...options }: Partial<PlayOptions> & { slot?: string },
): Promise<Screen> {
  const { model, games, parts } = app;
  await preparePlay(games, parts, pack.cartridge.rom.rules);
  const share = (): unknown => withTransfer(({ openShareDialog }) => openShareDialog(pack, level));
  function mount(root: HTMLElement): () => void {
    return mountPlay(root, games, parts, {
      ...options,
      recordings: progressIn(pack).recordingsOf(level, slot),
      settings: model.settings,
      inspector: pack.id === CARRIED ? app.inspector : undefined,
      colour: colourOf(pack),
      actions: model.shelf.hasBuiltInRules(pack)
        ? [...actions, { label: "Share this level", run: share }]
        : actions,
      onBoard: parts.transfer && importText,
      shelf: { model, open: (other, place) => void go(playAddress(other, place)) },
    }).close;
  }
  return { title: `${levelTitle(pack, level)} · ${packTitle(pack)}`, kind: "game", pack, mount };
}
