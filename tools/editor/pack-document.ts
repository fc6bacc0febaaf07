/** A pack under edit: which level is open, undo and redo, and solutions kept true. */
import { dequal } from "dequal";
import type { Level, Pack } from "../core/pack.ts";
import { InputError } from "../core/problem.ts";
import { gameOf } from "../games/index.ts";
import type { Replay } from "../replay/replay.ts";
import { History } from "./history.ts";
import { LevelRunner, type Roms } from "./level-runner.ts";
import type { EditModel } from "./model.ts";
import { clamp } from "./shapes.ts";

interface State<P> {
  pack: P;
  /** The level that the step into this state left open, and the one that was open before it. */
  index: number;
  indexBefore: number;
}

export class PackDocument<L extends Level = Level, P extends Pack<L> = Pack<L>> {
  readonly model: EditModel;
  private readonly history: History<State<P>>;
  /** Counts from 0. */
  index: number;
  onChange: () => void = () => {};
  onBrokenSolution: () => void = () => {};

  /** Throws InputError if the pack cannot be edited. */
  constructor(
    pack: P,
    private readonly roms: Roms,
    index: number = 0,
  ) {
    const model = (this.model = gameOf(pack).edit);
    if (pack.levels.length === 0 || pack.levels.some((level) => model.canEdit?.(level) === false))
      throw new InputError({ message: "the editor cannot open this game's levels" });
    this.index = clamp(index, 0, pack.levels.length - 1);
    this.history = new History({ pack, index: this.index, indexBefore: this.index });
  }

  get pack(): P {
    return this.history.present.pack;
  }

  get level(): L {
    return this.pack.levels[this.index];
  }

  get runner(): LevelRunner {
    return new LevelRunner(this.pack, this.roms);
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
  setPack(pack: P, tag: string = "", index: number = this.index): void {
    this.history.record({ pack, index, indexBefore: this.index }, tag);
    this.open(index);
  }

  setLevel(changed: L, tag: string = ""): void {
    const edited = this.model.afterEdit?.(this.level, changed) ?? changed;
    if (dequal(edited, this.level)) return;
    const level = this.runner.withoutBroken(this.level, edited) as L;
    const levels = this.pack.levels.map((other, index) => (index === this.index ? level : other));
    this.setPack({ ...this.pack, levels }, tag && `${tag} ${this.index}`);
    if (this.model.solutionCount(level) < this.model.solutionCount(edited)) this.onBrokenSolution();
  }

  /** Makes a winning replay the level's solution, or says why not. */
  storeWin(replay: Replay): "stored" | "not shorter" | "cannot be stored" {
    const { runner, level } = this;
    const result = this.model.withWin(
      level,
      replay,
      runner.solution(level)?.recorded ?? Infinity,
      runner.machine,
    );
    if (typeof result === "string") return result;
    this.setLevel(result as L);
    return "stored";
  }

  private arrange(levels: L[], index: number): void {
    this.setPack((this.model.arrange?.(this.pack, levels) ?? { ...this.pack, levels }) as P, "", index);
  }

  /** After the open level. */
  insertLevels(added: L[]): void {
    const { levels } = this.pack;
    const at = this.index + 1;
    this.arrange([...levels.slice(0, at), ...added, ...levels.slice(at)], at);
  }

  /** A pack keeps one level. */
  removeLevel(): void {
    const levels = this.pack.levels.filter((_, index) => index !== this.index);
    if (levels.length > 0) this.arrange(levels, Math.min(this.index, levels.length - 1));
  }

  moveLevel(to: number): void {
    const levels: L[] = [...this.pack.levels];
    if (to === this.index || !levels[to]) return;
    levels.splice(to, 0, ...levels.splice(this.index, 1));
    this.arrange(levels, to);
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
