/** What the searches measure in a position. Less is better in each. None of them proves anything. */
export enum Feature {
  /** The stages of the plan that are still to do. Without a plan, the empty targets. */
  Unpacked,
  /** Boxes that the plan will cut off before it has a use for them. */
  Stranded,
  /** Regions of floor. With one, the player can go everywhere. */
  Regions,
  /** How much all the boxes are in each other's way. */
  Hotspots,
  /** Loose boxes on targets. */
  Early,
  /** Squares that the player cannot get to. */
  Unreached,
  /** The estimate of the steps left. */
  Distance,
  /** What the way here has cost in moves that no advisor chose. */
  Detours,
  /** Boxes that are not where the plan has them, or on a target that may be filled already. */
  Loose,
  Count,
}

/** A set of features, as bits. */
export function featureBits(features: Feature[]): number {
  return features.reduce((bits, feature) => bits | (1 << feature), 0);
}
