/** Turns files into cartridges and replayed solutions, and wins into files. It stores nothing, and runs in a worker. */
import type { JoinOptions } from "../../tools/game/game.ts";
import { attempt, startReading } from "../../tools/game/reading.ts";
import { gameOf, rulesOf } from "../../tools/games/index.ts";
import { baseName, type NamedFile } from "../../tools/io/files.ts";
import { InputError, type Problem } from "../../tools/io/problem.ts";
import { link, unlink } from "../../tools/packs/link.ts";
import { joinSources, type OpenedPack, type OpenOptions, openPack, shorten } from "../../tools/packs/open.ts";
import { replaySolutions } from "../../tools/packs/replay-solutions.ts";
import { splitPacks, type SplitPacks } from "../../tools/packs/split.ts";
import { writeSolutions, type WrittenSolutions } from "../../tools/packs/write-solutions.ts";
import type { Replay } from "../../tools/replay/replay.ts";
import { unlessFaulty } from "../../tools/replay/solutions.ts";
import { isCartridge } from "../../vm/cartridge/container.ts";
import { encodeWithRomOf } from "../../vm/cartridge/encode.ts";
import { Machine } from "../../vm/machine.ts";
import type { Cartridge, Rom } from "../../vm/types.ts";
import {
  addedAgain,
  type Copy,
  importedCopy,
  joinCopies,
  mergeCopies,
  withSolutionsOf,
} from "../store/copies.ts";
import { packName } from "../store/level-key.ts";
import { type PackedReplay, unpackReplay } from "../store/solution-set.ts";
import { type Candidate, PackFinder, type ShelfEntry } from "./find-pack.ts";
import { gameIn, gameLoader, type Host, keysOf, load, type Loaded } from "./host.ts";
import { type FoundSet, makeSets } from "./make-sets.ts";
import { namesIn, without, withoutSolutions } from "./stored-solutions.ts";

/** What came: the pack itself, only solutions for a pack on the shelf, or credits or settings for one. */
export type Arrival = "pack" | "solutions" | "credits";

export interface ConvertedPack {
  id: string;
  title: string;
  levels: number;
  rules: string;
  /** Its file, or the folder of its one-level files. */
  source: string;
  arrival: Arrival;
  /** There is none if the shelf's copy stays as it is. */
  bytes?: Uint8Array;
  sets: FoundSet[];
}

export interface Conversion {
  packs: ConvertedPack[];
  problems: Problem[];
  /** There are several new packs, and they could be one. */
  canJoin?: boolean;
}

type Side = SplitPacks["sides"][number];
type Report = (done: number, total: number) => void;

const OPTIONS: OpenOptions & JoinOptions = { keepsEverySolution: true };

const JOINS: Record<Arrival, (offered: Cartridge, stored: Cartridge) => Cartridge> = {
  pack: (offered, stored) => addedAgain(offered, stored, gameIn(offered).rulesets[0]?.id),
  solutions: (offered, stored) => joinCopies(stored, offered),
  // These were made from the shelf's copy, and so may change its texts on purpose.
  credits: (offered, stored) => withSolutionsOf(offered, stored.levels),
};

function unplaced({ file, holds, packName: wanted, whyUseless }: Side["side"]): Problem {
  const message = `the file holds ${holds}, and no pack on the shelf fits them; add their pack first`;
  return { severity: "error", file, message: (wanted && whyUseless) || message };
}

export class Converter {
  private readonly loadGame: (rules: string) => Promise<Loaded>;

  constructor(private readonly host: Host) {
    this.loadGame = gameLoader(host);
  }

  /** Throws InputError if nothing in the files can be used. */
  async convert(files: NamedFile[], shelf: ShelfEntry[]): Promise<Conversion> {
    const split = splitPacks(files, OPTIONS, (done, total) => this.host.report("Reading files", done, total));
    const warnings = new Set(split.sides.map(({ warning }) => warning));
    const problems = split.problems.filter((problem) => !warnings.has(problem));
    const solutions = new Map(split.sides.flatMap((one) => (one.side.hasSolutions ? [[one.file, one]] : [])));
    const strays = new Set(split.sides.filter(({ warning }) => warning));
    // The loader has the better words for files that are no packs.
    if (split.packs.length + strays.size === 0) openPack(files);

    const packs: ConvertedPack[] = [];
    const unwon = new Map<Side, FoundSet>();
    for (const [done, opened] of split.packs.entries()) {
      const report = this.reporter(done, split.packs.length);
      const own = opened.files.filter((file) => solutions.has(file));
      const loaded = await this.linked(opened, opened.files);
      const { cartridge, sets } = await this.replayed(loaded.cartridge, opened.source, report, opened, own);
      packs.push({ ...this.described({ ...loaded, cartridge }, opened.source), sets });
      problems.push(...opened.problems);
      for (const file of own) {
        const lost = sets.find(({ set }) => set.name === baseName(file.name) && set.wins.length === 0);
        if (lost) unwon.set(solutions.get(file)!, lost);
      }
    }

    // Solutions that win nothing in the pack that they came with may be for another.
    const targets = await this.place([...strays, ...unwon.keys()], shelf, packs, problems);
    const moved = new Set([...targets.values()].flat().map((side) => unwon.get(side)));
    for (const pack of packs) pack.sets = pack.sets.filter((set) => !moved.has(set));
    for (const [done, [target, sides]] of [...targets].entries())
      packs.push(await this.beside(target, sides, problems, this.reporter(done, targets.size)));
    if (packs.length === 0) throw new InputError(...shorten(problems));
    const games = new Set(split.packs.map(({ pack }) => pack.game));
    const canJoin = split.packs.length > 1 && games.size === 1 && !!gameOf(split.packs[0].pack).join;
    return { packs, problems: shorten(problems), canJoin };
  }

  /** Makes one pack of cartridges that `convert` gave. */
  async join(files: NamedFile[]): Promise<Conversion> {
    const opened = openPack(files);
    return { packs: [this.described(await this.linked(opened, files), "")], problems: opened.problems };
  }

  /** A shared level. Its replay becomes its solution, if that wins in the game's notation. */
  async keepShared(shared: Cartridge, replay?: Replay): Promise<Conversion> {
    const [{ decode, encode, edit }, [level]] = [gameIn(shared), shared.levels];
    const solved =
      replay &&
      unlessFaulty(() =>
        edit.withWin(decode(level, "the level"), replay, Infinity, () => new Machine(shared)),
      );
    const solutions = typeof solved === "object" ? encode(solved).solutions : [];
    const { cartridge, sets } = await this.replayed(
      { ...shared, levels: [{ ...level, solutions }] },
      "A link",
    );
    const { romFile } = await this.loadGame(shared.rom.rules);
    const message = "the replay is no solution, so only the link has it";
    return {
      packs: [{ ...this.described({ cartridge, romFile }, ""), sets }],
      problems: replay && solutions.length === 0 ? [{ severity: "warning", message }] : [],
    };
  }

  /** The sets of a pack on the shelf, from its solutions other than the `listed`, and the names of those that fail. */
  async check(id: string, listed: Set<string>): Promise<{ sets: FoundSet[]; failed: Set<string> }> {
    const { cartridge: whole } = await this.loadPack(id);
    const unlisted = without(whole, listed);
    const { cartridge, sets } = await this.replayed(unlisted, "In the cartridge", this.reporter(0, 1));
    return { sets, failed: namesIn(without(unlisted, namesIn(cartridge))) };
  }

  merge(arrival: Arrival, offered: Uint8Array, stored: Uint8Array): Copy {
    return mergeCopies(offered, stored, JOINS[arrival]);
  }

  importedCopy(offered: Uint8Array, stored?: Uint8Array): Copy {
    return importedCopy(offered, stored);
  }

  /** `names` are as `solutionNames` gives them. */
  removeSolutions(stored: Uint8Array, names: Set<string>): Copy {
    const { cartridge } = load(stored);
    return { title: cartridge.title, bytes: encodeWithRomOf(stored, without(cartridge, names)) };
  }

  /** Throws InputError if none of the wins can be written. */
  async exportWins(
    id: string,
    rules: string,
    format: string,
    goal: string,
    wins: { level: number; replay: Replay | PackedReplay }[],
  ): Promise<WrittenSolutions> {
    const { cartridge } = await this.loadPack(id);
    const { rom } = rules === cartridge.rom.rules ? cartridge : (await this.loadGame(rules)).cartridge;
    const { host } = this;
    function* unpacked(): Generator<{ level: number; replay: Replay }> {
      for (const [done, { level, replay }] of wins.entries()) {
        host.report("Replaying your wins", done, wins.length);
        yield { level, replay: "packed" in replay ? unpackReplay(replay) : replay };
      }
    }
    return writeSolutions({ ...cartridge, rom }, unpacked(), format, { goal });
  }

  private async loadPack(id: string): Promise<Loaded> {
    const file = await this.host.packFile(id);
    if (!file) throw new InputError({ message: "the pack is no longer on the shelf" });
    return load(file);
  }

  /** For the pack that comes after `before` others. One pack alone counts its solutions. */
  private reporter(before: number, packs: number): Report {
    const { report } = this.host;
    report(packs === 1 ? "Converting" : "Converting packs", before, packs);
    return (done, total) =>
      packs === 1
        ? report("Replaying solutions", done, total)
        : report("Converting packs", before + done / total, packs);
  }

  /** Gives the packs that side files are for, among those on the shelf and the `fresh` ones. */
  private async place(
    sides: Side[],
    shelf: ShelfEntry[],
    fresh: ConvertedPack[],
    problems: Problem[],
  ): Promise<Map<Candidate, Side[]>> {
    const finder = new PackFinder(
      async (id) => fresh.find((pack) => pack.id === id)?.bytes ?? this.host.packFile(id),
      this.loadGame,
      [...fresh.map(({ id, title }) => ({ id, title, isOwn: true, isOpen: false })), ...shelf],
    );
    const targets = new Map<Candidate, Side[]>();
    for (const [done, one] of sides.entries()) {
      this.host.report("Looking for their packs", done, sides.length);
      const { file, side, warning: isStray } = one;
      const target =
        (side.hasSolutions && (await finder.wonBy(file, side))) ||
        (isStray && (await finder.likeliest(side)));
      if (target) targets.set(target, [...(targets.get(target) ?? []), one]);
      if (isStray) problems.push(...(target ? one.problems : [unplaced(side)]));
    }
    return targets;
  }

  /** A cartridge keeps its own ROM, unless it is now for other rules. */
  private async linked({ pack, cartridge, rom }: OpenedPack, files: NamedFile[]): Promise<Loaded> {
    const own = rom?.rules === rulesOf(pack) && files.find(({ bytes }) => isCartridge(bytes));
    const source = own ? load(own.bytes) : await this.loadGame(rulesOf(pack));
    return cartridge ? source : { ...source, cartridge: link(pack, source.cartridge.rom) };
  }

  /** Reads side files as if the shelf's pack had come with them. */
  private async beside(
    target: Candidate,
    sides: Side[],
    problems: Problem[],
    report: Report,
  ): Promise<ConvertedPack> {
    const { id, isOwn, cartridge: old } = target;
    const settings = sides.find(({ side }) => side.packName)?.side;
    const file = settings?.packName ?? old.title;
    const levels = { kind: "levels" as const, file, pack: unlink(withoutSolutions(old)) };
    const opened = joinSources([levels, ...sides.map(({ side }) => side)], startReading(file, []), OPTIONS);
    problems.push(...opened.problems);
    const rules = settings ? rulesOf(opened.pack) : old.rom.rules;
    const { romFile, cartridge: game } = rules === old.rom.rules ? target : await this.loadGame(rules);
    const files = sides.flatMap((one) => (one.side.hasSolutions ? one.file : []));
    const { cartridge, sets } = await this.replayed(link(opened.pack, game.rom), file, report, opened, files);
    const arrival = files.length < sides.length ? "credits" : "solutions";
    // A built-in pack cannot take credits, so a copy of it does.
    if (!isOwn && arrival === "credits")
      return {
        ...this.described({ cartridge: withSolutionsOf(cartridge, old.levels), romFile }, file),
        sets,
      };
    const { bytes, ...described } = this.described({ cartridge, romFile }, file);
    return { ...described, id, arrival, sets, bytes: isOwn ? bytes : undefined };
  }

  /** The cartridge comes back without the solutions that fail. `files` are the solution files that `opened` had. */
  private async replayed(
    cartridge: Cartridge,
    source: string,
    report?: Report,
    opened?: OpenedPack,
    files: NamedFile[] = [],
  ): Promise<{ cartridge: Cartridge; sets: FoundSet[] }> {
    const { rulesets, readSolutions } = gameIn(cartridge);
    const roms: Record<string, Rom> = {};
    if (cartridge.levels.some(({ solutions }) => solutions.length > 0))
      for (const { id } of rulesets) roms[id] = (await this.loadGame(id)).cartridge.rom;
    const replayed = replaySolutions(cartridge, roms, report);
    const read = files.flatMap((file) => {
      // Opening the pack has reported the file's problems.
      const solutions = opened && attempt([], () => readSolutions?.(file, opened, []));
      return solutions ? { ...solutions, name: file.name } : [];
    });
    return {
      cartridge: replayed.cartridge,
      sets: makeSets(replayed, keysOf(cartridge), source, read),
    };
  }

  private described({ cartridge, romFile }: Loaded, source: string): ConvertedPack {
    const { title, levels, rom } = cartridge;
    const id = packName(gameIn(cartridge), cartridge, keysOf(cartridge));
    const bytes = encodeWithRomOf(romFile, cartridge);
    return { id, title, levels: levels.length, rules: rom.rules, source, arrival: "pack", bytes, sets: [] };
  }
}
