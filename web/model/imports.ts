/**
 * Files of solutions that the player has brought. Each winning solution is stored once, as a recording, and is joined
 * to a cartridge only when that leaves the page.
 */
import { batch, computed } from "@preact/signals";
import type { Cartridge, StoredMoves } from "../../vm/types.ts";
import { withSolutionsOf } from "./copies.ts";
import { digest, type ShelfPack } from "./pack.ts";
import { storedMovesOf, type StoredRecording } from "./recording.ts";
import { levelGroup } from "./recordings.ts";
import type { Store } from "./store/store.ts";

/** What one file had for one ruleset. */
export interface ImportedFile {
  name: string;
  rules: string;
  /** How many winning solutions it had. */
  count: number;
  /** The keys of the levels that it had reached without a win, as a TWS records them. */
  reached?: string[];
}

/** A file whose solutions have just been replayed. The same solutions have the same id, whatever the file's name. */
export interface ReplayedFile extends ImportedFile {
  id: string;
  /** By their ids in the store. */
  wins: [id: string, win: StoredRecording][];
  /** How many more solutions it had, which do not win. */
  failures: number;
}

export interface ListedFile extends ImportedFile {
  id: string;
  /** When it was added. */
  time: number;
  /** How many of its solutions are for the pack that was asked about. */
  forPack: number;
}

/** The name of an imported recording, from its file's id and the digest of the solution as a cartridge holds it. */
export function importedName(file: string, solution: string): string {
  return `imported-${file}-${solution}`;
}

export function solutionDigest(recordingId: string): string {
  return recordingId.slice(recordingId.lastIndexOf("-") + 1);
}

/** `isGone` gets a level's number and a solution's digest. A par stays, since it is part of the level. */
export function withoutSolutions(
  { cartridge, game }: Pick<ShelfPack, "cartridge" | "game">,
  isGone: (level: number, solution: string) => boolean,
): Cartridge {
  const levels = cartridge.levels.map((level, index) => ({
    ...level,
    solutions: level.solutions.filter(
      (solution) =>
        !isGone(index + 1, digest(solution.data)) || game.par?.({ ...level, solutions: [solution] }),
    ),
  }));
  return { ...cartridge, levels };
}

export function isWorthKeeping({ count, reached = [] }: ImportedFile): boolean {
  return count + reached.length > 0;
}

export class Imports {
  /** By ruleset and level, as "LEVEL/RULES": the levels that the player's own files have reached. */
  readonly reached = computed(() => {
    const own = this.store.list("file").filter(([id]) => this.isMine(id));
    return new Set(
      own.flatMap(([, { value }]) => value!.reached?.map((key) => `${key}/${value!.rules}`) ?? []),
    );
  });

  constructor(private readonly store: Store) {}

  /** A new file is to watch, and one that comes again stays whose it was. The result is false if storing failed. */
  async add(files: ReplayedFile[]): Promise<boolean> {
    const { store } = this;
    const writes = batch(() =>
      files
        .filter(isWorthKeeping)
        .flatMap(({ id, wins, name, rules, count, reached }) => [
          store.update("file", id, (stored) => stored ?? { name, rules, count, reached }),
          ...wins.map(([winId, win]) => store.write("win", winId, { ...win, saved: store.now() })),
        ]),
    );
    return (await Promise.all(writes)).every(Boolean);
  }

  isMine(id: string): boolean {
    return !!this.store.read("mine", id);
  }

  setMine(ids: string[], isMine: boolean): void {
    batch(() => ids.forEach((id) => this.store.write("mine", id, isMine)));
  }

  /** A progress file carries no removals, but it does carry that the file is no longer the player's. */
  remove(file: string): void {
    const { store } = this;
    batch(() => {
      this.setMine([file], false);
      void store.remove("file", file);
      for (const [id, { value }] of store.list("win")) if (value!.file === file) void store.remove("win", id);
    });
  }

  /** The files that have anything for the pack's levels, under any ruleset, oldest first. */
  filesFor(pack: ShelfPack): ListedFile[] {
    const counts = new Map<string | undefined, number>();
    for (let level = 1; level <= pack.keys.length; level++)
      for (const [, { file }] of this.importedFor(pack, level)) counts.set(file, (counts.get(file) ?? 0) + 1);
    const keys = new Set(pack.keys);
    return this.store
      .list("file")
      .map(([id, { time, value }]) => ({ ...value!, id, time, forPack: counts.get(id) ?? 0 }))
      .filter(({ forPack, reached }) => forPack > 0 || reached?.some((key) => keys.has(key)));
  }

  /** The pack's cartridge with every solution that was imported for its levels. */
  joinTo(pack: ShelfPack): Cartridge {
    const imported = (level: number): StoredMoves[] =>
      this.importedFor(pack, level).flatMap(([, { moves }]) => ("data" in moves ? storedMovesOf(moves) : []));
    return withSolutionsOf(
      pack.cartridge,
      pack.keys.map((_, index) => ({ solutions: imported(index + 1) })),
    );
  }

  /** The pack's cartridge without the solutions that `isMeant` picks among the imported. */
  takeFrom(pack: ShelfPack, isMeant: (win: StoredRecording) => boolean): Cartridge {
    return withoutSolutions(pack, (level, solution) =>
      this.importedFor(pack, level).some(([id, win]) => solutionDigest(id) === solution && isMeant(win)),
    );
  }

  /** The pack's cartridge with only the solutions and saved games that no file lists. */
  unlisted(pack: ShelfPack): Cartridge {
    return this.takeFrom({ ...pack, game: { ...pack.game, par: undefined } }, () => true);
  }

  private importedFor(pack: ShelfPack, level: number): [string, StoredRecording][] {
    const { rulesets } = pack.game;
    const imported: [string, StoredRecording][] = [];
    for (const rules of rulesets.length > 0 ? rulesets.map(({ id }) => id) : [pack.cartridge.rom.rules])
      for (const [id, { value }] of this.store.list("win", levelGroup(pack, level, rules)))
        if (value!.file) imported.push([id, value!]);
    return imported;
  }
}
