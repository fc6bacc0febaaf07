/** Finds the pack on the shelf that a side file is for, when it comes without one. */
import type { Pack } from "../../../tools/game/pack.ts";
import { tryOrReport } from "../../../tools/game/reading.ts";
import type { SideFile } from "../../../tools/game/sources.ts";
import { gameForRules } from "../../../tools/games/index.ts";
import { type NamedFile, slug, stem } from "../../../tools/io/files.ts";
import type { Problem } from "../../../tools/io/problem.ts";
import { unlink } from "../../../tools/packs/link.ts";
import { unlessFaulty, verify } from "../../../tools/replay/solutions.ts";
import { Machine } from "../../../vm/machine.ts";
import { gameIn, type Host, load, type Loaded } from "./host.ts";

export interface ShelfEntry {
  id: string;
  title: string;
  /** The player added it, so it can be changed. */
  isAdded: boolean;
  /** Its page, or one of its levels, is on the screen. */
  isOpen: boolean;
  /** Given where they are known without fetching the pack. */
  rules?: string;
}

export interface Candidate extends ShelfEntry, Loaded {
  pack: Pack;
}

interface Trial {
  tried: number;
  won: number;
  /** The file has no solutions for levels that the pack lacks. */
  isWhole: boolean;
}

/** A short solution may win another pack's level by chance. So many in a row end the search. */
const CONVINCING = 3;

function isNamesake({ id, title }: ShelfEntry, { file, packName = file }: SideFile): boolean {
  const name = slug(stem(packName));
  // The id keeps the title that the pack first had.
  return name !== "" && [slug(title), id.replace(/-[a-f\d]{8}$/, "")].includes(name);
}

export class PackFinder {
  private readonly candidates = new Map<string, Candidate | undefined>();
  private machines = new Map<string, Machine>();
  private shelf: ShelfEntry[];

  constructor(
    private readonly packFile: Host["packFile"],
    private readonly loadGame: (rules: string) => Promise<Loaded>,
    shelf: ShelfEntry[],
  ) {
    this.shelf = shelf.toSorted((one, other) => Number(other.isAdded) - Number(one.isAdded));
  }

  /** The pack of the file's name, or else the one that is open. Settings go only to the pack that they name. */
  async likeliest(side: SideFile): Promise<Candidate | undefined> {
    for (const entry of this.likely(side)) {
      const candidate = await this.open(entry, side);
      if (candidate) return candidate;
    }
    return undefined;
  }

  /** The pack whose levels the file's solutions win. */
  async wonBy(file: NamedFile, side: SideFile): Promise<Candidate | undefined> {
    let best: { candidate: Candidate; merit: number } | undefined;
    for (const entry of new Set([...this.likely(side), ...this.shelf])) {
      const candidate = await this.open(entry, side);
      if (!candidate) continue;
      const { tried, won, isWhole } = await this.tryOn(candidate, file);
      const isFlawless = isWhole && won === tried;
      const merit = won && 2 * won + Number(isFlawless);
      if (merit > (best?.merit ?? 0)) best = { candidate, merit };
      if (!isFlawless || won < Math.min(CONVINCING, candidate.pack.levels.length)) continue;
      // The next file is likelier to be for a pack that has had none.
      this.shelf = [...this.shelf.filter((other) => other !== entry), entry];
      return candidate;
    }
    return best?.candidate;
  }

  /** The pack that has a level for each of the files, which are levels with solutions. The open pack is tried first. */
  async holding(files: { file: NamedFile; side: SideFile }[]): Promise<Candidate | undefined> {
    const [{ side }] = files;
    for (const entry of new Set([...this.likely(side), ...this.shelf])) {
      const candidate = await this.open(entry, side);
      if (!candidate) continue;
      const { readSolutions } = gameIn(candidate.cartridge);
      const isSolution = ({ file }: { file: NamedFile }): boolean => {
        const read = tryOrReport([], () => readSolutions?.(file, candidate, []));
        return !!read?.level && !read.isRevision && read.solutionsFor(read.level).length > 0;
      };
      if (files.every(isSolution)) return candidate;
    }
    return undefined;
  }

  private likely(side: SideFile): ShelfEntry[] {
    const named = this.shelf.filter((entry) => isNamesake(entry, side));
    const open = this.shelf.filter(({ isOpen }) => isOpen);
    return [...named.filter(({ isOpen }) => isOpen), ...named, ...(side.packName ? [] : open)];
  }

  private async tryOn({ id, cartridge, pack }: Candidate, file: NamedFile): Promise<Trial> {
    const [{ readSolutions, moves }, problems] = [gameIn(cartridge), [] as Problem[]];
    const read = tryOrReport(problems, () => readSolutions?.(file, { pack }, problems));
    const trial = { tried: 0, won: 0, isWhole: problems.length === 0 };
    if (!read || read.level === 0) return trial;
    const { rules = cartridge.rom.rules } = read;
    const { rom } = rules === cartridge.rom.rules ? cartridge : (await this.loadGame(rules)).cartridge;
    const key = `${id}/${rules}`;
    const machine = this.machines.get(key) ?? new Machine({ ...cartridge, rom });
    // A folder may have hundreds of files for one pack, and a machine takes megabytes, so one is kept.
    this.machines = new Map([[key, machine]]);
    for (let level = 1; level <= pack.levels.length; level++) {
      const [solution] = read.solutionsFor(level);
      if (!solution) continue;
      if (unlessFaulty(() => verify(moves, machine, level, solution))?.outcome === "won") trial.won++;
      // Ever longer steps sample a whole pack, and a file with only its first levels too.
      level += 3 ** trial.tried++ - 1;
    }
    return trial;
  }

  /** There is none for a pack of another game, or one that no longer opens. */
  private async open(entry: ShelfEntry, { game }: SideFile): Promise<Candidate | undefined> {
    if (entry.rules !== undefined && gameForRules(entry.rules).id !== game) return undefined;
    if (!this.candidates.has(entry.id)) {
      const opening = this.packFile(entry.id).then((file) => {
        const loaded = file && load(file);
        return loaded && { ...entry, ...loaded, pack: unlink(loaded.cartridge) };
      });
      this.candidates.set(entry.id, await opening.catch(() => undefined));
    }
    const candidate = this.candidates.get(entry.id);
    return candidate?.pack.game === game ? candidate : undefined;
  }
}
