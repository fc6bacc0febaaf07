/** A pack under edit: which level is open, undo and redo, and solutions kept true. */
import { type BuiltInRules, rulesOf } from "../core/link.ts";
import { followChips } from "../games/chips/editing/brush.ts";
import type { Replay } from "../replay/replay.ts";
import { History } from "./history.ts";
import { recordCount, type Referee } from "./level-runner.ts";
import { type EditablePack, isSame, type Level, withLevels } from "./level.ts";
import { arrange } from "./levels.ts";
import { clamp } from "./shapes.ts";

interface State {
  pack: EditablePack;
  /** The level that the step into this state left open, and the one that was open before it. */
  index: number;
  indexBefore: number;
}

export class Workbench {
  readonly referee: Referee;
  private readonly history: History<State>;
  /** Counts from 0. */
  index: number;
  onChange: () => void = () => {};
  onBrokenSolution: () => void = () => {};

  constructor(referee: Referee, pack: EditablePack, index: number = 0) {
    this.referee = referee;
    this.index = clamp(index, 0, pack.levels.length - 1);
    this.history = new History({ pack, index: this.index, indexBefore: this.index });
  }

  get pack(): EditablePack {
    return this.history.present.pack;
  }

  get level(): Level {
    return this.pack.levels[this.index];
  }

  get rules(): BuiltInRules {
    return rulesOf(this.pack);
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  open(index: number): void {
    this.index = clamp(index, 0, this.pack.levels.length - 1);
    this.onChange();
  }

  /** Changes in a row with the same tag are undone together. */
  setPack(pack: EditablePack, tag: string = "", index: number = this.index): void {
    this.history.record({ pack, index, indexBefore: this.index }, tag);
    this.open(index);
  }

  setLevel(changed: Level, tag: string = ""): void {
    const edited = followChips(this.level, changed);
    if (isSame(edited, this.level)) return;
    const level = this.referee.withoutBroken(this.level, edited);
    const levels = this.pack.levels.map((other, index) => (index === this.index ? level : other));
    this.setPack(withLevels(this.pack, levels), tag && `${tag} ${this.index}`);
    if (recordCount(level) < recordCount(edited)) this.onBrokenSolution();
  }

  /** Says whether the win became the level's solution. */
  storeWin(replay: Replay): boolean {
    const before = this.level;
    this.setLevel(this.referee.withWin(this.rules, before, replay));
    return this.level !== before;
  }

  /** After the open level. */
  insertLevels(added: Level[]): void {
    const { levels } = this.pack;
    const at = this.index + 1;
    this.setPack(arrange(this.pack, [...levels.slice(0, at), ...added, ...levels.slice(at)]), "", at);
  }

  /** A pack keeps one level. */
  removeLevel(): void {
    const levels = (this.pack.levels as Level[]).filter((_, index) => index !== this.index);
    if (levels.length > 0)
      this.setPack(arrange(this.pack, levels), "", Math.min(this.index, levels.length - 1));
  }

  moveLevel(to: number): void {
    const levels: Level[] = [...this.pack.levels];
    if (to === this.index || !levels[to]) return;
    levels.splice(to, 0, ...levels.splice(this.index, 1));
    this.setPack(arrange(this.pack, levels), "", to);
  }

  /** Opens the level that the step changed. */
  undo(): void {
    if (!this.canUndo) return;
    const { indexBefore } = this.history.present;
    this.history.undo();
    this.open(indexBefore);
  }

  redo(): void {
    if (!this.canRedo) return;
    this.history.redo();
    this.open(this.history.present.index);
  }
}
