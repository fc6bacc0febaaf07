/** What a play screen gets from a store. */
import type { Progress } from "../store/progress.ts";
import type { Store } from "../store/store.ts";
import type { PlayOptions, Series, SettingsProps } from "./types.ts";

export function storedOptions(
  store: Store,
  progress: Progress,
  level: number,
  slot?: string,
): SettingsProps & Partial<PlayOptions> & { series: Series } {
  return {
    settings: store.settings,
    onSettings: store.changeSettings,
    attempt: progress.attempt(level, slot),
    storedAttempt: () => progress.attempt(level, slot),
    bests: progress.bests(level),
    solutions: progress.importedBeside(level),
    series: {
      title: progress.pack.cartridge.title,
      count: progress.pack.keys.length,
      place: level,
      isSolved: (place) => !!progress.best(place),
      solvedCount: () => progress.solvedCount,
    },
    snapshots: progress.snapshots(level),
    shortened: progress.shortened(level),
  };
}
