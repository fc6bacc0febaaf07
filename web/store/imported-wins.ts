/** The store's sets of solutions, as wins that can be looked up by level. */
import { computed, type ReadonlySignal } from "@preact/signals";
import type { Replay } from "../../tools/replay/replay.ts";
import { type SetWin, type SolutionSet, unpackReplay } from "./solution-set.ts";
import type { Store } from "./store.ts";
import type { Win } from "./wins.ts";

export class ImportedWin implements Win {
  readonly imported = true;
  readonly assisted = false;
  readonly score: number;
  readonly counters: Win["counters"];

  constructor(
    readonly source: SetWin,
    readonly isMine: boolean,
  ) {
    this.score = source.score;
    this.counters = source.counters;
  }

  get replay(): Replay {
    return unpackReplay(this.source.replay);
  }
}

/** By rules, and then by a level's key. */
type Index = Map<string, Map<string, ImportedWin[]>>;

const indexes = new WeakMap<Store, ReadonlySignal<Index>>();

function indexOf(store: Store): Index {
  const index: Index = new Map();
  for (const id of store.idsOf("solutions")) {
    const [{ rules, wins }, isMine] = [store.read("solutions", id) as SolutionSet, !!store.read("mine", id)];
    const levels = index.get(rules) ?? new Map<string, ImportedWin[]>();
    index.set(rules, levels);
    for (const win of wins) {
      if (!levels.has(win.level)) levels.set(win.level, []);
      levels.get(win.level)?.push(new ImportedWin(win, isMine));
    }
  }
  return index;
}

export function importedWins(store: Store): Index {
  const index = indexes.get(store) ?? computed(() => indexOf(store));
  indexes.set(store, index);
  return index.value;
}
