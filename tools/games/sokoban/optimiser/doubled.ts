import type { Budget } from "../solver/budget.ts";

/** A copy with twice the room. */
export function doubled(old: Int32Array, budget: Budget): Int32Array {
  const grown = budget.integers(old.length * 2);
  grown.set(old);
  budget.release(old);
  return grown;
}
