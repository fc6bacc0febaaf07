/** A pack under edit: which level is open, undo and redo, and solutions kept true. Its getters read signals. */
import { batch, computed, signal } from "@preact/signals";
import { dequal } from "dequal";
import type { EditModel } from "../game/editing/model.ts";
import { clamp } from "../game/editing/shapes.ts";
import type { Level, Pack } from "../game/pack.ts";
import { editModelOf, rulesOf } from "../games/index.ts";
import { InputError } from "../io/problem.ts";
import type { Replay } from "../replay/replay.ts";
import { type Solution, unlessFaulty } from "../replay/solutions.ts";
import { History } from "./history.ts";
import { LevelRunner, type Roms } from "./level-runner.ts";
import { reviseSolutions, type SetAside } from "./set-aside.ts";

interface State<P> {
  pack: P;
  /** The level that the step into this state left open, and the one that was open before it. */
  index: number;
  indexBefore: number;
}

export class PackDocument<L extends Level = Level, P extends Pack<L> = Pack<L>> {
  readonly model: EditModel;
  private readonly history: History<State<P>>;
  private readonly openIndex = signal(0);
  private readonly openLevel = computed(() => this.pack.levels[this.index]);
  /** What each version of a level has set aside, so that undo and redo need not know of it. */
  private readonly aside = new WeakMap<Level, Level[]>();
  /** The best of a list of solutions, by rules. An edit that could change the answer makes a new list. */
  private verified = new WeakMap<unknown[], Map<string, Solution | undefined>>();
  /** Not called for typing, whose passing states are no news. */
  onSolution: (news: "broken" | "restored") => void = () => {};

  /** Throws InputError if the pack cannot be edited. */
  constructor(
    pack: P,
    private roms: Roms,
    index: number = 0,
    setAside: SetAside = [],
  ) {
    const model = (this.model = editModelOf(pack));
    if (pack.levels.length === 0 || pack.levels.some((level) => model.canEdit?.(level) === false))
      throw new InputError({ message: "the editor cannot open this game's levels" });
    this.openIndex.value = clamp(index, 0, pack.levels.length - 1);
    for (const [at, levels] of setAside) this.aside.set(pack.levels[at], levels);
    this.history = new History({ pack, index: this.index, indexBefore: this.index });
  }

  get pack(): P {
    return this.history.present.pack;
  }

  /** Counts from 0. */
  get index(): number {
    return this.openIndex.value;
  }

  get level(): L {
    return this.openLevel.value;
  }

  get setAside(): SetAside {
    const all: SetAside = [];
    this.pack.levels.forEach(
      (level, index) => this.asideOf(level).length > 0 && all.push([index, this.asideOf(level)]),
    );
    return all;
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

  asideOf(level: Level): Level[] {
    return this.aside.get(level) ?? [];
  }

  /** Whether `solutionOf` can answer without a replay. */
  isVerified(level: Level): boolean {
    const stored = this.model.solutions(level);
    return stored.length === 0 || !!this.verified.get(stored)?.has(rulesOf(this.pack));
  }

  /** The shortest stored solution that wins under the rules, which by default are the pack's. */
  solutionOf(level: Level, rules: string = rulesOf(this.pack)): Solution | undefined {
    const stored = this.model.solutions(level);
    if (stored.length === 0) return undefined;
    const known = this.verified.get(stored) ?? new Map();
    if (!known.has(rules)) this.verified.set(stored, known.set(rules, this.runner.solution(level, rules)));
    return known.get(rules);
  }

  open(index: number): void {
    this.openIndex.value = clamp(index, 0, this.pack.levels.length - 1);
  }

  /** Takes in new rules and a change from outside the editor. Undo and redo keep both. */
  rebase(roms: Roms, change: (pack: P) => P): void {
    const { level, index } = this;
    this.roms = roms;
    this.verified = new WeakMap();
    batch(() => {
      this.history.rewrite((state) => {
        const pack = change(state.pack);
        const moved = (at: number): number => (pack.levels.indexOf(state.pack.levels[at]) + 1 || at + 1) - 1;
        return { pack, index: moved(state.index), indexBefore: moved(state.indexBefore) };
      });
      this.open(this.pack.levels.includes(level) ? this.pack.levels.indexOf(level) : index);
    });
  }

  /** Changes in a row with the same tag are undone together. */
  setPack(pack: P, tag: string = "", index: number = this.index): void {
    batch(() => {
      this.history.record({ pack, index, indexBefore: this.index }, tag);
      this.open(index);
    });
  }

  /** `changed` was made from `base`, which for a floating selection is an earlier version of the level. */
  setLevel(changed: L, tag: string = "", base: L = this.level): void {
    const { model, level: before } = this;
    const edited = model.afterEdit?.(base, changed) ?? changed;
    if (dequal(edited, before)) return;
    const { level, aside, news } = reviseSolutions(this.runner, before, edited, this.asideOf(before));
    this.aside.set(level, aside);
    const levels = this.pack.levels.map((other, index) => (index === this.index ? level : other));
    this.setPack({ ...this.pack, levels }, tag && `${tag} ${this.index}`);
    if (news && !tag) this.onSolution(news);
  }

  /** Makes a winning replay the level's solution, or says why not. */
  storeWin(replay: Replay): "stored" | "not shorter" | "cannot be stored" {
    const { model, runner, level } = this;
    const best = this.solutionOf(level)?.recorded ?? Infinity;
    const result =
      unlessFaulty(() => model.withWin(level, replay, best, runner.machine)) ?? "cannot be stored";
    if (typeof result === "string") return result;
    this.setLevel(result as L);
    return "stored";
  }

  private arrange(levels: L[], index: number): void {
    const pack = this.model.arrange?.(this.pack, levels) ?? { ...this.pack, levels };
    levels.forEach(
      (level, at) => this.aside.has(level) && this.aside.set(pack.levels[at], this.asideOf(level)),
    );
    this.setPack(pack as P, "", index);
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
    batch(() => {
      this.history.undo();
      this.open(indexBefore);
    });
  }

  redo(): void {
    if (!this.canRedo) return;
    batch(() => {
      this.history.redo();
      this.open(this.history.present.index);
    });
  }
}
