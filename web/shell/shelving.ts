/** Puts the editor's packs on the shelf. A pack's name there stands for its levels, so other levels never overwrite it. */
import type { Cartridge } from "../../vm/types.ts";
import { store } from "../store/browser.ts";
import { putVersion } from "../store/packs.ts";
import { describePack, isOwn, loadOriginal } from "./shelf.ts";

/**
 * Puts the editor's pack in place of its earlier version, `replaces`, and gives the id to pass next time. That is
 * empty if the shelf had this very pack from elsewhere, which the next edit must not replace.
 */
export async function addToShelf(cartridge: Cartridge, replaces: string = ""): Promise<string> {
  const pack = describePack(cartridge);
  const isForeign = isOwn(pack.id) && pack.id !== replaces;
  const old = isOwn(replaces) ? await loadOriginal(replaces).catch(() => undefined) : undefined;
  await putVersion(store, pack, old);
  return isForeign ? "" : pack.id;
}
