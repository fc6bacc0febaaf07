/** The packs that can be played: the one in the page, the built-in ones, and the player's own. */
import { computed, signal, type Signal } from "@preact/signals";
import type { Ruleset } from "../../tools/game/game.ts";
import { InputError } from "../../tools/io/problem.ts";
import { openSections } from "../../vm/cartridge/container.ts";
import { decodeCartridge, decodeSections } from "../../vm/cartridge/sections.ts";
import type { Cartridge } from "../../vm/types.ts";
import { pageGameFor } from "../games/index.ts";
import { loadGame } from "../roms.ts";
import { store } from "../store/browser.ts";
import { levelKey, packName } from "../store/level-key.ts";
import type { ShelfPack } from "../store/packs.ts";
import { Progress } from "../store/progress.ts";
import { Run } from "../store/run.ts";
import { BUILT_IN, builtInPack, loadBuiltIn, loadCover } from "./built-in-packs.ts";
import { EMBEDDED, embeddedBytes, hasEmbedded, liveGame } from "./embedded-cartridge.ts";

export type { ShelfPack };

export const shelfIds = computed(() => [
  ...(hasEmbedded() ? [EMBEDDED] : []),
  ...BUILT_IN.map(({ id }) => id),
  ...(SINGLE_FILE ? [] : store.idsOf("pack")),
]);

const embedded = computed(
  () => liveGame.value?.pack ?? describePack(decodeCartridge(embeddedBytes()), EMBEDDED),
);

function embeddedName(): string | undefined {
  try {
    return hasEmbedded() ? embedded.value.name : undefined;
  } catch {
    // Loading the pack says what is wrong with it.
    return undefined;
  }
}

export const run = new Run(store, SINGLE_FILE ? embeddedName() : "");

export function runCaption(number: number): string {
  return `Run: ${number} of ${run.steps.length}`;
}

export function progressIn(pack: ShelfPack): Progress {
  return (pack.id === EMBEDDED && liveGame.value?.progressIn(pack)) || new Progress(store, pack);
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
  const [{ levels }, game] = [cartridge, pageGameFor(cartridge.rom.rules)];
  if (levels.length === 0) throw new InputError({ message: "the cartridge has no levels" });
  const keys = levels.map(({ data }) => levelKey(game, data));
  const name = id && id !== EMBEDDED ? id : packName(game, cartridge, keys);
  return { id: id ?? name, name, cartridge, keys };
}

/** A file of this size has thousands of levels or solutions. */
const LARGE_FILE = 100_000;

/** A large pack is read in steps, between which the page answers. */
async function readPack(file: Uint8Array, id: string): Promise<ShelfPack> {
  const pause = (): unknown => file.length > LARGE_FILE && new Promise((resolve) => setTimeout(resolve));
  const [unpack, unpacked] = [openSections(file), new Map<string, Uint8Array | null>()];
  for (const tag of ["LEVL", "SOLN"]) {
    unpacked.set(tag, unpack(tag));
    await pause();
  }
  const cartridge = decodeSections((tag) => unpacked.get(tag) ?? unpack(tag));
  await pause();
  const pack = describePack(cartridge, id);
  await pause();
  return pack;
}

async function fetchPack(id: string): Promise<ShelfPack> {
  if (id === EMBEDDED && hasEmbedded()) return embedded.value;
  const builtIn = builtInPack(id);
  if (!SINGLE_FILE && builtIn) return describePack(await loadBuiltIn(builtIn), id);
  const bytes = isOwn(id) && (await store.readCartridge(id));
  if (bytes) return readPack(bytes, id);
  if (id === embeddedName()) return embedded.value;
  throw new InputError({
    message: `the pack "${id}" is not on the shelf in this browser; add it, then try again`,
  });
}

interface Loading {
  /** It is loaded again when this changes. Until that is done, `result` has the earlier copy. */
  source: unknown;
  promise: Promise<ShelfPack>;
  result: Signal<ShelfPack | Error | undefined>;
}

const loadings = new Map<string, Loading>();

function loading(key: string, source: unknown, mayRetry: boolean, load: () => Promise<ShelfPack>): Loading {
  const earlier = loadings.get(key);
  if (earlier && earlier.source === source && !(mayRetry && earlier.result.peek() instanceof Error))
    return earlier;
  const fresh: Loading = { source, promise: load(), result: earlier?.result ?? signal() };
  const settle = (result: ShelfPack | Error): unknown =>
    loadings.get(key) === fresh && (fresh.result.value = result);
  loadings.set(key, fresh);
  fresh.promise.then(settle, settle);
  return fresh;
}

function original(id: string, mayRetry: boolean): Loading {
  return loading(id, id === EMBEDDED ? liveGame.value : store.record(`pack/${id}`), mayRetry, () =>
    fetchPack(id),
  );
}

/** The pack under other rules than its own, if those are wanted. */
function relinked(pack: ShelfPack, rules: string | null | undefined, mayRetry: boolean): Loading | undefined {
  const asked = rules ?? store.read("place", pack.name)?.rules;
  const wanted = rulesetChoice(pack).find((ruleset) => ruleset.id === asked)?.id;
  if (SINGLE_FILE || !wanted || wanted === pack.cartridge.rom.rules) return undefined;
  // A game's ROMs all read the same level data, so relinking is only a change of ROM.
  return loading(`${pack.id}?${wanted}`, pack, mayRetry, async () => {
    return { ...pack, cartridge: { ...pack.cartridge, rom: (await loadGame(wanted)).rom } };
  });
}

/** With the ROM that it came with. `id` may also be a pack's name in the store. */
export function loadOriginal(id: string): Promise<ShelfPack> {
  return original(id, true).promise;
}

/** Under `rules` if it can be played so; without them, as it was last played. */
export async function loadPack(id: string, rules?: string | null): Promise<ShelfPack> {
  const pack = await loadOriginal(id);
  return relinked(pack, rules, true)?.promise ?? pack;
}

/** What `loadPack` gives, for a view, which then follows it. It is undefined until it has first loaded. */
export function packNow(id: string, rules?: string | null): ShelfPack | Error | undefined {
  const pack = original(id, false).result.value;
  const other = isPack(pack) && relinked(pack, rules, false);
  return other ? other.result.value : pack;
}

export function isPack(pack: ShelfPack | Error | undefined): pack is ShelfPack {
  return pack !== undefined && !(pack instanceof Error);
}

/** All but the separate built-in packs that the player has not opened, for which a cover does. */
export function idsInUse(): string[] {
  const isOpened = (id: string): unknown =>
    loadings.has(id) || store.read("place", id) || run.steps.some(({ pack }) => pack === id);
  return shelfIds.value.filter((id) => !builtInPack(id)?.separate || isOpened(id));
}

/** For a pack that is not in use. It has only the first level. */
export function coverNow(id: string): ShelfPack | Error | undefined {
  const load = async (): Promise<ShelfPack> => describePack(await loadCover(builtInPack(id)!), id);
  return SINGLE_FILE ? undefined : loading(`${id}?cover`, undefined, false, load).result.value;
}

/** The packs that open. Afterwards `shelfNow` has them too. */
export async function loadShelf(ids: string[] = shelfIds.value): Promise<ShelfPack[]> {
  return (await Promise.all(ids.map((id) => loadPack(id).catch(() => [])))).flat();
}

export function shelfNow(ids: string[] = shelfIds.value): ShelfPack[] {
  return ids.map((id) => packNow(id)).filter(isPack);
}
