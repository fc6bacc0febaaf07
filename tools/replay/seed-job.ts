/** A seed search cut into batches, for the command line's threads and the page's workers alike. */
import type { Cartridge } from "../../vm/types.ts";
import { SeedSearch, type SeedTask } from "./seeds.ts";

/** Long enough that messages cost nothing, and short enough for progress and Stop. */
const BATCH_SEEDS = 500;

/** What a thread needs, as plain data. */
export interface SeedSetup {
  cartridge: Cartridge;
  task: SeedTask;
}

export interface SeedBatch {
  /** The options register to start with. */
  options: number;
  from: number;
  count: number;
}

export interface BatchResult {
  seeds: number[];
  doesSeedMatter: boolean;
}

export interface StartResult {
  options: number;
  tried: number;
  /** In rising order. */
  seeds: number[];
}

/** Such as "12.5%, 1 in 8". */
export function describeOdds(hits: number, tried: number): string {
  const round = (value: number): number => Number(value.toPrecision(3));
  // Rounding must not make a risk look like none.
  const percent = hits < tried ? Math.min(round((100 * hits) / tried), 99.9) : 100;
  return hits > 0 && 2 * hits <= tried ? `${percent}%, 1 in ${round(tried / hits)}` : `${percent}%`;
}

/** One thread's end of a job. */
export class SeedSearcher {
  private readonly seedSearch: SeedSearch;

  constructor({ cartridge, task }: SeedSetup) {
    this.seedSearch = new SeedSearch(cartridge, task);
  }

  search({ options, from, count }: SeedBatch): BatchResult {
    const { seedSearch } = this;
    seedSearch.startWith(options);
    return { seeds: seedSearch.within(from, count), doesSeedMatter: seedSearch.doesSeedMatter };
  }
}

export class SeedJob {
  readonly setup: SeedSetup;
  readonly total: number;
  tried = 0;
  doesSeedMatter = false;
  private readonly found: StartResult[];
  private readonly batchesEach: number;
  private begun = 0;

  /** Each of `starts` is a value of the options register, and gets all the seeds. */
  constructor(
    cartridge: Cartridge,
    task: SeedTask,
    starts: number[],
    private readonly from: number,
    private readonly count: number,
  ) {
    // A program can read its level's number, so the other levels keep their places but are not sent.
    const played = { ...cartridge.levels[task.level - 1], solutions: [] };
    this.setup = { cartridge: { ...cartridge, levels: Array(task.level).fill(played) }, task };
    this.found = starts.map((options) => ({ options, tried: 0, seeds: [] }));
    this.total = starts.length * count;
    this.batchesEach = Math.ceil(count / BATCH_SEEDS);
  }

  get batchesLeft(): number {
    return this.found.length * this.batchesEach - this.begun;
  }

  /** Gives `search` one batch after another. Several may be at work at once. */
  async work(
    search: (batch: SeedBatch) => BatchResult | Promise<BatchResult>,
    onProgress: () => void,
    goesOn: () => boolean = () => true,
  ): Promise<void> {
    while (this.batchesLeft > 0 && goesOn()) {
      const result = this.found[Math.floor(this.begun / this.batchesEach)];
      const skipped = (this.begun++ % this.batchesEach) * BATCH_SEEDS;
      const count = Math.min(BATCH_SEEDS, this.count - skipped);
      const { seeds, doesSeedMatter } = await search({
        options: result.options,
        from: this.from + skipped,
        count,
      });
      result.seeds.push(...seeds);
      result.tried += count;
      this.tried += count;
      this.doesSeedMatter ||= doesSeedMatter;
      onProgress();
    }
  }

  /** So far, for each start. */
  results(): StartResult[] {
    for (const { seeds } of this.found) seeds.sort((one, other) => one - other);
    return this.found;
  }
}
