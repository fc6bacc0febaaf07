/** Puts packs on the shelf. A pack's name there stands for its levels, so other levels never overwrite it. */
import type { Cartridge } from "../../vm/types.ts";
import { pageGameFor } from "../games/index.ts";
import { store } from "../store/browser.ts";
import { addedAgain, putPack, putVersion } from "../store/packs.ts";
import { describePack, isOwn, loadOriginal, type ShelfPack } from "./shelf.ts";

/** A pack with the same title and levels as one on the shelf joins that copy. */
export async function addPack(cartridge: Cartridge): Promise<ShelfPack> {
  const { id } = describePack(cartridge);
  const usualRules = pageGameFor(cartridge.rom.rules).rulesets[0]?.id;
  await putPack(store, id, cartridge, (stored) => addedAgain(cartridge, stored, usualRules));
  return loadOriginal(id);
}

/** For a cartridge that was made from the shelf's copy, and so may take texts away on purpose. */
export async function revisePack(id: string, cartridge: Cartridge): Promise<ShelfPack> {
  await putVersion(store, describePack(cartridge, id));
  return loadOriginal(id);
}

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
