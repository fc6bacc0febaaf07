/** Targets that may be filled before their turn, as a box there would hinder none of the stages in between. */
import { BoxReach, opposite } from "../box-reach.ts";
import type { Budget } from "../budget.ts";
import { blockedBy, WALL } from "../maze.ts";
import { Regions } from "../regions.ts";
import type { SearchDirection } from "../search-direction.ts";
import type { Plan } from "./plan.ts";

/** For each square, the most stages that may be left when a box is put there for good; -1 for a plain one. */
export function earliestTurns(
  { maze, motion, origins, targets }: SearchDirection,
  plan: Plan,
  budget: Budget,
): Int32Array {
  const regions = new Regions(maze);
  const reach = new BoxReach(maze, opposite(motion));
  const turns = new Int32Array(maze.size).fill(-1);
  for (const target of targets) turns[target] = 0;
  for (let unpacked = 0; unpacked < plan.stages.length - 1; unpacked++) {
    const stage = plan.stages.length - 1 - unpacked;
    const blocked = blockedBy(maze, plan.stages[stage].boxes);
    const [added, removed] = [plan.added[stage], plan.removed[stage]];
    regions.findPlayerRegion(blocked, plan.stages[stage].player);
    const start = regions.stanceAt(added);
    if (start === WALL) break;
    const sourcesReached = (): number => {
      reach.exploreBox(blocked, start);
      budget.spend(maze.size * 8);
      return (removed === WALL ? origins : [removed]).filter((source) => reach.stepsTo(source) < Infinity)
        .length;
    };
    const sources = sourcesReached();
    const waiting = targets.filter((target) => turns[target] === unpacked);
    const open = waiting.filter(
      (target) => !blocked[target] && reach.floor.pieces[target] <= 1 && target !== maze.next[start],
    );
    for (const target of waiting) turns[target] += blocked[target];
    for (const target of open) {
      blocked[target] = 1;
      if (sourcesReached() === sources) turns[target]++;
      blocked[target] = 0;
    }
  }
  return turns.map((turn) => (turn === plan.stages.length - 1 ? 0x7fffffff : turn));
}
