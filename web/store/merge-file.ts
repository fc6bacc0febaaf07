/** The records of a progress file, and how they merge into a store without removing anything. */
import { batch } from "@preact/signals";
import { dequal } from "dequal";
import {
  holdsBest,
  type Kind,
  KINDS,
  kindOf,
  readRecord,
  type RunStep,
  type StoreRecord,
} from "./records.ts";
import { joinRuns } from "./run.ts";
import { changedParts } from "./setting-parts.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";
import type { Store } from "./store.ts";

export interface FileRecords {
  records: Record<string, unknown>;
  /** The parts of the settings. Release 0.1 knows only the whole, in `records`. */
  settings?: Record<string, unknown>;
  /** Release 0.1 would call these damaged if they were in `records`. */
  shortened?: Record<string, unknown>;
  /** Likewise: the sets of solutions, and whose they are. */
  solutions?: Record<string, unknown>;
  snapshots?: Record<string, unknown>;
}

export interface Merged {
  wins: number;
  /** The sets of solutions that are new, or have another owner now. */
  sets: number;
  /** The snapshots that the store lacked. */
  snapshots: number;
  damaged: string[];
  /** The file's runs and attempts that would replace different ones in the store. The player decides. */
  conflicts: [key: string, value: unknown][];
}

/** So many records are merged at a time, and the page answers in between. */
const BATCH = 100;
const NOT_IN_RECORDS = [
  "pack",
  "setting",
  "settings",
  "shortened",
  "snapshot",
  "tileset",
  "solutions",
  "mine",
];

export function recordsToFile(store: Store): FileRecords {
  // Importing offers a level's best to every goal, so a copy of it need not travel.
  const isCopy = (key: string, record: StoreRecord): boolean =>
    kindOf(key) === "goal" && dequal(record, store.record(`best/${key.split("/").slice(1, 3).join("/")}`));
  const records = store
    .all(...KINDS.filter((kind) => !NOT_IN_RECORDS.includes(kind)))
    .filter(([key, record]) => !isCopy(key, record));
  const parts = store.all("setting");
  const time = parts[parts.length - 1]?.[1].time;
  if (time !== undefined) records.push(["settings/", { time, value: store.settings.value }]);
  return {
    records: Object.fromEntries(records),
    settings: Object.fromEntries(parts),
    shortened: Object.fromEntries(store.all("shortened")),
    solutions: Object.fromEntries(store.all("solutions", "mine")),
    snapshots: Object.fromEntries(store.all("snapshot")),
  };
}

/** A conflict's value, or any other that must replace the store's whatever its age. */
export function overwrite(store: Store, key: string, value: unknown): Promise<void> {
  return store.write(kindOf(key) as Kind, key.slice(key.indexOf("/") + 1), value);
}

export async function mergeRecords(
  store: Store,
  { records, settings, shortened, solutions, snapshots }: FileRecords,
  onProgress?: (done: number, total: number) => void,
): Promise<Merged> {
  const merged: Omit<Merged, "wins" | "sets"> = { snapshots: 0, damaged: [], conflicts: [] };
  const [improved, sets] = [new Set<string>(), new Set<string>()];
  async function take(key: string, { time, value }: StoreRecord): Promise<unknown> {
    const [kind, own] = [kindOf(key), store.record(key)];
    if (kind === "settings") {
      // The whole does not say what was chosen, so only what is not a default counts.
      const parts = settings || key !== "settings/" ? [] : changedParts(DEFAULT_SETTINGS, value as Settings);
      return Promise.all(parts.map(([name, part]) => store.offer(`setting/${name}`, { time, value: part })));
    }
    if (kind === "mine") {
      const isTaken = await store.offer(key, { time, value });
      return isTaken && value !== (own?.value ?? false) && sets.add(key.slice(kind.length));
    }
    if (kind === "solutions") {
      if (own?.value) return;
      sets.add(key.slice(kind.length));
      // A set that was removed comes back, as a pack does. Whose it is goes by the newer answer.
      return store.offer(key, { time: Math.max(time, (own?.time ?? 0) + 1), value });
    }
    if (dequal(own?.value, value)) return;
    if (kind === "snapshot" && !own?.value) {
      merged.snapshots++;
      // The file is how a player gets back one that was deleted.
      if (own) return overwrite(store, key, value);
    }
    if (kind === "run" && own?.value) {
      const joined = joinRuns(own.value as RunStep[], value as RunStep[]);
      return joined
        ? dequal(joined, own.value) || overwrite(store, key, joined)
        : merged.conflicts.push([key, value]);
    }
    if (kind === "attempt" && own?.value && time > own.time) return merged.conflicts.push([key, value]);
    return (
      (await store.offer(key, { time, value })) &&
      holdsBest(key) &&
      improved.add(key.split("/").slice(1, 3).join())
    );
  }
  function takeIfWhole([key, stored]: [string, unknown]): unknown {
    const record = readRecord(key, stored);
    return record && record.value !== null && kindOf(key) !== "pack"
      ? take(key, record)
      : merged.damaged.push(key);
  }
  const entries = Object.entries({ ...records, ...settings, ...shortened, ...solutions, ...snapshots });
  for (let done = 0; done < entries.length; done += BATCH) {
    onProgress?.(done, entries.length);
    await Promise.all(batch(() => entries.slice(done, done + BATCH).map(takeIfWhole)));
  }
  return { ...merged, wins: improved.size, sets: sets.size };
}
