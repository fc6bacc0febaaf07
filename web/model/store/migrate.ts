/** Turns the records of store version 1 into today's. A database, a host's storage and a progress file all come here. */
import * as v from "valibot";
import { COMMANDS, readKeys } from "../commands.ts";
import { importedName } from "../imports.ts";
import { digest } from "../pack.ts";
import { contentName, notationOf, type Origin, recordAttempt, type StoredRecording } from "../recording.ts";
import { kindFor } from "../recordings.ts";
import { changedParts } from "../settings.ts";
import {
  CHOSEN_START,
  COUNT,
  type Entry,
  INTEGER,
  merge,
  PACKED_REPLAY,
  RECORD,
  RESULT,
  type StoreRecord,
} from "./records.ts";

export interface Migration {
  added: [key: string, StoreRecord][];
  /** The old records that `added` takes the place of. A damaged one is not among them, and is left where it is. */
  replaced: Entry[];
}

const RUNS = v.pipe(
  v.array(COUNT),
  v.check((runs) => runs.length % 2 === 0),
);
const REPLAY = v.object({ seed: INTEGER, options: INTEGER, runs: RUNS });
const ATTEMPT = v.object({
  replay: REPLAY,
  assisted: v.boolean(),
  borrowed: v.optional(v.boolean()),
  history: v.optional(REPLAY),
  chosenStart: CHOSEN_START,
  score: v.optional(INTEGER, 0),
  counters: v.optional(RESULT.counters, []),
});
const WIN = v.object({ ...ATTEMPT.entries, ...RESULT });
const UNDER_WAY = v.object({ ...ATTEMPT.entries, earlier: v.optional(v.array(ATTEMPT), []) });
const SNAPSHOT = v.object({ ...ATTEMPT.entries, name: v.string(), saved: COUNT });
const SHORTENED = v.object({ moves: v.string(), proven: v.boolean() });
const SET_WIN = v.object({ ...RESULT, level: v.string(), stored: v.string(), replay: PACKED_REPLAY });
const SET = v.object({ name: v.string(), rules: v.string(), wins: v.array(SET_WIN) });

/** Version 0.1 wrote all settings as one record, in which these values were not the player's choice. */
const FIRST_DEFAULTS = {
  volume: 60,
  muted: false,
  speed: 1,
  stepMode: false,
  overview: false,
  deadlockWarning: false,
  touchPad: "auto",
  // Every command that it had still has the same usual keys.
  keys: readKeys(COMMANDS, {}),
};
const GAME_SETTINGS = /^setting\/(deadlockWarning|msPace|cellToCell|playOverlay|replayOverlay)$/;
const OLD_SETTINGS = /^(settings\/|unlockAll\/|setting\/(overview|autoOverview)$)/;

function recordingOf(origin: Origin, old: v.InferOutput<typeof ATTEMPT>, saved: number): StoredRecording {
  const help = old.borrowed ? "borrowed" : old.assisted ? "assisted" : "none";
  return recordAttempt(origin, { ...old, help }, old, saved);
}

/** Gives the new keys and values for one old record, or nothing if it is not of an old kind. Throws if it is damaged. */
function recordingsIn(key: string, { time, value }: StoreRecord): [string, unknown][] | undefined {
  const [kind, level, rules, last] = key.split("/");
  // Names come from the content, so migrating the same record again adds nothing.
  const entry = (
    recording: StoredRecording,
    name = contentName(recording) + (last ?? ""),
  ): [string, unknown] => [`${kindFor(recording)}/${level}/${rules}/${name}`, recording];
  if (!["best", "goal", "attempt", "snapshot", "shortened", "solutions"].includes(kind)) return undefined;
  if (value === null) return [];
  switch (kind) {
    case "attempt": {
      const { earlier, ...old } = v.parse(UNDER_WAY, value);
      const setAside = earlier.map((one, index) =>
        recordingOf("snapshot", one, Math.max(0, time - 1 - index)),
      );
      const isBegun = (old.history ?? old.replay).runs.length > 0 || old.chosenStart;
      return [...(isBegun ? [recordingOf("autosave", old, time)] : []), ...setAside].map((recording) =>
        entry(
          { ...recording, slot: last },
          `${contentName(recording)}-${digest(key + recording.history?.packed)}`,
        ),
      );
    }
    case "snapshot": {
      const { name, saved, ...old } = v.parse(SNAPSHOT, value);
      return [entry({ ...recordingOf("snapshot", old, saved), name }, `snapshot-${last}`)];
    }
    case "shortened": {
      const { moves, proven } = v.parse(SHORTENED, value);
      const notation = notationOf({ title: "", notes: "", data: new TextEncoder().encode(moves) });
      const provenFor = proven ? last : undefined;
      return [
        entry({
          origin: "optimised",
          help: "borrowed",
          moves: notation,
          provenFor,
          saved: time,
          score: 0,
          counters: [],
        }),
      ];
    }
    case "solutions": {
      const set = v.parse(SET, value);
      const file = level;
      const wins = set.wins.map(
        ({ level: levelKey, stored, replay: moves, score, counters }): [string, StoredRecording] => [
          `win/${levelKey}/${set.rules}/${importedName(file, stored)}`,
          { origin: "imported", help: "none", moves, file, saved: time, score, counters },
        ],
      );
      return [[`file/${file}`, { name: set.name, rules: set.rules, count: wins.length }], ...wins];
    }
    default: {
      const win = recordingOf("played", v.parse(WIN, value), time);
      return [entry(win, contentName(win))];
    }
  }
}

function settingsIn(old: Map<string, StoreRecord>): Migration["added"] {
  const whole = old.get("settings/");
  const seen = old.get("settings/seen");
  const parts = new Map([...old].filter(([key]) => !key.startsWith("settings/")));
  if (whole?.value && whole.time > (seen?.time ?? -1)) {
    for (const [name, value] of changedParts(seen?.value ?? FIRST_DEFAULTS, whole.value))
      if (value !== null)
        parts.set(`setting/${name}`, merge(parts.get(`setting/${name}`), { time: whole.time, value }));
  }
  const always = parts.get("setting/overview");
  const large = parts.get("setting/autoOverview");
  const wholeBoard = {
    time: Math.max(always?.time ?? 0, large?.time ?? 0),
    value: always?.value ? "always" : large?.value === false ? "never" : "large",
  };
  if (always || large) parts.set("setting/wholeBoard", wholeBoard);
  if (old.has("unlockAll/")) parts.set("setting/unlockAll", old.get("unlockAll/")!);
  return [...parts]
    .filter(([key]) => !OLD_SETTINGS.test(key))
    .map(([key, record]) => [key.replace(GAME_SETTINGS, "setting/games.$1"), record]);
}

export function migrate(entries: Entry[]): Migration {
  const { added, replaced }: Migration = { added: [], replaced: [] };
  const settings = new Map<string, StoreRecord>();
  for (const [key, stored] of entries) {
    if (/^(win|position)\//.test(key) || !v.is(RECORD, stored)) continue;
    const isSetting = OLD_SETTINGS.test(key) || GAME_SETTINGS.test(key);
    if (isSetting) settings.set(key, stored);
    try {
      const recordings = recordingsIn(key, stored);
      for (const [newKey, value] of recordings ?? []) added.push([newKey, { time: stored.time, value }]);
      if (recordings || isSetting) replaced.push([key, stored]);
    } catch {
      // The record is damaged.
    }
  }
  return { added: [...added, ...settingsIn(settings)], replaced };
}

/** Today's records of a journal or a progress file of any version, followed by whatever could not be migrated. */
export function migrated(entries: Entry[]): Entry[] {
  const { added, replaced } = migrate(entries);
  const gone = new Set(replaced.map(([key]) => key));
  return [...added, ...entries.filter(([key]) => !gone.has(key))];
}

/** A progress file of version 1 has its records in several fields. With `settings`, the record of them all is a copy. */
export function recordsOfFile(file: Record<string, unknown>): Entry[] {
  const fields = ["records", "settings", "shortened", "solutions", "snapshots"];
  const entries = fields.flatMap((field) => Object.entries(Object(file[field])));
  return migrated(entries.filter(([key]) => !(file.settings && key === "settings/")));
}
