/** How far the player has come in a pack. */
import { computed } from "@preact/signals";
import { historyOf } from "../../tools/replay/session.ts";
import { LevelRecordings } from "./level-recordings.ts";
import type { Model } from "./model.ts";
import type { ShelfPack } from "./pack.ts";
import type { Recording } from "./recording.ts";
import { levelGroup } from "./recordings.ts";
import { Sequence } from "./sequence.ts";

export class Progress extends Sequence {
  /** Each level's `isSolved`. A screen asks several times, and a pack may have thousands of levels. */
  private readonly solved = computed(() => this.pack.keys.map((_, at) => this.isSolved(at + 1)));

  constructor(
    protected readonly model: Model,
    readonly pack: ShelfPack,
  ) {
    super();
  }

  get title(): string {
    return this.pack.cartridge.title;
  }

  get count(): number {
    return this.pack.keys.length;
  }

  /** For one play screen. */
  recordingsOf(level: number, slot?: string): LevelRecordings {
    return new LevelRecordings(this.model, this.pack, level, slot);
  }

  /** The best win for each of the game's goals, or none. */
  bests(level: number): Recording[] {
    return this.model.recordings.bests(this.pack, level);
  }

  toBeat(level: number): Recording | undefined {
    return this.model.recordings.toBeat(this.pack, level);
  }

  isSolved(level: number): boolean {
    return this.model.recordings.hasOwnWin(this.pack, level);
  }

  override get solvedCount(): number {
    return this.solved.value.filter(Boolean).length;
  }

  isUnderWay(level: number): boolean {
    return this.model.recordings
      .positions(this.pack, level)
      .some(
        (recording) =>
          recording.origin === "autosave" && !recording.slot && historyOf(recording).runs.length > 0,
      );
  }

  get totalPoints(): number | undefined {
    return this.model.recordings.totalPoints(this.pack);
  }

  /** The level whose win ends the pack. Any after it are reached only by password. */
  get finalLevel(): number {
    return Math.min(this.pack.cartridge.lastLevel || Infinity, this.count);
  }

  after(level: number): number | undefined {
    return level === this.finalLevel || level === this.count ? undefined : level + 1;
  }

  get firstUnsolved(): number | undefined {
    return (
      this.solved.value.findIndex((isSolved, at) => !isSolved && !this.isLocked(at + 1)) + 1 || undefined
    );
  }

  /** Where "Continue" leads. */
  get currentLevel(): number {
    const level = this.model.store.read("place", this.pack.name)?.level;
    return level && level <= this.count && !this.isLocked(level) ? level : (this.firstUnsolved ?? 1);
  }

  /** When the pack was last played, in milliseconds since 1970, or 0. */
  get lastPlayed(): number {
    return this.model.store.record("place", this.pack.name)?.time ?? 0;
  }

  savePlace(level: number): void {
    const { name, cartridge } = this.pack;
    void this.model.store.write("place", name, { pack: name, rules: cartridge.rom.rules, level });
  }

  override enter(level: number): void {
    super.enter(level);
    this.savePlace(level);
  }

  override skipTo(level: number): void {
    this.open(level);
  }

  override pass(level: number, isWon: boolean): void {
    super.pass(level, isWon);
    if (isWon) this.savePlace(this.after(level) ?? level);
  }

  password(level: number): string {
    return this.pack.cartridge.levels[level - 1].password.trim();
  }

  isPassword(level: number, typed: string): boolean {
    const plain = (text: string): string => text.trim().normalize().toUpperCase();
    return this.password(level) !== "" && plain(this.password(level)) === plain(typed);
  }

  /** Whether the pack guards the level with a password, wherever it stands. */
  hasPassword(level: number): boolean {
    return (
      this.pack.cartridge.usePasswords && this.password(level) !== "" && !this.model.settings.value.unlockAll
    );
  }

  needsPassword(level: number): boolean {
    return level > 1 && this.hasPassword(level);
  }

  open(level: number): void {
    const { store } = this.model;
    const key = this.pack.keys[level - 1];
    if (this.password(level) && !store.read("password", key))
      void store.write("password", key, this.password(level));
  }

  get reachedLevels(): number[] {
    return this.pack.keys.flatMap((_, at) => (this.wasOpened(at + 1) || this.isSolved(at + 1) ? at + 1 : []));
  }

  /** The player has been there, has typed its password, or has a file of their own that says so. */
  protected wasOpened(level: number): boolean {
    const { store, imports } = this.model;
    const isKnown = store.read("password", this.pack.keys[level - 1]) !== undefined;
    return isKnown || imports.reached.value.has(levelGroup(this.pack, level));
  }
}
