/** Giving out a link to a level, and playing one that has been received. */
import { showShareDialog } from "../share/dialog.ts";
import { readShareUrl } from "../share/url.ts";
import { HOME, packAddress } from "./addresses.ts";
import { failureScreen } from "./page.ts";
import { gameScreen, leadsTo } from "./play-screen.ts";
import { bestWin } from "./progress.ts";
import { go, type Screen } from "./router.ts";
import { addToShelf, describePack, type ShelfPack } from "./shelf.ts";

export function openShareDialog(pack: ShelfPack, level: number): void {
  const best = bestWin(pack, level);
  showShareDialog(pack.cartridge, level, best && { label: "With my best replay", replay: best.replay });
}

export async function sharedScreen(payload: string): Promise<Screen> {
  try {
    const { cartridge, replay } = await readShareUrl(payload);
    const keep = async (): Promise<void> => go(packAddress(await addToShelf(cartridge)));
    const screen = gameScreen(describePack(cartridge), 1, {
      caption: "Shared level",
      watch: replay,
      back: leadsTo("Shelf", HOME),
      next: { label: "Keep on my shelf", run: keep },
      actions: [{ label: "Keep on my shelf", run: keep }],
    });
    return { ...screen, pack: undefined };
  } catch (error) {
    return failureScreen(error, "This link cannot be opened");
  }
}
