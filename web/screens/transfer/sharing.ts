/** Giving out a link to a level, and playing one that has been received. */
import { cartridgeOfLevel } from "../../../tools/game/pack.ts";
import { decodeShare } from "../../../tools/packs/share.ts";
import type { Replay } from "../../../tools/replay/replay.ts";
import type { Cartridge } from "../../../vm/types.ts";
import { describePack, type ShelfPack } from "../../model/pack.ts";
import { withErrorDialog } from "../../ui/error-dialog.ts";
import { HOME } from "../addresses.ts";
import { app, progressIn } from "../app.ts";
import { failureScreen } from "../frame.tsx";
import { gameScreen, leadsTo } from "../game-screen.ts";
import { reopen, replaceAddress, type Route, type Screen } from "../router.ts";
import { addSharedLevel } from "./add-files.tsx";
import { showShareDialog } from "./share-dialog.tsx";

export function openShareDialog(pack: ShelfPack, level: number): void {
  const [best] = progressIn(pack).bests(level);
  showShareDialog(pack.cartridge, level, best && { label: "With my best replay", replay: best.replay });
}

/** Gives a cartridge of one level. Throws InputError for a damaged link. */
async function readShareUrl(payload: string): Promise<{ cartridge: Cartridge; replay?: Replay }> {
  const { rules, level, replay } = decodeShare(app.games, payload);
  const { rom } = await app.model.shelf.loadGame(rules);
  return {
    cartridge: {
      ...cartridgeOfLevel(rom, level),
      title: level.title || "Shared level",
      author: level.author,
    },
    replay,
  };
}

export async function sharedScreen({ parts, query }: Route): Promise<Screen> {
  const address = `#/share/${parts.join("/")}`;
  // A reload, or an address that is passed on, must not give the solution away.
  replaceAddress(address);
  try {
    const { cartridge, replay } = await readShareUrl(parts.join("/"));
    const pack = describePack(app.games, cartridge);
    await app.model.recordings.check(pack);
    const keeping = {
      label: "Keep on my shelf",
      run: () => withErrorDialog(() => addSharedLevel(cartridge, replay)),
    };
    const watching = { label: "Watch the shared replay", run: () => reopen(`${address}?watch`) };
    const screen = await gameScreen(pack, 1, {
      caption: replay ? "Shared level: replay in the menu" : "Shared level",
      watch: query.has("watch") ? replay : undefined,
      back: leadsTo("Shelf", HOME),
      next: keeping,
      actions: replay ? [watching, keeping] : [keeping],
    });
    return { ...screen, pack: undefined };
  } catch (error) {
    return failureScreen(error, "This link cannot be opened");
  }
}
