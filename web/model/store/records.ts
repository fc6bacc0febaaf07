/** What the store keeps: each kind of record, how to check one, and how two with the same key merge. docs/storage.md lists them. */
import * as v from "valibot";
import { HELP_ORDER } from "../../../tools/replay/session.ts";
import type { ImportedFile } from "../imports.ts";
import { ORIGINS, type StoredRecording } from "../recording.ts";

export const STORE_VERSION = 2;
export const MAX_RUN_LENGTH = 100;

export interface Place {
  pack: string;
  rules: string;
  level: number;
}

export interface RunStep extends Place {
  title: string;
  /** The level has been reached in this run, by playing or by its password. */
  unlocked: boolean;
  won: boolean;
}

export interface Values {
  /** Recordings are of two kinds, so that an autosave does not make every view of the wins draw again. */
  win: StoredRecording;
  position: StoredRecording;
  /** A file of solutions, and whether they are the player's own. The two records share an id. */
  file: ImportedFile;
  mine: boolean;
  /** The password of each level that is open. */
  password: string;
  /** The title of each added pack. */
  pack: string;
  /** Where the player last was in each pack. */
  place: Place;
  /** The site has one run, and so has each single-file game. */
  run: RunStep[];
  /** One part of the settings. */
  setting: unknown;
  /** A game's tileset. tileset.ts reads the rest, which depends on the version. */
  tileset: { version: number; name: string };
}

export type Kind = keyof Values;

/** The value null marks a removal, which must outlast the older copies of what was removed. */
export interface StoreRecord<Value = unknown> {
  /** The time of writing, in milliseconds since 1970. */
  time: number;
  value: Value | null;
}

/** A key is a kind, a slash and an id. What is stored under it has not been checked yet. */
export type Entry = [key: string, stored: unknown];

export const INTEGER = v.pipe(v.number(), v.integer());
export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const RESULT = { score: INTEGER, counters: v.array(v.object({ label: v.string(), value: INTEGER })) };
export const PACKED_REPLAY = v.object({ seed: INTEGER, options: INTEGER, packed: v.string() });
export const CHOSEN_START = v.optional(v.object({ options: INTEGER, seed: v.optional(INTEGER) }));
const TEXT = v.optional(v.string());
const RECORDING = v.object({
  ...RESULT,
  origin: v.picklist(ORIGINS),
  help: v.picklist(HELP_ORDER),
  moves: v.union([v.object({ title: v.string(), notes: v.string(), data: v.string() }), PACKED_REPLAY]),
  history: v.optional(PACKED_REPLAY),
  chosenStart: CHOSEN_START,
  saved: COUNT,
  name: TEXT,
  slot: TEXT,
  file: TEXT,
  provenFor: TEXT,
  results: v.optional(v.record(v.string(), v.nullable(v.object(RESULT)))),
});
const PLACE = { pack: v.string(), rules: v.string(), level: v.pipe(COUNT, v.minValue(1)) };
const RUN_STEP = v.object({ ...PLACE, title: v.string(), unlocked: v.boolean(), won: v.boolean() });

const VALUES: { [Name in Kind]: v.GenericSchema<Values[Name]> } = {
  win: RECORDING,
  position: RECORDING,
  file: v.object({
    name: v.string(),
    rules: v.string(),
    count: COUNT,
    reached: v.optional(v.array(v.string())),
  }),
  mine: v.boolean(),
  password: v.string(),
  pack: v.string(),
  place: v.object(PLACE),
  run: v.pipe(v.array(RUN_STEP), v.maxLength(MAX_RUN_LENGTH)),
  setting: v.unknown(),
  tileset: v.object({ version: COUNT, name: v.string() }),
};
export const KINDS = Object.keys(VALUES) as Kind[];
export const RECORD = v.object({ time: COUNT, value: v.unknown() });

export function splitKey(key: string): [kind: Kind, id: string] {
  const slash = key.indexOf("/");
  const kind = slash < 0 ? key : key.slice(0, slash);
  return [kind as Kind, key.slice(kind.length + 1)];
}

export function isRecordingKind(kind: Kind): boolean {
  return kind === "win" || kind === "position";
}

/** The result is undefined for a damaged record, or one of an unknown kind. */
export function readRecord(key: string, stored: unknown): StoreRecord | undefined {
  const [kind] = splitKey(key);
  if (!KINDS.includes(kind) || !v.is(RECORD, stored)) return undefined;
  return stored.value === null || v.is(VALUES[kind], stored.value) ? stored : undefined;
}

/**
 * The newer record stays, so merging gives the same result in any order. A removal has the time of the record that it
 * removes, and so spares whatever another tab has written since.
 */
export function merge(kept: StoreRecord | undefined, offered: StoreRecord): StoreRecord {
  const isRemoval = offered.time === kept?.time && offered.value === null && kept.value !== null;
  return !kept || offered.time > kept.time || isRemoval ? offered : kept;
}

/** Gives a name that no other tab or browser will choose. */
export function randomName(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
