/**
 * What the store keeps: each kind of record, how to check one, and how two with the same key merge.
 * Merging gives the same result in any order, so tabs and imported files cannot erase each other's work.
 */
import { type Replay, replayLength } from "../../tools/replay/replay.ts";
import { isBetter } from "../play/cards.ts";
import type { Attempt, Win } from "../play/types.ts";
import { readSettings, type Settings } from "./settings.ts";

export const STORE_VERSION = 1;
export const MAX_RUN_LENGTH = 100;
/** Over a month of play. */
const MAX_FRAMES = 200_000_000;

export interface Place {
  pack: string;
  rules: string;
  level: number;
}

export interface RunStep extends Place {
  title: string;
  /** It has been reached in this run, by playing or by its password. */
  unlocked: boolean;
  won: boolean;
}

export interface Values {
  /** By level and rules. */
  best: Win;
  attempt: Attempt;
  /** By level: the password that the player has learnt. */
  password: string;
  /** By pack: the title of one on the shelf, and where the player last was in it. */
  pack: string;
  place: Place;
  // There is one of each of these.
  run: RunStep[];
  settings: Settings;
  unlockAll: boolean;
}

export type Kind = keyof Values;

/** The value null marks a removal, which must outlast the older copies of what was removed. */
export interface StoreRecord<Value = unknown> {
  /** Milliseconds since 1970. */
  time: number;
  value: Value | null;
}

export const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;
export const isText = (value: unknown): value is string => typeof value === "string";
const isFlag = (value: unknown): value is boolean => typeof value === "boolean";

function isReplay(replay: Replay): boolean {
  const { seed, options, runs } = Object(replay) as Replay;
  const hasRuns = Array.isArray(runs) && runs.length % 2 === 0 && runs.every(isCount);
  return Number.isInteger(seed) && Number.isInteger(options) && hasRuns && replayLength(replay) <= MAX_FRAMES;
}

function isAttempt({ replay, assisted }: Attempt): boolean {
  return isReplay(replay) && isFlag(assisted);
}

function isWin(win: Win): boolean {
  const { score, counters } = win;
  const hasCounters =
    Array.isArray(counters) && counters.every((one) => isText(one?.label) && Number.isInteger(one.value));
  return isAttempt(win) && Number.isInteger(score) && hasCounters;
}

function isPlace({ pack, rules, level }: Place): boolean {
  return isText(pack) && isText(rules) && isCount(level) && level > 0;
}

function isRun(steps: RunStep[]): boolean {
  const isStep = (step: RunStep): boolean =>
    isPlace(Object(step)) && isText(step.title) && isFlag(step.unlocked) && isFlag(step.won);
  return Array.isArray(steps) && steps.length <= MAX_RUN_LENGTH && steps.every(isStep);
}

const CHECKS: { [Name in Kind]: (value: Values[Name]) => boolean } = {
  best: isWin,
  attempt: isAttempt,
  password: isText,
  pack: isText,
  place: isPlace,
  run: isRun,
  settings: (settings) => typeof settings === "object",
  unlockAll: isFlag,
};

export function kindOf(key: string): string {
  return key.split("/", 1)[0];
}

/** Gives nothing for a damaged record or one of an unknown kind. */
export function readRecord(key: string, stored: unknown): StoreRecord | undefined {
  const kind = kindOf(key) as Kind;
  const { time, value } = Object(stored) as StoreRecord;
  if (!Object.keys(CHECKS).includes(kind) || !isCount(time) || value === undefined) return undefined;
  if (value === null) return kind === "best" ? undefined : { time, value };
  if (!CHECKS[kind](value as never)) return undefined;
  return { time, value: kind === "settings" ? readSettings(value) : value };
}

/** Of two wins the better stays. Of anything else the newer stays. */
export function merge(key: string, kept: StoreRecord | undefined, offered: StoreRecord): StoreRecord {
  if (!kept) return offered;
  if (kindOf(key) !== "best") return offered.time > kept.time ? offered : kept;
  const [old, fresh] = [kept.value as Win, offered.value as Win];
  const isFirstOfEquals = !isBetter(old, fresh) && offered.time < kept.time;
  return isBetter(fresh, old) || isFirstOfEquals ? offered : kept;
}
