/** The time and memory that a search may use. Past either, it is stopped by an exception. */

export interface Limits {
  seconds: number;
  /** 512 if not given. */
  megabytes?: number;
  /**
   * Memory to search in, whose size takes the place of `megabytes`. The engine frees a finished search's arrays only
   * when it likes, so a caller keeps many searches within one limit by giving each the same workspace in turn.
   */
  workspace?: ArrayBuffer;
  /** Called about ten times a second, with the number of positions so far. */
  onProgress?: (positions: number) => void;
}

interface ArrayKind<Elements> {
  BYTES_PER_ELEMENT: number;
  new (length: number): Elements;
  new (buffer: ArrayBuffer, offset: number, length: number): Elements;
}

class OutOfBudget extends Error {}

const DEFAULT_MEGABYTES = 512;
/** Work is counted in squares looked at. This many take well under a millisecond. */
const WORK_BETWEEN_CHECKS = 20_000;
const REPORT_MILLISECONDS = 100;
const ALIGNMENT = 8;

export class Budget {
  private readonly deadline: number;
  readonly bytes: number;
  /** It never falls: an array that is dropped may stay in memory until long after the search. */
  private bytesUsed = 0;
  /** Arrays that their owners have done with, by length. */
  private readonly spares = new Map<number, Int32Array[]>();
  private nextCheck = 0;
  private nextReport = 0;
  /** All the work so far. Unlike time it is the same on every run, so searches take turns by it. */
  work = 0;
  /** How many positions have been stored, for the progress reports. */
  positions = 0;

  constructor(private readonly limits: Limits) {
    this.deadline = performance.now() + limits.seconds * 1000;
    this.bytes = limits.workspace?.byteLength ?? (limits.megabytes ?? DEFAULT_MEGABYTES) * 2 ** 20;
  }

  spend(work: number): void {
    this.work += work;
    if (this.work < this.nextCheck) return;
    this.nextCheck = this.work + WORK_BETWEEN_CHECKS;
    const now = performance.now();
    if (!(now < this.deadline)) throw new OutOfBudget();
    if (now < this.nextReport) return;
    this.nextReport = now + REPORT_MILLISECONDS;
    this.limits.onProgress?.(this.positions);
  }

  /** The share of the memory that has been used. */
  get fullness(): number {
    return this.bytesUsed / this.bytes;
  }

  /** Accounts for objects that are about to be made. */
  reserve(bytes: number): void {
    const used = this.bytesUsed + Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;
    if (used > this.bytes) throw new OutOfBudget();
    this.bytesUsed = used;
  }

  /** An array of zeros. */
  array<Elements extends { fill(value: number): Elements }>(
    Kind: ArrayKind<Elements>,
    length: number,
  ): Elements {
    const { workspace } = this.limits;
    const offset = this.bytesUsed;
    this.reserve(length * Kind.BYTES_PER_ELEMENT);
    return workspace ? new Kind(workspace, offset, length).fill(0) : new Kind(length);
  }

  /** An array of zeros, which may be one that was recycled. */
  integers(length: number): Int32Array {
    return this.spares.get(length)?.pop()?.fill(0) ?? this.array<Int32Array>(Int32Array, length);
  }

  /** The caller must not use the array again. */
  recycle(array: Int32Array): void {
    const spares = this.spares.get(array.length);
    if (spares) spares.push(array);
    else this.spares.set(array.length, [array]);
  }

  /** A copy with twice the room. The old array is recycled. */
  doubled(old: Int32Array): Int32Array {
    const grown = this.integers(old.length * 2);
    grown.set(old);
    this.recycle(old);
    return grown;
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
