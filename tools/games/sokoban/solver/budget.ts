/** The time and memory that a search may use. Past either, it is stopped by an exception. */

class OutOfBudget extends Error {}

/** Work is counted in squares looked at. This many take well under a millisecond. */
const WORK_BETWEEN_CHECKS = 20_000;
const REPORT_MILLISECONDS = 100;
const MEMO_SHARE = 1 / 16;
const MEMO_ENTRY_BYTES = 80;

export class Budget {
  private readonly deadline: number;
  readonly bytes: number;
  private bytesLeft: number;
  private nextCheck = 0;
  private nextReport = 0;
  /** All the work so far. Unlike time it is the same on every run, so searches take turns by it. */
  work = 0;
  /** How many positions have been stored, for the progress reports. */
  positions = 0;

  constructor(
    seconds: number,
    megabytes: number,
    private readonly onProgress?: (positions: number) => void,
  ) {
    this.deadline = performance.now() + seconds * 1000;
    this.bytes = this.bytesLeft = megabytes * 2 ** 20;
  }

  spend(work: number): void {
    this.work += work;
    if (this.work < this.nextCheck) return;
    this.nextCheck = this.work + WORK_BETWEEN_CHECKS;
    const now = performance.now();
    if (!(now < this.deadline)) throw new OutOfBudget();
    if (now < this.nextReport) return;
    this.nextReport = now + REPORT_MILLISECONDS;
    this.onProgress?.(this.positions);
  }

  /** Accounts for memory that is about to be taken, or with a negative count for memory given up. */
  reserve(bytes: number): void {
    if (bytes > this.bytesLeft) throw new OutOfBudget();
    this.bytesLeft -= bytes;
  }

  integers(count: number): Int32Array {
    this.reserve(count * 4);
    return new Int32Array(count);
  }

  release(array: Int32Array): void {
    this.reserve(-array.byteLength);
  }
}

/** The task's result, or `undefined` if the budget ran out first. */
export function withinBudget<Result>(task: () => Result): Result | undefined {
  try {
    return task();
  } catch (error) {
    if (error instanceof OutOfBudget) return undefined;
    throw error;
  }
}

/** Remembers costly answers in a share of the memory, and starts afresh when that is full. */
export class Memo<Value> {
  private readonly values = new Map<string, Value>();
  private held = 0;

  constructor(
    private readonly budget: Budget,
    private readonly bytesEach: number,
  ) {}

  get(squares: number[], compute: (squares: number[]) => Value): Value {
    const key = String.fromCharCode(...squares);
    let value = this.values.get(key);
    if (value !== undefined) return value;
    if (this.held > this.budget.bytes * MEMO_SHARE) {
      this.values.clear();
      this.budget.reserve(-this.held);
      this.held = 0;
    }
    const bytes = this.bytesEach + key.length * 2 + MEMO_ENTRY_BYTES;
    this.budget.reserve(bytes);
    this.held += bytes;
    this.values.set(key, (value = compute(squares)));
    return value;
  }
}
