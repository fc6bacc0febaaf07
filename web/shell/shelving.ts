/** Puts packs on the shelf. A pack's name there stands for its levels, so other levels never overwrite it. */
import type { Cartridge } from "../../vm/types.ts";
import { pageGameFor } from "../games/index.ts";
import { levelTitle } from "../play/naming.ts";
import { store } from "../store/browser.ts";
import { addedAgain, putPack, withSolutionsOf } from "../store/packs.ts";
import { describePack, isOwn, loadOriginal, run, type ShelfPack } from "./shelf.ts";

/** A pack with the same title and levels as one on the shelf joins that copy. */
export async function addPack(cartridge: Cartridge): Promise<ShelfPack> {
  const { id } = describePack(cartridge);
  const usualRules = pageGameFor(cartridge.rom.rules).rulesets[0]?.id;
  await putPack(store, id, cartridge, (stored) => addedAgain(cartridge, stored, usualRules));
  return loadOriginal(id);
}

/** For a cartridge that was made from the shelf's copy, and so may take texts away on purpose. */
export async function revisePack(id: string, cartridge: Cartridge): Promise<ShelfPack> {
  await putPack(store, id, cartridge, (stored) => withSolutionsOf(cartridge, stored.levels));
  return loadOriginal(id);
}

/**
 * Puts the editor's pack in place of its earlier version, `replaces`, whose solutions, run steps and place it
 * takes over. The result is the id to pass next time. It is empty if the shelf had this very pack from elsewhere,
 * which the next edit must not replace.
 */
export async function addToShelf(cartridge: Cartridge, replaces: string = ""): Promise<string> {
  const { id, keys } = describePack(cartridge);
  const isForeign = isOwn(id) && id !== replaces;
  const old = id !== replaces && isOwn(replaces) && (await loadOriginal(replaces).catch(() => undefined));
  const oldLevels = new Map(old ? old.keys.map((key, index) => [key, old.cartridge.levels[index]]) : []);
  const pack = await revisePack(
    id,
    withSolutionsOf(
      cartridge,
      keys.map((key) => oldLevels.get(key)),
    ),
  );
  // A version that could not be stored must not cost the one that was.
  if (old && (store.isStored(id) || !store.isStored(old.id))) {
    const moved = (level: number): number =>
      keys.indexOf(old.keys[level - 1]) + 1 || Math.min(level, keys.length);
    run.repoint(old.id, ({ level }) => ({
      pack: id,
      level: moved(level),
      title: levelTitle(pack, moved(level)),
    }));
    const place = store.read("place", old.id);
    if (place) void store.write("place", id, { ...place, pack: id, level: moved(place.level) });
    await store.removeCartridge(old.id);
  }
  return isForeign ? "" : id;
}
