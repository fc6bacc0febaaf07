/** The packs that can be played: the one in the page, the built-in ones, and the player's own. */
import { slug } from "../../tools/core/file-names.ts";
import type { Ruleset } from "../../tools/core/game.ts";
import { InputError } from "../../tools/core/problem.ts";
import { decodeCartridge, encodeCartridge } from "../../vm/cartridge/sections.ts";
import type { Cartridge } from "../../vm/types.ts";
import { familyOf, PAGE_GAMES, pageGameFor } from "../games/index.ts";
import { loadGame } from "../roms.ts";
import { digest, levelKey } from "../store/level-key.ts";
import { withSolutionsOf } from "../store/solutions.ts";
import { store } from "../store/browser.ts";
import { EMBEDDED, embeddedBytes, hasEmbedded } from "./embedded-cartridge.ts";

/** A pack under one set of rules. */
export interface ShelfPack {
  /** Its name in addresses. */
  id: string;
  /** Its name in the store. Only that of the pack in the page differs from `id`. */
  name: string;
  cartridge: Cartridge;
  /** Each level's content key. */
  keys: string[];
}

/** Each has its own levels in its usual ROM's cartridge. */
const BUILT_IN = SINGLE_FILE ? [] : PAGE_GAMES.filter(({ rulesets }) => rulesets.length > 0);
const loaded = new Map<string, ShelfPack>();

export function shelfIds(): string[] {
  return [
    ...(hasEmbedded() ? [EMBEDDED] : []),
    ...BUILT_IN.map(({ id }) => id),
    ...(SINGLE_FILE ? [] : store.idsOf("pack")),
  ];
}

export function isOwn(id: string): boolean {
  return store.read("pack", id) !== undefined;
}

/** The rulesets that a pack can be played under, if there is a choice. */
export function rulesetChoice({ cartridge }: ShelfPack): Ruleset[] {
  const { rulesets } = pageGameFor(cartridge.rom.rules);
  return !SINGLE_FILE && rulesets.length > 1 ? rulesets : [];
}

/** Links and solution files are only for such packs. */
export function hasBuiltInRules({ cartridge }: ShelfPack): boolean {
  return !SINGLE_FILE && pageGameFor(cartridge.rom.rules).rulesets.length > 0;
}

export function packTitle({ cartridge }: ShelfPack): string {
  return cartridge.title || "Untitled pack";
}

export function describePack(cartridge: Cartridge, id?: string): ShelfPack {
  const { title, levels, rom } = cartridge;
  if (levels.length === 0) throw new InputError({ message: "the cartridge has no levels" });
  const keys = levels.map(({ data }) => levelKey(pageGameFor(rom.rules), data));
  const content = new TextEncoder().encode(`${title}/${familyOf(rom.rules)}/${keys.join("")}`);
  const name = id && id !== EMBEDDED ? id : `${slug(title) || "pack"}-${digest(content).slice(0, 8)}`;
  return { id: id ?? name, name, cartridge, keys };
}

async function fetchCartridge(id: string): Promise<Cartridge> {
  if (id === EMBEDDED && hasEmbedded()) return decodeCartridge(embeddedBytes());
  const builtIn = BUILT_IN.find((game) => game.id === id);
  if (!SINGLE_FILE && builtIn) return loadGame(builtIn.rulesets[0].id);
  const bytes = isOwn(id) && (await store.readCartridge(id));
  if (bytes) return decodeCartridge(bytes);
  throw new InputError({
    message: `the pack "${id}" is not on the shelf in this browser; add it, then try again`,
  });
}

async function cached(key: string, load: () => Promise<ShelfPack>): Promise<ShelfPack> {
  if (!loaded.has(key)) loaded.set(key, await load());
  return loaded.get(key) as ShelfPack;
}

/** With the ROM that it came with. `id` may also be a pack's name in the store. */
export async function loadOriginal(id: string): Promise<ShelfPack> {
  if (hasEmbedded() && !shelfIds().includes(id) && id !== EMBEDDED) {
    const embedded = await loadOriginal(EMBEDDED);
    if (embedded.name === id) return embedded;
  }
  return cached(id, async () => describePack(await fetchCartridge(id), id));
}

/** Under `rules` if it can be played so; without them, as it was last played. */
export async function loadPack(id: string, rules?: string | null): Promise<ShelfPack> {
  const pack = await loadOriginal(id);
  const asked = rules ?? store.read("place", pack.name)?.rules;
  const wanted = rulesetChoice(pack).find((ruleset) => ruleset.id === asked)?.id;
  if (SINGLE_FILE || !wanted || wanted === pack.cartridge.rom.rules) return pack;
  // A game's ROMs all read the same level data, so relinking is only a change of ROM.
  return cached(`${pack.id}?${wanted}`, async () => {
    return { ...pack, cartridge: { ...pack.cartridge, rom: (await loadGame(wanted)).rom } };
  });
}

/** Call when the shelf has changed. */
export function forgetOwnPacks(): void {
  for (const [key, { id }] of loaded)
    if (id !== EMBEDDED && !BUILT_IN.some((game) => game.id === id)) loaded.delete(key);
}

/**
 * It replaces the pack `id`, or one with the same title and levels, and keeps the solutions that only the
 * earlier copy had.
 */
export async function addToShelf(cartridge: Cartridge, id?: string): Promise<ShelfPack> {
  const pack = describePack(cartridge, id);
  const earlier = isOwn(pack.id) ? await loadOriginal(pack.id).catch(() => undefined) : undefined;
  if (earlier) pack.cartridge = withSolutionsOf(cartridge, earlier.cartridge);
  await store
    .updateCartridge(pack.id, () => encodeCartridge(pack.cartridge))
    .then(() => store.write("pack", pack.id, cartridge.title));
  forgetOwnPacks();
  loaded.set(pack.id, pack);
  return pack;
}
