/** How Sokoban solutions compare. They are LURD, with capitals for exactly the pushes. */

/** What to have fewest of. The other breaks ties. */
export type Goal = "moves" | "pushes";

export function pushCount(moves: string): number {
  return moves.replace(/[a-z]+/g, "").length;
}

/** An order with the best first. */
export function compareBy(goal: Goal): (one: string, other: string) => number {
  return (one, other) => {
    const moves = one.length - other.length;
    const pushes = pushCount(one) - pushCount(other);
    return goal === "moves" ? moves || pushes : pushes || moves;
  };
}

/** In both counts. */
export function isAsGood(one: string, other: string): boolean {
  return one.length <= other.length && pushCount(one) <= pushCount(other);
}
