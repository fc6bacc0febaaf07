/** Giving out a link to a level, and playing one that has been received. */
import type { Replay } from "../../tools/replay/replay.ts";
import type { Cartridge } from "../../vm/types.ts";
import { showShareDialog } from "../share/dialog.tsx";
import { readShareUrl } from "../share/url.ts";
import { withErrorDialog } from "../ui/error-dialog.ts";
import { HOME } from "./addresses.ts";
import { failureScreen } from "./page.tsx";
import { gameScreen, leadsTo } from "./play-screen.tsx";
import { reopen, replaceAddress, type Route, type Screen } from "./router.ts";
import { describePack, progressIn, type ShelfPack } from "./shelf.ts";

export function openShareDialog(pack: ShelfPack, level: number): void {
  const best = progressIn(pack).best(level);
  showShareDialog(pack.cartridge, level, best && { label: "With my best replay", replay: best.replay });
}

async function keep(cartridge: Cartridge, replay?: Replay): Promise<void> {
  await (await import("./convert.tsx")).addSharedLevel(cartridge, replay);
}

export async function sharedScreen({ parts, query }: Route): Promise<Screen> {
  const address = `#/share/${parts.join("/")}`;
  // A reload, or an address that is passed on, must not give the solution away.
  replaceAddress(address);
  try {
    const { cartridge, replay } = await readShareUrl(parts.join("/"));
    const keeping = { label: "Keep on my shelf", run: () => withErrorDialog(() => keep(cartridge, replay)) };
    const watching = { label: "Watch the shared replay", run: () => reopen(`${address}?watch`) };
    const screen = gameScreen(describePack(cartridge), 1, {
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
