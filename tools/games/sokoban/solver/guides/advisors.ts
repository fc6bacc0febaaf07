/** Advisors: each chooses one move that lowers its feature. Their moves are free, and any other is a detour. */
import type { Budget } from "../budget.ts";
import { WALL } from "../maze.ts";
import { type MoveList, Slot } from "../search/move-list.ts";
import { Feature, featureBits } from "./features.ts";

/** The advisors that may choose a move even if it cuts the floor up, or fills a target before its turn. */
const MAY_CUT_FLOOR = featureBits([Feature.Unpacked, Feature.Loose, Feature.Stranded, Feature.Unreached]);
const MAY_PACK_EARLY = featureBits([Feature.Unpacked, Feature.Regions]);
/** An advisor gives up when this many of its choices have been lost. */
const MOST_TRIES = 6;
const NO_MOVE = -1;

export class Advisors {
  /** Three numbers for each move that an advisor might choose: its record, its score, and who might. */
  private readonly candidates: number[] = [];
  private end = 0;

  constructor(
    private readonly features: Feature[],
    private readonly moves: MoveList,
    private readonly score: (record: number) => number,
    private readonly loses: (from: number, stance: number) => boolean,
    private readonly budget: Budget,
  ) {}

  /** Sets each move's detours, and strikes out those that were found to lose. */
  advise(detours: number, moved: number): void {
    const { candidates, features } = this;
    const { records, end } = this.moves;
    this.end = 0;
    for (let at = 0; at < end; at += Slot.Count) {
      records[at + Feature.Detours] = detours + 1;
      // The advisors have seen where the box that just moved can go, and would only send it back.
      const gains = this.gains(at) & (records[at + Slot.From] === moved ? 1 << Feature.Unpacked : -1);
      if (gains === 0) continue;
      candidates[this.end++] = at;
      candidates[this.end++] = this.score(at);
      candidates[this.end++] = gains;
    }
    for (const feature of features) {
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const at = this.bestFor(feature);
        if (at === NO_MOVE || records[at + Feature.Detours] === detours) break;
        if (this.loses(records[at + Slot.From], records[at + Slot.Stance])) records[at + Slot.From] = WALL;
        else records[at + Feature.Detours] = detours;
      }
    }
  }

  /** The advisors that might choose a move, as bits. */
  private gains(at: number): number {
    const { features } = this;
    const { records, own } = this.moves;
    if (records[at + Feature.Unpacked] > own[Feature.Unpacked]) return 0;
    let gains = 0;
    for (let index = 0; index < features.length; index++) {
      if (records[at + features[index]] < own[features[index]]) gains |= 1 << features[index];
    }
    if (records[at + Feature.Regions] > own[Feature.Regions]) gains &= MAY_CUT_FLOOR;
    return records[at + Feature.Early] > own[Feature.Early] ? gains & MAY_PACK_EARLY : gains;
  }

  private bestFor(feature: Feature): number {
    const { candidates } = this;
    const { records } = this.moves;
    let best = NO_MOVE;
    let least = Infinity;
    this.budget.spend(this.end >> 2);
    for (let index = 0; index < this.end; index += 3) {
      if ((candidates[index + 2] & (1 << feature)) === 0 || candidates[index + 1] >= least) continue;
      if (records[candidates[index] + Slot.From] === WALL) continue;
      best = candidates[index];
      least = candidates[index + 1];
    }
    return best;
  }
}
