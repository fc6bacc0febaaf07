/**
 * An edit never destroys a solution. One that it breaks is set aside, as the level that it last held on with
 * only that solution, and comes back with the first edit after which it holds again.
 */
import { dequal } from "dequal";
import type { Level } from "../game/pack.ts";
import { unlessFaulty } from "../replay/solutions.ts";
import type { LevelRunner } from "./level-runner.ts";

/** For a pack: the index of each level that has set something aside, and what. */
export type SetAside = [index: number, levels: Level[]][];

interface Revision {
  level: Level;
  aside: Level[];
  news?: "broken" | "restored";
}

/** `after` with the solutions that hold on it, from among its own and those that were set aside. */
export function reviseSolutions(
  { game, machine }: LevelRunner,
  before: Level,
  after: Level,
  aside: Level[],
): Revision {
  const { solutions, withSolutions, supersedes, replayed } = game.edit!;
  const dataOf = (level: Level): Uint8Array => game.encode(withSolutions(level, [])).data;
  if (solutions(after).length + aside.length === 0) return { level: after, aside };
  const data = dataOf(after);
  if (dequal(dataOf(before), data)) return { level: after, aside };

  const own = solutions(after).map((solution) => withSolutions(before, [solution]));
  const trials = [...own, ...aside].map((earlier, index) => {
    const [was] = solutions(earlier);
    const now = unlessFaulty(() => replayed(was, earlier, withSolutions(after, [was]), machine));
    return { earlier, was, now, isOwn: index < own.length };
  });
  const returning = trials.slice(own.length);

  let kept = trials.filter(({ isOwn, now }) => isOwn && now);
  const isBroken = kept.length < own.length;
  for (const trial of returning.filter(({ now }) => now)) {
    if (kept.some(({ now }) => supersedes(now, trial.now))) continue;
    kept = [...kept.filter(({ now }) => !supersedes(trial.now, now)), trial];
  }
  // The very same map also takes back what cannot be replayed, though never in the place of what can.
  for (const trial of returning.filter(({ now, earlier }) => !now && dequal(dataOf(earlier), data))) {
    if (kept.some(({ now }) => supersedes(now, trial.was) || supersedes(trial.was, now))) continue;
    kept.push(Object.assign(trial, { now: trial.was }));
  }

  // One that was recorded again is set aside too, as the new recording may have lost its end. Of equals the oldest stays.
  const left = trials.filter((trial) => !kept.includes(trial) || trial.now !== trial.was);
  return {
    level: withSolutions(
      after,
      kept.map(({ now }) => now),
    ),
    aside: left
      .filter((trial, index) => !left.slice(index + 1).some(({ was }) => dequal(was, trial.was)))
      .map(({ earlier }) => earlier),
    news: kept.some(({ isOwn }) => !isOwn) ? "restored" : isBroken ? "broken" : undefined,
  };
}
