/** The packs that can be played: the one that the page carries, those that the site lists, and those that the player has added. */
import { computed, signal, type Signal } from "@preact/signals";
import type { Ruleset } from "../../tools/game/game.ts";
import { InputError } from "../../tools/io/problem.ts";
import { recolour } from "../../tools/media/art/recolour.ts";
import { CARRIED, type ListedPack } from "../../tools/packs/listing.ts";
import { openSections } from "../../vm/cartridge/container.ts";
import { encodeWithRomOf, ROM_SECTIONS } from "../../vm/cartridge/encode.ts";
import { decodeCartridge, decodeSections } from "../../vm/cartridge/sections.ts";
import type { Cartridge, Rom } from "../../vm/types.ts";
import type { Model } from "./model.ts";
import { describePack, type ShelfPack } from "./pack.ts";
import { Progress } from "./progress.ts";

export { CARRIED };

/** A file of this size has thousands of levels or solutions. */
const LARGE_FILE = 100_000;

export interface ShelfSources {
  /** The cartridge that `tilecart serve` or a single-file game has put in the page. */
  carried?: () => Uint8Array;
  /** The site's own packs, and how to fetch one's file. */
  listed?: { packs: ListedPack[]; fileOf: (pack: ListedPack) => Promise<Uint8Array> };
  /** Fetches a built-in game's cartridge. Without it the shelf has only the carried pack. */
  gameFile?: (rules: string) => Promise<Uint8Array>;
}

type Sections = ReturnType<typeof openSections>;

interface Loading {
  /** The pack is loaded again when this changes. Until that is done, `result` has the earlier copy. */
  source: unknown;
  promise: Promise<ShelfPack>;
  result: Signal<ShelfPack | Error | undefined>;
}

export function isPack(pack: ShelfPack | Error | undefined): pack is ShelfPack {
  return pack !== undefined && !(pack instanceof Error);
}

export class Shelf {
  /** The latest build of a folder that is being served. It takes the carried pack's place, with progress of its own. */
  readonly liveBuild = signal<Progress>();
  readonly ids = computed(() => [
    ...(this.hasCarried ? [CARRIED] : []),
    ...(this.sources.listed?.packs ?? []).map(({ id }) => id),
    ...(this.sources.gameFile ? this.model.store.list("pack").map(([id]) => id) : []),
  ]);
  private readonly carried = computed(
    () =>
      this.liveBuild.value?.pack ?? {
        ...describePack(this.model.games, decodeCartridge(this.sources.carried!())),
        id: CARRIED,
      },
  );
  private readonly loadings = new Map<string, Loading>();
  /** Views share a pack's `Progress`, and so what it has worked out. */
  private readonly progress = new WeakMap<ShelfPack, Progress>();
  private readonly games = new Map<string, Cartridge>();

  constructor(
    private readonly model: Model,
    private readonly sources: ShelfSources,
  ) {}

  get hasCarried(): boolean {
    return !!(this.liveBuild.value ?? this.sources.carried);
  }

  get carriedName(): string | undefined {
    try {
      return this.hasCarried ? this.carried.value.name : undefined;
    } catch {
      // Loading the pack says what is wrong with it.
      return undefined;
    }
  }

  listed(id: string): ListedPack | undefined {
    return this.sources.listed?.packs.find((pack) => pack.id === id);
  }

  /** Whether the player has added the pack, and so can change or remove it. */
  isAdded(id: string): boolean {
    return this.model.store.read("pack", id) !== undefined;
  }

  /** As far as it is known without loading the pack. */
  titleOf(id: string): string | undefined {
    return this.model.store.read("pack", id) ?? this.listed(id)?.title;
  }

  /** Links and solution files are only for such packs. */
  hasBuiltInRules({ game }: ShelfPack): boolean {
    return !!this.sources.gameFile && game.rulesets.length > 0;
  }

  /** The rulesets that a pack can be played under, if there is a choice. */
  rulesetChoice({ game }: ShelfPack): Ruleset[] {
    return this.sources.gameFile && game.rulesets.length > 1 ? game.rulesets : [];
  }

  progressIn(pack: ShelfPack): Progress {
    if (!this.progress.has(pack)) this.progress.set(pack, new Progress(this.model, pack));
    return (pack.id === CARRIED && this.liveBuild.value) || this.progress.get(pack)!;
  }

  gameFile(rules: string): Promise<Uint8Array> {
    return this.sources.gameFile!(rules);
  }

  /** A built-in ROM with a level of ours. Everyone gets the same object, so nobody may change it. */
  async loadGame(rules: string): Promise<Cartridge> {
    const file = this.games.has(rules) ? undefined : await this.gameFile(rules);
    if (file && !this.games.has(rules)) this.games.set(rules, decodeCartridge(file));
    return this.games.get(rules)!;
  }

  async packFile(id: string): Promise<Uint8Array | undefined> {
    const listed = this.listed(id);
    if (id === CARRIED) return this.sources.carried?.();
    if (!listed) return this.model.store.readCartridge(id);
    if (listed.hasRom) return this.sources.listed!.fileOf(listed);
    const [unpack] = await this.openListed(listed);
    return encodeWithRomOf(await this.gameFile(listed.rules), decodeSections(unpack));
  }

  /** With the ROM that it came with. `id` may also be the pack's name in the store. */
  loadOriginal(id: string): Promise<ShelfPack> {
    return this.original(id, true).promise;
  }

  /** Under `rules` if it can be played so, and otherwise as it was last played. Its wins have been checked. */
  async load(id: string, rules?: string | null): Promise<ShelfPack> {
    const pack = await this.loadUnchecked(id, rules);
    await this.model.recordings.check(pack);
    return pack;
  }

  /** The packs that open. Afterwards `allNow` has them too. */
  async loadAll(ids: string[] = this.ids.value): Promise<ShelfPack[]> {
    return (await Promise.all(ids.map((id) => this.loadUnchecked(id).catch(() => [])))).flat();
  }

  /** What `load` gives, for a view, which then follows it. It is undefined until the pack has first loaded. */
  packNow(id: string, rules?: string | null): ShelfPack | Error | undefined {
    const pack = this.original(id, false).result.value;
    const other = isPack(pack) && this.relinked(pack, rules, false);
    return other ? other.result.value : pack;
  }

  allNow(ids: string[] = this.ids.value): ShelfPack[] {
    return ids.map((id) => this.packNow(id)).filter(isPack);
  }

  /** All but the site's packs that the player has not opened, for which the listing does. */
  idsInUse(): string[] {
    const { store, run } = this.model;
    const isOpened = (id: string): unknown =>
      this.loadings.has(id) || store.read("place", id) || run.steps.some(({ pack }) => pack === id);
    return this.ids.value.filter((id) => !this.listed(id) || isOpened(id));
  }

  /** The sections of a listed pack's cartridge, and the size of its own file. */
  private async openListed(listed: ListedPack): Promise<[Sections, number]> {
    const [file, romFile] = await Promise.all([
      this.sources.listed!.fileOf(listed),
      listed.hasRom ? undefined : this.gameFile(listed.rules),
    ]);
    const own = openSections(file);
    const rom = romFile ? openSections(romFile) : own;
    return [(tag) => (ROM_SECTIONS.includes(tag) ? rom : own)(tag), file.length];
  }

  /** A listed pack's colours go on a copy of the ROM, because players' own packs share the original. */
  private inPackColours(rom: Rom, id: string): Rom {
    const colours = this.listed(id)?.recolour;
    return colours ? { ...rom, art: recolour(rom.art, colours) } : rom;
  }

  private describe(cartridge: Cartridge, id: string): ShelfPack {
    return describePack(this.model.games, { ...cartridge, rom: this.inPackColours(cartridge.rom, id) }, id);
  }

  private async loadUnchecked(id: string, rules?: string | null): Promise<ShelfPack> {
    const pack = await this.loadOriginal(id);
    return this.relinked(pack, rules, true)?.promise ?? pack;
  }

  private async fetch(id: string): Promise<ShelfPack> {
    if (id === CARRIED && this.hasCarried) return this.carried.value;
    const listed = this.listed(id);
    if (listed) return this.read(...(await this.openListed(listed)), id);
    const file = this.isAdded(id) && (await this.packFile(id));
    if (file) return this.read(openSections(file), file.length, id);
    if (id === this.carriedName) return this.carried.value;
    throw new InputError({
      message: `the pack "${id}" is not on the shelf in this browser; add it, then try again`,
    });
  }

  /** A large pack is read in steps, between which the page answers. */
  private async read(unpack: Sections, size: number, id: string): Promise<ShelfPack> {
    const pause = (): unknown => size > LARGE_FILE && new Promise((resolve) => setTimeout(resolve));
    const unpacked = new Map<string, Uint8Array | null>();
    for (const tag of ["LEVL", "SOLN"]) {
      unpacked.set(tag, unpack(tag));
      await pause();
    }
    const cartridge = decodeSections((tag) => unpacked.get(tag) ?? unpack(tag));
    await pause();
    const pack = this.describe(cartridge, id);
    await pause();
    if (cartridge.rom.music || !this.hasBuiltInRules(pack)) return pack;
    return { ...pack, music: (await this.loadGame(cartridge.rom.rules).catch(() => undefined))?.rom.music };
  }

  private loading(key: string, source: unknown, mayRetry: boolean, load: () => Promise<ShelfPack>): Loading {
    const earlier = this.loadings.get(key);
    if (earlier && earlier.source === source && !(mayRetry && earlier.result.peek() instanceof Error))
      return earlier;
    const fresh: Loading = { source, promise: load(), result: earlier?.result ?? signal() };
    const settle = (result: ShelfPack | Error): unknown =>
      this.loadings.get(key) === fresh && (fresh.result.value = result);
    this.loadings.set(key, fresh);
    fresh.promise.then(settle, settle);
    return fresh;
  }

  private original(id: string, mayRetry: boolean): Loading {
    const source = id === CARRIED ? this.liveBuild.value : this.model.store.record("pack", id);
    return this.loading(id, source, mayRetry, () => this.fetch(id));
  }

  /** The pack under other rules than its own, if those are wanted. */
  private relinked(
    pack: ShelfPack,
    rules: string | null | undefined,
    mayRetry: boolean,
  ): Loading | undefined {
    const asked = rules ?? this.model.store.read("place", pack.name)?.rules;
    const wanted = this.rulesetChoice(pack).find((ruleset) => ruleset.id === asked)?.id;
    if (!wanted || wanted === pack.cartridge.rom.rules) return undefined;
    // A game's ROMs all read the same level data, so relinking is only a change of ROM.
    return this.loading(`${pack.id}?${wanted}`, pack, mayRetry, async () => {
      const { rom } = await this.loadGame(wanted);
      return { ...pack, cartridge: { ...pack.cartridge, rom: this.inPackColours(rom, pack.id) } };
    });
  }
}
