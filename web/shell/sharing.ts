/** Giving out a link to a level, and playing one that has been received. */
import { gameForRules } from "../../tools/games/index.ts";
import type { Replay } from "../../tools/replay/replay.ts";
import { unlessFaulty } from "../../tools/replay/solutions.ts";
import { Machine } from "../../vm/machine.ts";
import type { Cartridge } from "../../vm/types.ts";
import { showShareDialog } from "../share/dialog.tsx";
import { readShareUrl } from "../share/url.ts";
import { withErrorDialog } from "../ui/error-dialog.ts";
import { toast } from "../ui/toast.ts";
import { HOME, packAddress } from "./addresses.ts";
import { failureScreen } from "./page.tsx";
import { gameScreen, leadsTo } from "./play-screen.tsx";
import { go, reopen, replaceAddress, type Route, type Screen } from "./router.ts";
import { describePack, progressIn, type ShelfPack } from "./shelf.ts";
import { addPack } from "./shelving.ts";

export function openShareDialog(pack: ShelfPack, level: number): void {
  const best = progressIn(pack).best(level);
  showShareDialog(pack.cartridge, level, best && { label: "With my best replay", replay: best.replay });
}

/** The replay becomes the level's solution. There is no result if it does not win in the game's notation. */
function withSolution(cartridge: Cartridge, replay: Replay): Cartridge | undefined {
  const [{ decode, encode, edit }, [level]] = [gameForRules(cartridge.rom.rules), cartridge.levels];
  const solved = unlessFaulty(() =>
    edit.withWin(decode(level, "the level"), replay, Infinity, () => new Machine(cartridge)),
  );
  if (typeof solved !== "object") return undefined;
  return { ...cartridge, levels: [{ ...level, solutions: encode(solved).solutions }] };
}

async function keep(cartridge: Cartridge, replay?: Replay): Promise<void> {
  const solved = replay && withSolution(cartridge, replay);
  await go(packAddress(await addPack(solved ?? cartridge)));
  if (replay && !solved)
    toast("The level is kept. Its replay is no solution, so only the link has that.", "error");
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
