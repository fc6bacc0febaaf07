/**
 * What the store keeps: each kind of record, how to check one, and how two with the same key merge.
 * Merging gives the same result in any order, so tabs and imported files cannot erase each other's work.
 */
import * as v from "valibot";
import { replayLength } from "../../tools/replay/replay.ts";
import type { Attempt, EarlierAttempt } from "../../tools/replay/session.ts";
import { readSettings, type Settings } from "./settings.ts";
import type { SetWin, SolutionSet } from "./solution-set.ts";
import { goalsUnder, isBetter, type Win } from "./wins.ts";

export const STORE_VERSION = 1;
export const MAX_RUN_LENGTH = 100;
/** This limit is over a month of play. */
const MAX_FRAMES = 200_000_000;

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

/** What an optimiser made of a win. It is never the player's own. */
export interface Shortened {
  /** In the game's notation. */
  moves: string;
  /** The count that was the goal, then the one that breaks ties. */
  rank: [number, number];
  proven: boolean;
}

/** tileset.ts reads the rest, which depends on the version. */
export interface StoredTileset {
  version: number;
  name: string;
}

/** A position that the player has saved, with the moves that lead to it. */
export interface Snapshot extends EarlierAttempt {
  name: string;
  /** When it was saved, in milliseconds since 1970. A new name does not change it. */
  saved: number;
}

export interface Values {
  /** A win and an attempt are kept for each level and rules. */
  best: Win;
  attempt: Attempt;
  /** The best win for each goal after a game's first, which `best` has. */
  goal: Win;
  /** One is kept for each level, rules and goal. */
  shortened: Shortened;
  /** Solutions that came in a file, and whether they are the player's own. The two share an id. */
  solutions: SolutionSet;
  mine: boolean;
  /** Each has a record of its own, so that tabs cannot lose each other's. */
  snapshot: Snapshot;
  /** The password that the player has learnt is kept for each level. */
  password: string;
  /** Each pack on the shelf has its title, and the place where the player last was in it. */
  pack: string;
  place: Place;
  /** The site has one run, and so has each single-file game. */
  run: RunStep[];
  /** One part of the settings. */
  setting: unknown;
  /** All settings, as release 0.1 writes them. */
  settings: Settings;
  unlockAll: boolean;
  /** A game may have one. */
  tileset: StoredTileset;
}

export type Kind = keyof Values;

/** The value null marks a removal, which must outlast the older copies of what was removed. */
export interface StoreRecord<Value = unknown> {
  /** The time of writing, in milliseconds since 1970. */
  time: number;
  value: Value | null;
}

export const INTEGER = v.pipe(v.number(), v.integer());
export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** The page reads every replay as it starts, and `v.array(COUNT)` makes that several times slower. */
const RUNS = v.custom<number[]>(
  (runs) => Array.isArray(runs) && runs.every((run) => Number.isSafeInteger(run) && run >= 0),
);
const REPLAY = v.pipe(
  v.object({ seed: INTEGER, options: INTEGER, runs: RUNS }),
  v.check((replay) => replay.runs.length % 2 === 0 && replayLength(replay) <= MAX_FRAMES),
);
const ATTEMPT = {
  replay: REPLAY,
  assisted: v.boolean(),
  borrowed: v.optional(v.boolean()),
  history: v.optional(REPLAY),
};
const COUNTER = v.object({ label: v.string(), value: INTEGER });
const PLACE = { pack: v.string(), rules: v.string(), level: v.pipe(COUNT, v.minValue(1)) };
const RUN_STEP = v.object({ ...PLACE, title: v.string(), unlocked: v.boolean(), won: v.boolean() });
const WIN = v.object({ ...ATTEMPT, score: INTEGER, counters: v.array(COUNTER) });
/** A set may have tens of thousands of wins, for which a schema is too slow as well. */
function isSetWin(win: Partial<SetWin> | null): boolean {
  const { level, stored, score, counters, replay } = win ?? {};
  return (
    [level, stored, replay?.packed].every((text) => typeof text === "string") &&
    [score, replay?.seed, replay?.options].every(Number.isInteger) &&
    Array.isArray(counters) &&
    counters.every((counter) => typeof counter?.label === "string" && Number.isInteger(counter.value))
  );
}
const SET_WINS = v.custom<SetWin[]>((wins) => Array.isArray(wins) && wins.every(isSetWin));

const VALUES: { [Name in Kind]: v.GenericSchema<Name extends "settings" ? object : Values[Name]> } = {
  best: WIN,
  goal: WIN,
  attempt: v.object({
    ...ATTEMPT,
    earlier: v.optional(v.array(v.object({ ...ATTEMPT, counters: v.array(COUNTER) }))),
    chosenStart: v.optional(v.object({ options: INTEGER, seed: v.optional(INTEGER) })),
  }),
  shortened: v.object({ moves: v.string(), rank: v.tuple([COUNT, COUNT]), proven: v.boolean() }),
  solutions: v.object({ name: v.string(), rules: v.string(), wins: SET_WINS }),
  mine: v.boolean(),
  snapshot: v.object({ ...ATTEMPT, counters: v.array(COUNTER), name: v.string(), saved: COUNT }),
  password: v.string(),
  pack: v.string(),
  place: v.object(PLACE),
  run: v.pipe(v.array(RUN_STEP), v.maxLength(MAX_RUN_LENGTH)),
  setting: v.unknown(),
  settings: v.object({}),
  unlockAll: v.boolean(),
  tileset: v.object({ version: COUNT, name: v.string() }),
};
export const KINDS = Object.keys(VALUES) as Kind[];
const RECORD = v.object({ time: COUNT, value: v.unknown() });

export function kindOf(key: string): string {
  const end = key.indexOf("/");
  return end < 0 ? key : key.slice(0, end);
}

export function holdsBest(key: string): boolean {
  return /^(best|goal)\//.test(key);
}

/** The other records that a win offered as `key` competes for. */
export function goalKeys(key: string): string[] {
  const [kind, level, rules] = key.split("/");
  return kind === "best"
    ? goalsUnder(rules)
        .slice(1)
        .map(({ id }) => `goal/${level}/${rules}/${id}`)
    : [];
}

/** The result is undefined for a damaged record or one of an unknown kind. */
export function readRecord(key: string, stored: unknown): StoreRecord | undefined {
  const kind = kindOf(key) as Kind;
  if (!KINDS.includes(kind) || !v.is(RECORD, stored)) return undefined;
  const { time, value } = stored;
  if (value === null) return holdsBest(key) || kind === "shortened" ? undefined : { time, value };
  if (!v.is(VALUES[kind], value)) return undefined;
  return { time, value: kind === "settings" ? readSettings(value) : value };
}

function isShorter({ rank, proven }: Shortened, other: Shortened): boolean {
  return (rank[0] - other.rank[0] || rank[1] - other.rank[1] || +other.proven - +proven) < 0;
}

/** Of two wins or shortened solutions the better stays. Of anything else the newer stays. */
export function merge(key: string, kept: StoreRecord | undefined, offered: StoreRecord): StoreRecord {
  if (!kept) return offered;
  if (kindOf(key) === "shortened") {
    const [old, fresh] = [kept.value as Shortened, offered.value as Shortened];
    return isShorter(fresh, old) || (!isShorter(old, fresh) && offered.time < kept.time) ? offered : kept;
  }
  if (!holdsBest(key)) return offered.time > kept.time ? offered : kept;
  const [old, fresh] = [kept.value as Win, offered.value as Win];
  const [, , rules, goalId] = key.split("/");
  const goals = goalsUnder(rules);
  const goal = goals.find(({ id }) => id === goalId) ?? goals[0];
  const isFirstOfEquals = !isBetter(old, fresh, goal) && offered.time < kept.time;
  return isBetter(fresh, old, goal) || isFirstOfEquals ? offered : kept;
}
