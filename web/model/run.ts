/** A run: levels from any packs in the player's order, and how far it has come. Steps count from 1. */
import { signal } from "@preact/signals";
import type { Model } from "./model.ts";
import { Sequence } from "./sequence.ts";
import { isPack } from "./shelf.ts";
import { MAX_RUN_LENGTH, type Place, type RunStep } from "./store/records.ts";

export const USUAL_RUN_LENGTH = 5;

type Marks = Partial<Pick<RunStep, "unlocked" | "won">>;

function isSamePlace(first: Place, second?: Place): boolean {
  return first.pack === second?.pack && first.rules === second.rules && first.level === second.level;
}

/** Another tab may have moved a step since it was seen as `number`, so its place decides. The result may be -1. */
function indexOf(steps: RunStep[], number: number, place: Place): number {
  return isSamePlace(place, steps[number - 1])
    ? number - 1
    : steps.findIndex((step) => isSamePlace(place, step));
}

/** Two copies of one line-up join their marks, and an empty run gives way. Any other two do not merge. */
export function joinRuns(first: RunStep[], second: RunStep[]): RunStep[] | undefined {
  if (first.length === 0 || second.length === 0) return [...first, ...second];
  if (first.length !== second.length || !first.every((step, at) => isSamePlace(step, second[at])))
    return undefined;
  return first.map((step, at) => ({
    ...step,
    unlocked: step.unlocked || second[at].unlocked,
    won: step.won || second[at].won,
  }));
}

/** Each change is applied to the run that is stored at that moment, so tabs cannot erase each other's steps or wins. */
export class Run extends Sequence {
  readonly title = "Your run";
  /** The run's attempts have this slot, so that it neither starts from a pack's attempt nor replaces one. */
  readonly slot: string;
  /** The line-up of a player who has never had one. It is stored only once it is changed or started. */
  readonly suggestion = signal<RunStep[]>([]);

  /**
   * `owner` is the name of a single-file game's pack, since all such files on a disk may share one store.
   * With `seen`, a step's number means what it did in that line-up.
   */
  constructor(
    private readonly model: Pick<Model, "store" | "shelf">,
    private readonly owner: string = "",
    private readonly seen?: RunStep[],
  ) {
    super();
    this.slot = owner ? `run:${owner}` : "run";
  }

  /** For a play screen, whose level stays the same while another tab changes the line-up. */
  asItStands(): Run {
    return new Run(this.model, this.owner, this.steps);
  }

  get steps(): RunStep[] {
    const { store } = this.model;
    // Store version 1 may have a single-file game's steps in the site's run.
    const stored =
      store.read("run", this.owner) ?? store.read("run")?.filter(({ pack }) => pack === this.owner);
    return stored ?? this.suggestion.value;
  }

  get isSuggested(): boolean {
    return this.steps === this.suggestion.value;
  }

  get count(): number {
    return this.steps.length;
  }

  /** The furthest step that has been reached and not won. A run that is not under way has none. */
  get current(): number | undefined {
    const reached = this.steps.map(({ unlocked, won }) => unlocked && !won).lastIndexOf(true) + 1;
    return reached || (this.solvedCount > 0 ? this.after(0) : undefined);
  }

  /** The run was played more recently than any pack. */
  get isLatest(): boolean {
    const { store } = this.model;
    const time = store.record("run", this.owner)?.time ?? 0;
    return store.list("place").every(([, place]) => place.time <= time);
  }

  isSolved(number: number): boolean {
    return !!this.steps[number - 1]?.won;
  }

  after(number: number): number | undefined {
    return this.steps.findIndex(({ won }, index) => index >= number && !won) + 1 || undefined;
  }

  /** The first step is open if its pack has opened it. Any other takes the win before it, or its password. */
  needsPassword(number: number): boolean {
    const { shelf } = this.model;
    const { pack: id, rules, level } = this.steps[number - 1];
    const pack = shelf.packNow(id, rules);
    if (!isPack(pack) || level > pack.keys.length) return false;
    return number === 1 ? shelf.progressIn(pack).isLocked(level) : shelf.progressIn(pack).hasPassword(level);
  }

  open(number: number): void {
    this.mark(number, this.steps, { unlocked: true });
  }

  override enter(number: number): void {
    this.mark(number, this.seen ?? this.steps, { unlocked: true });
  }

  override pass(number: number, isWon: boolean): void {
    if (isWon) this.mark(number, this.seen ?? this.steps, { won: true });
    super.pass(number, isWon);
  }

  /** The result is false, and nothing is added, if the run would be too long. */
  add(added: RunStep[]): boolean {
    const fits = this.count + added.length <= MAX_RUN_LENGTH;
    if (fits) this.change((steps) => [...steps, ...added].slice(0, MAX_RUN_LENGTH));
    return fits;
  }

  /** A step that passes either end comes in at the other. The result is its new number. */
  move(number: number, by: number): number {
    const to = (number - 1 + by + this.count) % this.count;
    this.changeStep(number, this.steps, (steps, at) => steps.splice(to, 0, ...steps.splice(at, 1)));
    return to + 1;
  }

  remove(number: number): void {
    this.changeStep(number, this.steps, (steps, at) => steps.splice(at, 1));
  }

  /** The steps from the pack `name` follow it to a new version. */
  repoint(name: string, change: (step: RunStep) => Partial<RunStep>): void {
    if (this.steps.some(({ pack }) => pack === name))
      this.change((steps) => steps.map((step) => (step.pack === name ? { ...step, ...change(step) } : step)));
  }

  restart(): void {
    this.dropAttempts();
    this.change((steps) => steps.map((step) => ({ ...step, unlocked: false, won: false })));
  }

  clear(): void {
    this.dropAttempts();
    this.change(() => []);
  }

  protected wasOpened(number: number): boolean {
    return this.steps[number - 1].unlocked;
  }

  private mark(number: number, lineup: RunStep[], marks: Marks): void {
    this.changeStep(number, lineup, (steps, at) => (steps[at] = { ...steps[at], ...marks }));
  }

  /** `edit` gets a copy of the stored steps, and the index there of the step that `lineup` has as `number`. */
  private changeStep(
    number: number,
    lineup: RunStep[],
    edit: (steps: RunStep[], at: number) => unknown,
  ): void {
    this.change((stored) => {
      const steps = [...stored];
      const at = indexOf(steps, number, lineup[number - 1]);
      if (at >= 0) edit(steps, at);
      return steps;
    });
  }

  private dropAttempts(): void {
    const { store } = this.model;
    for (const [id, { value }] of store.list("position"))
      if (value!.slot === this.slot) void store.remove("position", id);
  }

  private change(change: (steps: RunStep[]) => RunStep[]): void {
    const { steps } = this;
    void this.model.store.update("run", this.owner, (stored = steps) => change(stored));
  }
}
