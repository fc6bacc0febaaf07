/** A run: levels from any packs in the player's order, and how far it has come. Steps count from 1. */
import type { Progress } from "./progress.ts";
import { MAX_RUN_LENGTH, type Place, type RunStep } from "./records.ts";
import type { Store } from "./store.ts";

export const USUAL_RUN_LENGTH = 5;

function isSamePlace(first: Place, second?: Place): boolean {
  return first.pack === second?.pack && first.rules === second.rules && first.level === second.level;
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

/** Only `restart` and `clear` take away what has been won. */
export class Run {
  /** The run's attempts end with this, so that it neither starts from a pack's attempt nor overwrites one. */
  readonly slot: string;

  /** `owner` is the name of a single-file game's pack. All such files on a disk may share one store. */
  constructor(
    private readonly store: Store,
    private readonly owner: string = "",
  ) {
    this.slot = `/run${owner && `:${owner}`}`;
  }

  get steps(): RunStep[] {
    // Release 0.1 kept the steps of all single-file games in the site's run.
    const { store, owner } = this;
    return store.read("run", owner) ?? store.read("run")?.filter(({ pack }) => pack === owner) ?? [];
  }

  get wonCount(): number {
    return this.steps.filter(({ won }) => won).length;
  }

  /** The furthest step that has been reached and not won. A run that is not under way has none. */
  get current(): number | undefined {
    const reached = this.steps.map(({ unlocked, won }) => unlocked && !won).lastIndexOf(true) + 1;
    return reached || (this.wonCount > 0 ? this.unwonAfter(0) : undefined);
  }

  /** It was played more recently than any pack. */
  get isLatest(): boolean {
    const time = this.store.record(`run/${this.owner}`)?.time ?? 0;
    return this.store.all("place").every(([, place]) => place.time <= time);
  }

  unwonAfter(number: number): number | undefined {
    return this.steps.findIndex(({ won }, index) => index >= number && !won) + 1 || undefined;
  }

  /** The first step is open if its pack has opened it. Any other takes the win before it, or its password. */
  isLocked(number: number, progress: Progress): boolean {
    const { steps } = this;
    const { unlocked, level } = steps[number - 1];
    if (unlocked) return false;
    return number === 1 ? progress.isLocked(level) : !steps[number - 2].won && progress.needsPassword(level);
  }

  /** The result is false, and nothing is added, if the run would be too long. */
  add(steps: RunStep[]): boolean {
    const fits = this.steps.length + steps.length <= MAX_RUN_LENGTH;
    if (fits && steps.length > 0) this.save([...this.steps, ...steps]);
    return fits;
  }

  /** A step that passes either end comes in at the other. The result is its new number. */
  move(number: number, by: number): number {
    const steps = [...this.steps];
    const to = (number - 1 + by + steps.length) % steps.length;
    steps.splice(to, 0, ...steps.splice(number - 1, 1));
    this.save(steps);
    return to + 1;
  }

  remove(number: number): void {
    this.save(this.steps.filter((_, index) => index !== number - 1));
  }

  /** Another tab may have moved the step since it was opened as `number`, so its place decides. */
  mark(number: number, place: Place, marks: { unlocked: true; won?: true }): void {
    const { steps } = this;
    const step = [steps[number - 1], ...steps].find((other) => isSamePlace(place, other));
    if (step) this.save(steps.map((other) => (other === step ? { ...step, ...marks } : other)));
  }

  /** The steps from the pack `name` follow it to a new version. */
  repoint(name: string, change: (step: RunStep) => Partial<RunStep>): void {
    if (this.steps.some(({ pack }) => pack === name))
      this.save(this.steps.map((step) => (step.pack === name ? { ...step, ...change(step) } : step)));
  }

  restart(): void {
    this.reset(this.steps.map((step) => ({ ...step, unlocked: false, won: false })));
  }

  clear(): void {
    this.reset([]);
  }

  private reset(steps: RunStep[]): void {
    for (const id of this.store.idsOf("attempt"))
      if (id.endsWith(this.slot)) void this.store.write("attempt", id, null);
    this.save(steps);
  }

  private save(steps: RunStep[]): void {
    void this.store.write("run", this.owner, steps);
  }
}
