/** How far the player has come in a pack: wins, passwords, and what they open. Levels count from 1. */
import type { Goal } from "../../tools/game/ranking.ts";
import type { Attempt } from "../../tools/replay/session.ts";
import { pageGameFor } from "../games/index.ts";
import { type ImportedWin, importedWins } from "./imported-wins.ts";
import { digest } from "./level-key.ts";
import type { ShelfPack } from "./packs.ts";
import type { Shortened, Snapshot } from "./records.ts";
import type { Store } from "./store.ts";
import { goalsUnder, isBetter, type Win } from "./wins.ts";

export interface ShortenedStore {
  read: (goal: string) => Shortened | undefined;
  /** The store keeps it only if it is the best. */
  save: (goal: string, result: Shortened) => void;
}

/** One level's snapshots. */
export interface SnapshotStore {
  all: () => [id: string, snapshot: Snapshot][];
  /** Null removes it. */
  write: (id: string, snapshot: Snapshot | null) => void;
}

export class Progress {
  constructor(
    private readonly store: Store,
    readonly pack: ShelfPack,
  ) {}

  best(level: number): Win | undefined {
    const [goal] = goalsUnder(this.pack.cartridge.rom.rules);
    return this.orImported(this.store.read("best", this.resultId(level)), level, goal);
  }

  /** The best win for each of the game's goals, or none. */
  bests(level: number): Win[] {
    const first = this.best(level);
    if (!first) return [];
    return goalsUnder(this.pack.cartridge.rom.rules).map((goal) => {
      const win = this.orImported(this.store.read("goal", `${this.resultId(level)}/${goal.id}`), level, goal);
      return win && isBetter(win, first, goal) ? win : first;
    });
  }

  /** The level's imported solutions that its cartridge lacks, as a built-in pack's does. */
  importedBeside(level: number): Win[] {
    const known = new Set(this.pack.cartridge.levels[level - 1].solutions.map(({ data }) => digest(data)));
    return this.imported(level).filter(({ source: { stored } }) => !known.has(stored) && known.add(stored));
  }

  /** The sum of each level's points, in a game that counts them. */
  get totalPoints(): number | undefined {
    const { rom, levels } = this.pack.cartridge;
    const { points } = pageGameFor(rom.rules);
    return (
      points &&
      levels.reduce((sum, level, index) => {
        const win = this.best(index + 1);
        return sum + (win ? points(win, level) : 0);
      }, 0)
    );
  }

  /** The store keeps it for each goal that it is the best for. */
  saveWin(level: number, win: Win): void {
    void this.store.write("best", this.resultId(level), win);
  }

  shortened(level: number): ShortenedStore {
    const id = `${this.resultId(level)}/`;
    return {
      read: (goal) => this.store.read("shortened", id + goal),
      save: (goal, result) => void this.store.write("shortened", id + goal, result),
    };
  }

  snapshots(level: number): SnapshotStore {
    const { store } = this;
    const prefix = `${this.resultId(level)}/`;
    return {
      all: () =>
        store
          .idsOf("snapshot")
          .filter((id) => id.startsWith(prefix))
          .map((id) => [id.slice(prefix.length), store.read("snapshot", id) as Snapshot]),
      write: (id, snapshot) => void store.write("snapshot", prefix + id, snapshot),
    };
  }

  /** A run has attempts of its own, which `slot` tells from the pack's. */
  attempt(level: number, slot: string = ""): Attempt | undefined {
    return this.store.read("attempt", this.resultId(level) + slot);
  }

  saveAttempt(level: number, attempt: Attempt | null, slot: string = ""): void {
    if (attempt || this.attempt(level, slot))
      void this.store.write("attempt", this.resultId(level) + slot, attempt);
  }

  get solvedCount(): number {
    return this.pack.keys.filter(this.solvedTest()).length;
  }

  get isComplete(): boolean {
    return this.solvedCount === this.pack.keys.length;
  }

  /** The level whose win ends the pack. Any after it are reached only by password. */
  get finalLevel(): number {
    return Math.min(this.pack.cartridge.lastLevel || Infinity, this.pack.keys.length);
  }

  get firstUnsolved(): number | undefined {
    const isSolved = this.solvedTest();
    const index = this.pack.keys.findIndex((key, at) => !isSolved(key) && !this.isLocked(at + 1));
    return index + 1 || undefined;
  }

  /** Where "Continue" leads. */
  get currentLevel(): number {
    const level = this.store.read("place", this.pack.name)?.level;
    return level && level <= this.pack.keys.length && !this.isLocked(level)
      ? level
      : (this.firstUnsolved ?? 1);
  }

  savePlace(level: number): void {
    const { name, cartridge } = this.pack;
    void this.store.write("place", name, { pack: name, rules: cartridge.rom.rules, level });
  }

  password(level: number): string {
    return this.pack.cartridge.levels[level - 1].password.trim();
  }

  isPassword(level: number, typed: string): boolean {
    const plain = (text: string): string => text.trim().normalize().toUpperCase();
    return this.password(level) !== "" && plain(this.password(level)) === plain(typed);
  }

  learnPassword(level: number): void {
    if (this.password(level) && !this.knowsPassword(level))
      void this.store.write("password", this.pack.keys[level - 1], this.password(level));
  }

  /** Whether anything but the order of play can stand between the player and this level. */
  needsPassword(level: number): boolean {
    return this.pack.cartridge.usePasswords && this.password(level) !== "" && !this.store.read("unlockAll");
  }

  isLocked(level: number): boolean {
    if (level === 1 || !this.needsPassword(level)) return false;
    const isEarned = level - 1 !== this.finalLevel && this.best(level - 1);
    return !isEarned && !this.best(level) && !this.knowsPassword(level);
  }

  /** For going through a whole pack, where it is several times quicker than `best`. */
  private solvedTest(): (key: string) => unknown {
    const [{ rules }, imported] = [this.pack.cartridge.rom, this.importedWins];
    return (key) =>
      imported?.get(key)?.some(({ isMine }) => isMine) || this.store.read("best", `${key}/${rules}`);
  }

  private get importedWins(): Map<string, ImportedWin[]> | undefined {
    return importedWins(this.store).get(this.pack.cartridge.rom.rules);
  }

  private imported(level: number): ImportedWin[] {
    return this.importedWins?.get(this.pack.keys[level - 1]) ?? [];
  }

  /** Imported wins are never written over the player's own, which therefore return when those are given up. */
  private orImported(own: Win | undefined, level: number, goal: Goal): Win | undefined {
    return this.imported(level).reduce(
      (best, win) => (win.isMine && isBetter(win, best, goal) ? win : best),
      own,
    );
  }

  private knowsPassword(level: number): boolean {
    return this.store.read("password", this.pack.keys[level - 1]) !== undefined;
  }

  private resultId(level: number): string {
    return `${this.pack.keys[level - 1]}/${this.pack.cartridge.rom.rules}`;
  }
}
