/** The state of "Shorten my solution": the goal, the search, and what it has found. It knows no view. */
import { batch, computed, signal } from "@preact/signals";
import type { OptimiseResult } from "../../../tools/games/sokoban/optimiser/optimise.ts";
import { compareBy, type Goal, pushCount } from "../../../tools/games/sokoban/ranking.ts";
import { counted } from "../../../tools/io/wording.ts";
import type { Job, JobOptions } from "./solver/client.ts";

export const SHORTEN_SECONDS = 120;
export const GOALS: Goal[] = ["moves", "pushes"];

/** What the player and the editor each supply. Moves are LURD, with capitals for exactly the pushes. */
export interface ShorteningHost {
  /** The user's own wins. There is at least one. */
  own: { label: string; moves: string }[];
  /** The results of earlier visits. `proven` is for this goal. */
  kept?: (goal: Goal) => OptimiseResult[];
  /** Gets each better result at once, and each proof. */
  onResult?: (goal: Goal, result: OptimiseResult) => void;
  /** Called once for a search that gained, however it ended. It gives a sentence on where the result went. */
  onGain: (moves: string) => string;
}

export type Optimiser = (
  moves: string,
  options: JobOptions & { goal: Goal; onImprovement: (moves: string) => void },
) => Job<OptimiseResult>;

export function describeMoves(moves: string): string {
  return `${counted(moves.length, "move")} and ${counted(pushCount(moves), "push", "pushes")}`;
}

export class Shortening {
  readonly goal = signal<Goal>("moves");
  readonly search = signal<{ from: string; started: number; job: Job<OptimiseResult> } | null>(null);
  readonly positions = signal(0);
  /** How the last search ended. */
  readonly verdict = signal("");
  private readonly found = signal<Partial<Record<Goal, OptimiseResult>>>({});

  /** The best result for the goal, unless the user has done better since. */
  readonly result = computed((): OptimiseResult | undefined => {
    const compare = compareBy(this.goal.value);
    return this.results()
      .filter(({ moves }) => this.host.own.every((own) => compare(moves, own.moves) <= 0))
      .sort((one, other) => compare(one.moves, other.moves) || Number(other.proven) - Number(one.proven))[0];
  });

  constructor(
    readonly host: ShorteningHost,
    private readonly optimise: Optimiser,
  ) {}

  choose(goal: Goal): void {
    if (this.search.value) return;
    this.goal.value = goal;
    this.verdict.value = "";
  }

  /** Searches from the best solution known for the goal, so a second search carries on from the first. */
  async start(): Promise<void> {
    if (this.search.value) return;
    const goal = this.goal.value;
    const known = [...this.host.own, ...this.results()];
    const [from] = known.map(({ moves }) => moves).sort(compareBy(goal));
    const job = this.optimise(from, {
      goal,
      seconds: SHORTEN_SECONDS,
      onProgress: (count) => (this.positions.value = count),
      onImprovement: (moves) => isCurrent() && this.take({ moves, proven: false }),
    });
    const isCurrent = (): boolean => this.search.value?.job === job;
    batch(() => {
      this.search.value = { from, started: performance.now(), job };
      this.positions.value = 0;
      this.verdict.value = "";
    });
    try {
      const answer = await job.result;
      if (!answer || !isCurrent()) return;
      if (answer.proven || compareBy(goal)(answer.moves, from) < 0) this.take(answer);
      this.end(answer.proven ? "" : "The search ran out of time or memory.");
    } catch (error) {
      if (isCurrent()) this.end(`The search failed: ${(error as Error).message}.`);
    }
  }

  /** Keeps the best so far. */
  stop(): void {
    this.search.value?.job.cancel();
    this.end("");
  }

  /** A result for the other goal may be the best for this one too, but its proof does not carry over. */
  private results(): OptimiseResult[] {
    const found = Object.entries(this.found.value).map(([goal, { moves, proven }]) => ({
      moves,
      proven: proven && goal === this.goal.value,
    }));
    return [...found, ...(this.host.kept?.(this.goal.value) ?? [])];
  }

  private take(result: OptimiseResult): void {
    this.found.value = { ...this.found.value, [this.goal.value]: result };
    this.host.onResult?.(this.goal.value, result);
  }

  private end(cause: string): void {
    const [search, goal] = [this.search.value, this.goal.value];
    if (!search) return;
    const { moves, proven } = this.found.value[goal] ?? { moves: search.from, proven: false };
    const sentences =
      compareBy(goal)(moves, search.from) < 0
        ? [
            `Shortened to ${describeMoves(moves)}.`,
            proven && "That is proven shortest.",
            cause,
            this.host.onGain(moves),
          ]
        : [
            proven ? `Proven shortest already: ${describeMoves(moves)}.` : "Nothing shorter was found.",
            cause,
          ];
    batch(() => {
      this.search.value = null;
      this.verdict.value = sentences.filter(Boolean).join(" ");
    });
  }
}
