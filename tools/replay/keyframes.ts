/**
 * Save states at regular frames. RAM is megabytes, of which a level changes little, so each keeps only the
 * pages that differ from the state at boot. When they grow too large, every other one is dropped.
 */
import type { Machine } from "../../vm/machine.ts";

interface Keyframe {
  /** Where each page starts, in words. */
  starts: Int32Array;
  words: Int32Array;
}

const PAGE_WORDS = 32;
const MAX_BYTES = 24 * 2 ** 20;

function changedPages(before: Int32Array, after: Int32Array): Keyframe {
  const starts: number[] = [];
  for (let at = 0; at < after.length; at++) {
    if (before[at] === after[at]) continue;
    starts.push(at - (at % PAGE_WORDS));
    at |= PAGE_WORDS - 1;
  }
  const words = new Int32Array(starts.length * PAGE_WORDS);
  starts.forEach((start, page) => words.set(after.subarray(start, start + PAGE_WORDS), page * PAGE_WORDS));
  return { starts: Int32Array.from(starts), words };
}

export class Keyframes {
  private readonly atBoot: Int32Array;
  private readonly scratch: Int32Array;
  private kept: Keyframe[] = [{ starts: new Int32Array(0), words: new Int32Array(0) }];

  /** The machine has just booted. `spacing` is in frames. */
  constructor(
    private readonly machine: Machine,
    private spacing: number,
  ) {
    this.atBoot = new Int32Array(machine.save().buffer);
    this.scratch = new Int32Array(this.atBoot.length);
  }

  get bytes(): number {
    return 2 * this.atBoot.byteLength + this.pageBytes;
  }

  private get pageBytes(): number {
    return this.kept.reduce((sum, { starts, words }) => sum + starts.byteLength + words.byteLength, 0);
  }

  /** Call it whenever the machine has run a frame that is new. */
  offer(frame: number): void {
    if (frame !== this.kept.length * this.spacing) return;
    this.machine.save(new Uint8Array(this.scratch.buffer));
    this.kept.push(changedPages(this.atBoot, this.scratch));
    if (this.pageBytes <= MAX_BYTES) return;
    this.kept = this.kept.filter((_, index) => index % 2 === 0);
    this.spacing *= 2;
  }

  forgetAfter(frame: number): void {
    this.kept.length = this.latest(frame) / this.spacing + 1;
  }

  /** The last frame up to this one that has a keyframe. */
  latest(frame: number): number {
    return frame - (frame % this.spacing);
  }

  /** Puts the machine at a frame that `latest` gave. */
  restore(frame: number): void {
    const { scratch } = this;
    const { starts, words } = this.kept[frame / this.spacing];
    scratch.set(this.atBoot);
    starts.forEach((start, page) => {
      const from = page * PAGE_WORDS;
      scratch.set(words.subarray(from, from + Math.min(PAGE_WORDS, scratch.length - start)), start);
    });
    this.machine.restore(new Uint8Array(scratch.buffer));
  }
}
