/** Putting packs on the shelf, replacing them and taking them off. None of it removes a win of the player's own. */
import { batch } from "@preact/signals";
import { dequal } from "dequal";
import { encodeCartridge, encodeWithRomOf } from "../../vm/cartridge/encode.ts";
import type { Cartridge } from "../../vm/types.ts";
import { type Copy, mergeCopies, reopenCartridge, withSolutionsOf } from "./copies.ts";
import type { ReplayedFile } from "./imports.ts";
import type { Model } from "./model.ts";
import { describePack, type ShelfPack } from "./pack.ts";

/** A pack as the converter gives it. */
export interface Arriving {
  id: string;
  title: string;
  /** There are none if the shelf's copy stays as it is. */
  bytes?: Uint8Array;
  /** The solutions that came with it. */
  files?: ReplayedFile[];
}

/**
 * Stores a pack. If the shelf has a copy, `merge` says what is stored; it is asked again if another tab has changed that
 * copy in the meantime. The result is the pack's title, or nothing if nothing has changed.
 */
async function storeCopy(
  { store }: Model,
  id: string,
  offered: Copy,
  merge: (stored: Uint8Array) => Promise<Copy> | Copy,
): Promise<string | undefined> {
  const isOnShelf = store.read("pack", id) !== undefined;
  const hasRecord = isOnShelf && store.isStored(id);
  let stored = isOnShelf ? await store.readCartridge(id).catch(() => undefined) : undefined;
  for (;;) {
    const before = stored;
    const { title, bytes } = before ? await merge(before) : offered;
    await store.updateCartridge(id, (now) => {
      stored = now && !dequal(now, before) ? now : before;
      return stored && stored !== before ? stored : bytes;
    });
    if (stored === before) return hasRecord && dequal(bytes, before) ? undefined : title;
  }
}

/** Stores the packs in this order. Screens follow only once, however many there are, and also if `report` throws. */
export async function shelve<Pack extends Arriving>(
  model: Model,
  packs: Pack[],
  merge: (pack: Pack, offered: Uint8Array, stored: Uint8Array) => Promise<Copy> | Copy,
  report?: (done: number, total: number) => void,
): Promise<void> {
  await model.imports.add(packs.flatMap(({ files = [] }) => files));
  const titles = new Map<string, string>();
  try {
    for (const [done, pack] of packs.entries()) {
      report?.(done, packs.length);
      const { id, title, bytes } = pack;
      const changed =
        bytes && (await storeCopy(model, id, { title, bytes }, (stored) => merge(pack, bytes, stored)));
      if (changed !== undefined) titles.set(id, changed);
    }
  } finally {
    await Promise.all(
      batch(() => [...titles].map(([id, title], rank) => model.store.write("pack", id, title, rank))),
    );
  }
}

/** Takes out of an added pack's cartridge the solutions that `change` leaves out. */
export async function rewritePack(
  model: Model,
  id: string,
  change: (pack: ShelfPack) => Cartridge,
): Promise<void> {
  const bytes = model.shelf.isAdded(id) ? await model.store.readCartridge(id) : undefined;
  await shelve(model, [{ id, title: model.shelf.titleOf(id) ?? "", bytes }], (_pack, _offered, stored) => {
    const pack = describePack(model.games, reopenCartridge(stored), id);
    const changed = change(pack);
    const isSame = dequal(changed.levels, pack.cartridge.levels);
    return { title: changed.title, bytes: isSame ? stored : encodeWithRomOf(stored, changed) };
  });
}

/** Gives an added pack today's program for its rules. It keeps its own pictures and sounds, if the program fits them. */
export async function renewRules(model: Model, { id, cartridge }: ShelfPack): Promise<void> {
  const { rom } = await model.shelf.loadGame(cartridge.rom.rules);
  const bytes = await model.store.readCartridge(id);
  await shelve(model, [{ id, title: cartridge.title, bytes }], (_pack, _offered, stored) => {
    const old = reopenCartridge(stored);
    const fits = dequal(old.rom.art.names, rom.art.names) && old.rom.sounds.length === rom.sounds.length;
    return {
      title: old.title,
      bytes: encodeCartridge({ ...old, rom: fits ? { ...old.rom, program: rom.program } : rom }),
    };
  });
}

/** Takes `old` off the shelf. Its run steps and its place move to the same levels of `successor`. */
export async function replacePack(
  { store, run }: Model,
  old: ShelfPack,
  successor: ShelfPack,
): Promise<void> {
  const { id, keys, cartridge } = successor;
  // A pack that could not be stored must not cost the one that was.
  if (old.id === id || (store.isStored(old.id) && !store.isStored(id))) return;
  const moved = (level: number): number =>
    keys.indexOf(old.keys[level - 1]) + 1 || Math.min(level, keys.length);
  run.repoint(old.id, ({ level, title }) => ({
    pack: id,
    level: moved(level),
    title: cartridge.levels[moved(level) - 1].title || title,
  }));
  const place = store.read("place", old.id);
  if (place) void store.write("place", id, { ...place, pack: id, level: moved(place.level) });
  await store.removeCartridge(old.id);
}

/**
 * Puts the editor's pack in place of its earlier version, `replaces`, and gives the id to pass next time. That id is
 * empty if the shelf had this very pack from elsewhere, which the next edit must not replace.
 */
export async function shelveEdited(
  model: Model,
  cartridge: Cartridge,
  replaces: string = "",
): Promise<string> {
  const { shelf, imports } = model;
  const pack = describePack(model.games, cartridge);
  const isForeign = shelf.isAdded(pack.id) && pack.id !== replaces;
  const old = shelf.isAdded(replaces) ? await shelf.loadOriginal(replaces).catch(() => undefined) : undefined;
  const oldLevels = new Map(old?.keys.map((key, index) => [key, old.cartridge.levels[index]]));
  const own = withSolutionsOf(
    imports.takeFrom(pack, ({ moves }) => "data" in moves),
    pack.keys.map((key) => oldLevels.get(key)),
  );
  await shelve(
    model,
    [{ id: pack.id, title: own.title, bytes: encodeCartridge(own) }],
    (_, offered, stored) =>
      mergeCopies(offered, stored, (edited, shelved) => withSolutionsOf(edited, shelved.levels)),
  );
  if (old) await replacePack(model, old, pack);
  return isForeign ? "" : pack.id;
}

/** The pack's solutions to watch go with it, unless another pack has their levels, or might have. */
export async function removePack({ store, shelf, imports }: Model, id: string): Promise<void> {
  const pack = await shelf.loadOriginal(id).catch(() => undefined);
  await store.removeCartridge(id);
  const toWatch = (pack ? imports.filesFor(pack) : []).filter((file) => !imports.isMine(file.id));
  if (toWatch.length === 0) return;
  const ids = shelf.ids.value;
  const others = await shelf.loadAll(ids);
  if (others.length < ids.length) return;
  const used = new Set(others.flatMap((other) => imports.filesFor(other).map((file) => file.id)));
  for (const file of toWatch) if (!used.has(file.id)) imports.remove(file.id);
}

/** An added cartridge that holds the file's solutions itself loses them too, unless another file has them. */
export async function removeFile(model: Model, packId: string, file: string): Promise<void> {
  const { imports } = model;
  await rewritePack(model, packId, (pack) => {
    const shared = imports.takeFrom(pack, (win) => win.file !== file).levels;
    const kept = pack.cartridge.levels.map(({ solutions }, index) => ({
      solutions: solutions.filter((solution) => !shared[index].solutions.includes(solution)),
    }));
    return withSolutionsOf(
      imports.takeFrom(pack, (win) => win.file === file),
      kept,
    );
  });
  imports.remove(file);
}
