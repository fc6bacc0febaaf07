/** How the two searches came to each of their positions, and the solution that this gives when they meet. */
import { BoxReach, pushInto, stancesAt, START } from "./box-reach.ts";
import { blockedBy, type Maze } from "./maze.ts";
import { NONE, type Positions } from "./positions.ts";
import { type Push, Walker } from "./walker.ts";

/** What the searches store with a position. */
export enum Field {
  /** `NONE` where a search starts. */
  Parent,
  /** The square that the box left, and the stance in which its move ended. */
  From,
  Stance,
  /** 1 if the backward search found it. */
  Pulled,
  Expanded,
  Detours,
  Count,
}

/**
 * Added to the player of a start whose goals are all filled. That is no win, but the same position after
 * some pushes is, so the two must differ.
 */
export const UNPUSHED = 0x10000;

export interface Move {
  parent: number;
  from: number;
  stance: number;
}

/** A move that leads to a position of the other search, or fills the last goal: then `met` is `NONE`. */
export interface Meeting extends Move {
  met: number;
}

export function solutionThrough(maze: Maze, positions: Positions, meeting: Meeting): Push[] {
  const reaches = [new BoxReach(maze, "push"), new BoxReach(maze, "pull")];
  const walker = new Walker(maze);
  const pushes: Push[] = [];
  const undonePulls: Push[] = [];
  const moves = [meeting, ...movesTo(positions, meeting.parent), ...movesTo(positions, meeting.met)];
  for (const { parent, from, stance } of moves) {
    const pulled = positions.get(parent, Field.Pulled);
    const reach = reaches[pulled];
    const blocked = blockedBy(maze, positions.load(parent));
    walker.flood(blocked, positions.player(parent) % UNPUSHED);
    const approaches = stancesAt(maze, from, (square) => walker.reached(square));
    blocked[from] = 0;
    reach.analyseFloor(blocked, [from]);
    reach.explore(blocked, approaches, stance);
    for (let at = stance; reach.previous[at] !== START; at = reach.previous[at]) {
      if (pulled) undonePulls.push(at ^ 2);
      else pushes.push(pushInto(maze, at));
    }
  }
  return [...pushes.reverse(), ...undonePulls];
}

/** The last move first. */
function movesTo(positions: Positions, position: number): Move[] {
  const moves: Move[] = [];
  for (let at = position; at !== NONE;) {
    const parent = positions.get(at, Field.Parent);
    if (parent === NONE) break;
    moves.push({ parent, from: positions.get(at, Field.From), stance: positions.get(at, Field.Stance) });
    at = parent;
  }
  return moves;
}
