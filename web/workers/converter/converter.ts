/** Turns files into cartridges and replayed solutions, and wins into files. It stores nothing, and runs in a worker. */
import type { JoinOptions, SolutionFormat } from "../../../tools/game/game.ts";
import { tryOrReport, startReading } from "../../../tools/game/reading.ts";
import { MissingRom, provideRom } from "../../../tools/game/rom-source.ts";
import { gameForRules, gameOf, GAMES, rulesOf } from "../../../tools/games/index.ts";
import { baseName, type NamedFile } from "../../../tools/io/files.ts";
import { InputError, type Problem } from "../../../tools/io/problem.ts";
import { link, unlink } from "../../../tools/packs/link.ts";
import {
  joinSources,
  type OpenedPack,
  type OpenOptions,
  openPack,
  shorten,
} from "../../../tools/packs/open.ts";
import { replaySolutions } from "../../../tools/packs/replay-solutions.ts";
import { type SplitPacks, splitPacks } from "../../../tools/packs/split.ts";
import {
  type SolutionsOptions,
  writeSolutions,
  type WrittenSolutions,
} from "../../../tools/packs/write-solutions.ts";
import type { Replay } from "../../../tools/replay/replay.ts";
import { unlessFaulty } from "../../../tools/replay/solutions.ts";
import { isCartridge } from "../../../vm/cartridge/container.ts";
import { encodeWithRomOf } from "../../../vm/cartridge/encode.ts";
import { quickestEngine } from "../../../vm/engines/quickest.ts";
import { Machine } from "../../../vm/machine.ts";
import type { Art, Cartridge, Rom, StoredMoves } from "../../../vm/types.ts";
import {
  addedAgain,
  type Copy,
  joinCopies,
  mergeCopies,
  reopenCartridge,
  withSolutionsOf,
} from "../../model/copies.ts";
import { isWorthKeeping, type ReplayedFile, withoutSolutions } from "../../model/imports.ts";
import { digest } from "../../model/pack.ts";
import { replayOf, type StoredRecording } from "../../model/recording.ts";
import type { Arriving } from "../../model/shelving.ts";
import { type Candidate, PackFinder, type ShelfEntry } from "./find-pack.ts";
import { gameIn, gameLoader, type Host, load, type Loaded, packOf } from "./host.ts";
import { sortIntoFiles } from "./solution-files.ts";

/** What came: the pack itself, only solutions for a pack on the shelf, or credits or settings for one. */
export type Arrival = "pack" | "solutions" | "credits";

/** Its cartridge lacks the winning solutions, which are in `files`. */
export interface ConvertedPack extends Arriving {
  levels: number;
  /** Its file, or the folder of its one-level files. */
  source: string;
  arrival: Arrival;
  /** It came with a ROM of its own. */
  isCartridge?: boolean;
  files: ReplayedFile[];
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

/** A replay of the cartridge's one level in the game's notation, or nothing if it does not win so. */
function storedWins(cartridge: Cartridge, replay: Replay): StoredMoves[] {
  const { decode, encode, edit, storedWin } = gameIn(cartridge);
  const machine = (): Machine => new Machine(cartridge);
  if (!edit) return [storedWin?.(machine(), 1, replay) ?? []].flat();
  const solved = edit.withWin(decode(cartridge.levels[0], "the level"), replay, Infinity, machine);
  return typeof solved === "object" ? encode(solved).solutions : [];
}

export class Converter {
  private readonly loadGame: (rules: string) => Promise<Loaded>;

  private options = OPTIONS;
  /** The added packs, by the digest of their levels. */
  private twins?: Map<string, Pick<ShelfEntry, "id" | "title">>;

  constructor(private readonly host: Host) {
    this.loadGame = gameLoader(host);
  }

  /** Throws InputError if nothing in the files can be used. */
  async convert(files: NamedFile[], shelf: ShelfEntry[], encoding?: string): Promise<Conversion> {
    this.options = { ...OPTIONS, encoding };
    try {
      return await this.convertAll(files, shelf);
    } catch (error) {
      if (!(error instanceof MissingRom)) throw error;
      const { rom } = (await this.loadGame(error.rules)).cartridge;
      provideRom(error.rules, () => rom);
      return this.convert(files, shelf, encoding);
    }
  }

  private async convertAll(files: NamedFile[], shelf: ShelfEntry[]): Promise<Conversion> {
    const split = splitPacks(files, this.options, (done, total) =>
      this.host.report("Reading files", done, total),
    );
    const warnings = new Set(split.sides.map(({ warning }) => warning));
    const problems = split.problems.filter((problem) => !warnings.has(problem));
    const solutions = new Map(split.sides.flatMap((one) => (one.side.hasSolutions ? [[one.file, one]] : [])));
    const strays = new Set(split.sides.filter(({ warning }) => warning));
    // The loader has the better words for files that are no packs.
    if (split.packs.length + strays.size === 0) openPack(files, this.options);

    const packs: ConvertedPack[] = [];
    const unwon = new Map<Side, ReplayedFile>();
    const solved: [Candidate, Side[]][] = [];
    const finder = new PackFinder((id) => this.host.packFile(id), this.loadGame, shelf);
    for (const [done, opened] of split.packs.entries()) {
      const report = this.reporter(done, split.packs.length);
      const own = opened.files.filter((file) => solutions.has(file));
      const loaded = await this.linked(opened, opened.files);
      // Levels that a pack on the shelf has already bring it their solutions, unless they are that very pack.
      const holder = opened.asSides && (await finder.holding(opened.asSides));
      if (holder && holder.id !== packOf(loaded.cartridge).id) {
        solved.push([holder, opened.asSides!]);
        problems.push(...opened.asSides!.flatMap((one) => one.problems));
        continue;
      }
      const { cartridge, replayed } = await this.replayed(
        loaded.cartridge,
        opened.source,
        report,
        opened,
        own,
      );
      const described = this.described({ ...loaded, cartridge }, opened.source);
      const hasRom = !!opened.rom;
      const twin = hasRom ? undefined : await this.twinOf(cartridge, shelf);
      packs.push({ ...described, ...twin, isCartridge: hasRom, files: replayed });
      problems.push(...opened.problems);
      for (const file of own) {
        const lost = replayed.find((one) => one.name === baseName(file.name) && !isWorthKeeping(one));
        if (lost) unwon.set(solutions.get(file)!, lost);
      }
    }

    // Solutions that win nothing in the pack that they came with may be for another.
    const targets = await this.place([...strays, ...unwon.keys()], shelf, packs, problems);
    const moved = new Set([...targets.values()].flat().map((side) => unwon.get(side)));
    const isSeveral = packs.length > 1;
    for (const [holder, sides] of solved) {
      const target = [...targets.keys()].find(({ id }) => id === holder.id) ?? holder;
      targets.set(target, [...(targets.get(target) ?? []), ...sides]);
    }
    for (const pack of packs) pack.files = pack.files.filter((file) => !moved.has(file));
    for (const [done, [target, sides]] of [...targets].entries())
      packs.push(await this.beside(target, sides, problems, this.reporter(done, targets.size)));
    if (packs.length === 0) throw new InputError(...shorten(problems));
    const games = new Set(split.packs.map(({ pack }) => pack.game));
    const canJoin = isSeveral && games.size === 1 && !!gameOf(split.packs[0].pack).join;
    return { packs, problems: shorten(problems), canJoin };
  }

  /** Makes one pack of cartridges that `convert` gave. */
  async join(files: NamedFile[]): Promise<Conversion> {
    const opened = openPack(files);
    return { packs: [this.described(await this.linked(opened, files), "")], problems: opened.problems };
  }

  /** A shared level. Its replay becomes its solution, if that wins in the game's notation. */
  async keepShared(shared: Cartridge, replay?: Replay): Promise<Conversion> {
    const [level] = shared.levels;
    const solutions = (replay && unlessFaulty(() => storedWins(shared, replay))) ?? [];
    const { cartridge, replayed } = await this.replayed(
      { ...shared, levels: [{ ...level, solutions }] },
      "A link",
    );
    const { romFile } = await this.loadGame(shared.rom.rules);
    const message = "the replay is no solution, so only the link has it";
    return {
      packs: [{ ...this.described({ cartridge, romFile }, ""), files: replayed }],
      problems: replay && solutions.length === 0 ? [{ severity: "warning", message }] : [],
    };
  }

  /** Replays the solutions that a cartridge holds. */
  async replayCarried(cartridge: Cartridge): Promise<ReplayedFile[]> {
    return (await this.replayed(cartridge, "In the cartridge", this.reporter(0, 1))).replayed;
  }

  merge(pack: Pick<ConvertedPack, "arrival" | "isCartridge">, offered: Uint8Array, stored: Uint8Array): Copy {
    return mergeCopies(offered, stored, (fresh, old) => {
      const joined = JOINS[pack.arrival](fresh, old);
      return pack.isCartridge ? { ...joined, rom: fresh.rom } : joined;
    });
  }

  solutionFormats(rules: string): Pick<SolutionFormat, "id" | "name" | "about">[] {
    return (gameForRules(rules).solutionFormats ?? []).map(({ id, name, about }) => ({ id, name, about }));
  }

  /** Throws InputError if none of the wins can be written. */
  exportWins(
    cartridge: Cartridge,
    wins: { level: number; moves: StoredRecording["moves"] }[],
    format: string,
    options: SolutionsOptions,
  ): WrittenSolutions {
    const { host } = this;
    function* replays(): Generator<{ level: number; replay: Replay }> {
      for (const [done, { level, moves }] of wins.entries()) {
        host.report("Replaying your wins", done, wins.length);
        yield { level, replay: replayOf(moves, gameIn(cartridge).moves, cartridge, level) };
      }
    }
    return writeSolutions(cartridge, replays(), format, options);
  }

  /** Finds the first image that is some game's tileset. If none is, it throws an InputError that says why of each. */
  async readTileset(images: NamedFile[]): Promise<{ index: number; game: string; art: Art }> {
    const refusals: Problem[] = [];
    for (const [index, image] of images.entries()) {
      for (const { id, rulesets, tilesetArt } of GAMES) {
        if (!tilesetArt) continue;
        try {
          return {
            index,
            game: id,
            art: await tilesetArt(image, (await this.loadGame(rulesets[0].id)).cartridge.rom.art),
          };
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          refusals.push(...error.problems);
        }
      }
    }
    throw new InputError(...refusals);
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
      [...fresh.map(({ id, title }) => ({ id, title, isAdded: true, isOpen: false })), ...shelf],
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
    const { id, isAdded, cartridge: old } = target;
    const settings = sides.find(({ side }) => side.packName)?.side;
    const file = settings?.packName ?? old.title;
    const levels = {
      kind: "levels" as const,
      file,
      pack: unlink({ ...old, levels: old.levels.map((level) => ({ ...level, solutions: [] })) }),
    };
    const opened = joinSources(
      [levels, ...sides.map(({ side }) => side)],
      startReading(file, []),
      this.options,
    );
    problems.push(...opened.problems);
    const rules = settings ? rulesOf(opened.pack) : old.rom.rules;
    const { romFile, cartridge: game } = rules === old.rom.rules ? target : await this.loadGame(rules);
    const files = sides.flatMap((one) => (one.side.hasSolutions ? one.file : []));
    const { cartridge, replayed } = await this.replayed(
      link(opened.pack, game.rom),
      file,
      report,
      opened,
      files,
    );
    const arrival = files.length < sides.length ? "credits" : "solutions";
    // A built-in pack cannot take credits, so a copy of it does.
    if (!isAdded && arrival === "credits")
      return {
        ...this.described({ cartridge: withSolutionsOf(cartridge, old.levels), romFile }, file),
        files: replayed,
      };
    const { bytes, ...described } = this.described({ cartridge, romFile }, file);
    return { ...described, id, arrival, files: replayed, bytes: isAdded ? bytes : undefined };
  }

  /** The cartridge comes back with only its saved games and its par. `files` are the solution files that `opened` had. */
  private async replayed(
    cartridge: Cartridge,
    source: string,
    report?: Report,
    opened?: OpenedPack,
    files: NamedFile[] = [],
  ): Promise<{ cartridge: Cartridge; replayed: ReplayedFile[] }> {
    const { rulesets, readSolutions } = gameIn(cartridge);
    const roms: Record<string, Rom> = {};
    if (cartridge.levels.some(({ solutions }) => solutions.length > 0))
      for (const { id } of rulesets) roms[id] = (await this.loadGame(id)).cartridge.rom;
    const replayed = replaySolutions(cartridge, roms, report, { engine: quickestEngine });
    const read = files.flatMap((file) => {
      // Opening the pack has reported the file's problems.
      const solutions =
        opened && tryOrReport([], () => readSolutions?.(file, opened, [], this.options.encoding));
      return solutions ? { ...solutions, name: file.name } : [];
    });
    const won = new Set(replayed.wins.map(({ level, stored }) => `${level}/${digest(stored.data)}`));
    return {
      cartridge: withoutSolutions(
        { cartridge: replayed.cartridge, game: gameIn(cartridge) },
        (level, solution) => won.has(`${level}/${solution}`),
      ),
      replayed: sortIntoFiles(replayed, { ...roms, [cartridge.rom.rules]: cartridge.rom }, source, read),
    };
  }

  /** The added pack with the same levels. Where a side file gives a pack its title, the title cannot tell two apart. */
  private async twinOf(
    cartridge: Cartridge,
    shelf: ShelfEntry[],
  ): Promise<Pick<ShelfEntry, "id" | "title"> | undefined> {
    const { id: ownId } = packOf(cartridge);
    if (!gameIn(cartridge).sideFormats || shelf.some(({ id }) => id === ownId)) return undefined;
    const levelsOf = (one: Cartridge): string => digest(packOf(one).keys.join());
    if (!this.twins) {
      this.twins = new Map();
      for (const { id, title } of shelf.filter(({ isAdded }) => isAdded)) {
        const levels = await this.host
          .packFile(id)
          .then((file) => file && levelsOf(reopenCartridge(file)))
          .catch(() => undefined);
        if (levels) this.twins.set(levels, { id, title });
      }
    }
    return this.twins.get(levelsOf(cartridge));
  }

  private described({ cartridge, romFile }: Loaded, source: string): ConvertedPack {
    const { title, levels } = cartridge;
    const { id } = packOf(cartridge);
    const bytes = encodeWithRomOf(romFile, cartridge);
    return { id, title, levels: levels.length, source, arrival: "pack", bytes, files: [] };
  }
}
