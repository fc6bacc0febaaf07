/** Two tabs may play one level, and the store has one record for it. Each keeps the other's attempt beside its own. */
import { isStartOf, playReplay } from "../../tools/replay/replay.ts";
import { type Attempt, type EarlierAttempt, historyOf } from "../../tools/replay/session.ts";
import { Machine } from "../../vm/machine.ts";
import type { PlayOptions } from "./types.ts";

const withEarlier = (attempt?: Attempt): Attempt[] => (attempt ? [attempt, ...(attempt.earlier ?? [])] : []);

/** What the `stored` record has gained since it was `seen`, the latest last. */
export function attemptsAdded(
  { cartridge, level }: PlayOptions,
  seen: Attempt | undefined,
  stored: Attempt | undefined,
): EarlierAttempt[] {
  if (stored === seen) return [];
  const isNew = (attempt: Attempt): boolean =>
    historyOf(attempt).runs.length > 0 &&
    !withEarlier(seen).some((old) => isStartOf(historyOf(attempt), historyOf(old)));
  return withEarlier(stored)
    .filter(isNew)
    .reverse()
    .map(({ replay, assisted, borrowed, history }) => {
      const machine = new Machine(cartridge);
      playReplay(machine, level, replay);
      return { replay, assisted, borrowed, history, counters: machine.panel().counters };
    });
}
