/**
 * The moves of a route as text, in two notations. docs/routes.md describes them.
 *
 *     readMoves("r-l-l-", "ms");  // SuperCC's: each character is a unit of time
 *     readMoves("R 2L", "ms");    // steps, each made as soon as Chip can take it
 */
import { TICKS_PER_SECOND } from "../../../../roms/chips/layout.ts";
import { Key, SCREEN_TILES } from "../../../../vm/registers.ts";
import { InputError } from "../../../io/problem.ts";
import { quoted } from "../../../io/wording.ts";
import type { ChipsRules } from "../level.ts";

export interface RouteMove {
  /** Counts from the route's start. Steps have the tick that they would have at a walking pace. */
  tick: number;
  /** Arrow keys, or `Key.Click`. */
  keys: number;
  /** A click's cell in the view, in reading order. */
  viewCell?: number;
}

export interface RouteMoves {
  /** False for steps, whose ticks only playing can tell. */
  isTimed: boolean;
  moves: RouteMove[];
}

/** One entry of a move list: a move or a wait, perhaps several times over. */
export interface RouteWord {
  text: string;
  tick: number;
  ticks: number;
  /** The index of its first move. A wait has none. */
  move?: number;
}

export const STEP_TICKS = 4;
/** Twelve hours, as for any replay. */
export const MAX_ROUTE_TICKS = 12 * 3600 * TICKS_PER_SECOND;

const { Up, Left, Down, Right } = Key;
const KEYS = [Up, Left, Down, Right, Up | Left, Down | Left, Up | Right, Down | Right, 0];
/** Both are in the order of `KEYS`. A capital lasts a whole step, and a small letter one unit. */
const SMALL = "uldr↖↙↗↘-";
const CAPITALS = "ULDR⇖⇙⇗⇘_";
const VIEW_CELLS = SCREEN_TILES * SCREEN_TILES;
/** The codes of a click on the view's first cell. Those of the other cells count down from them. */
const SMALL_CLICK = 0xff;
const CAPITAL_CLICK = SMALL_CLICK + VIEW_CELLS;
const WORD = /(\d*)([^]|$)/gu;
const SEPARATOR = /[\s,;.]/;

/** The ticks that one character of SuperCC's text lasts. */
export function unitOf(rules: ChipsRules): number {
  return rules === "ms" ? 2 : 1;
}

/** The keys that the rules heed: one of each axis, and under MS only one of those. */
export function heededKeys(keys: number, rules: ChipsRules): number {
  const vertical = keys & Up || keys & Down;
  const horizontal = keys & Left || keys & Right;
  return rules === "ms" ? vertical || horizontal : vertical | horizontal;
}

/** Whether text has only directions and counts, written as people write them and SuperCC does not. */
export function isSteps(text: string): boolean {
  if (/[-_\u00af-\u0150]/.test(text)) return false;
  if (!/[uldr]/.test(text)) return true;
  return !/[ULDR]/.test(text) && /\d|[uldr][ \t,;]+[uldr]/.test(text);
}

function readSign(sign: string): (Omit<RouteMove, "tick"> & { isCapital: boolean }) | undefined {
  const letter = (SMALL + CAPITALS).indexOf(sign);
  if (letter >= 0) return { keys: KEYS[letter % KEYS.length], isCapital: letter >= KEYS.length };
  const below = CAPITAL_CLICK - sign.charCodeAt(0);
  if (below < 0 || below >= 2 * VIEW_CELLS) return undefined;
  return { keys: Key.Click, viewCell: below % VIEW_CELLS, isCapital: below < VIEW_CELLS };
}

/** Throws InputError, with the line and column, for text that is no route. */
export function readMoves(text: string, rules: ChipsRules, isTimed: boolean = !isSteps(text)): RouteMoves {
  const moves: RouteMove[] = [];
  let tick = 0;
  for (const { 1: digits, 2: sign, index } of text.matchAll(WORD)) {
    const fail = (message: string, offset: number = index): never => {
      const lines = text.slice(0, offset).split("\n");
      throw new InputError({ line: lines.length, column: lines.at(-1)!.length + 1, message });
    };
    if (sign === "" || SEPARATOR.test(sign)) {
      if (digits) fail(`the count ${quoted(digits)} needs its move right after it, as in 2L`);
      continue;
    }
    const notAMove = `${quoted(sign)} is no move; a route has U, L, D and R, counts as in 2L, and - for a wait`;
    const read = readSign(sign);
    // "3×R" is a count, although SuperCC has a click for that sign.
    const isBesideCount = digits !== "" || /\d/.test(text[index + 1] ?? "");
    if (!read || (read.keys === Key.Click && isBesideCount)) return fail(notAMove, index + digits.length);
    const { keys, viewCell, isCapital } = read;
    if (keys === Key.Click && rules !== "ms") fail(`${quoted(sign)} is a click, and Lynx has no mouse`);
    const count = digits ? Number(digits) : 1;
    if (count === 0) fail("a count must be 1 or more");
    const ticks = isCapital || !isTimed ? STEP_TICKS : unitOf(rules);
    if (tick + count * ticks > MAX_ROUTE_TICKS) fail("the route is longer than 12 hours");
    for (let left = count; left > 0; left--, tick += ticks) {
      if (keys === Key.Click) moves.push({ tick, keys, viewCell });
      else if (keys) moves.push({ tick, keys: heededKeys(keys, rules) });
    }
  }
  return { isTimed, moves };
}

function signOf({ keys, viewCell = 0 }: RouteMove, isCapital: boolean): string {
  if (keys === Key.Click) return String.fromCharCode((isCapital ? CAPITAL_CLICK : SMALL_CLICK) - viewCell);
  return (isCapital ? CAPITALS : SMALL)[KEYS.indexOf(keys)];
}

/** As in SuperCC's file. Each move must start a unit of its own. */
export function writeMoves(moves: RouteMove[], rules: ChipsRules): string {
  let text = "";
  for (const move of moves) text += "-".repeat(move.tick / unitOf(rules) - text.length) + signOf(move, false);
  return text;
}

/** The same moves for people to read: whole steps as capitals, and counts for what is repeated. */
export function wordsOf(moves: RouteMove[], rules: ChipsRules, isJoined: boolean = true): RouteWord[] {
  const unit = unitOf(rules);
  const words: RouteWord[] = [];
  const times = (count: number, sign: string): string => (count > 1 ? `${count}${sign}` : sign);
  function wait(tick: number, end: number): void {
    const steps = Math.floor((end - tick) / STEP_TICKS);
    const rest = "-".repeat(((end - tick) % STEP_TICKS) / unit);
    if (end > tick)
      words.push({ text: (steps > 0 ? times(steps, "_") : "") + rest, tick, ticks: end - tick });
  }
  const lengthOf = (index: number): number => (moves[index + 1]?.tick ?? Infinity) - moves[index].tick;
  let end = 0;
  for (let index = 0, count = 1; index < moves.length; index += count) {
    const move = moves[index];
    const { tick, keys } = move;
    wait(end, tick);
    const isRepeatedBy = (next: number): boolean =>
      lengthOf(next - 1) === STEP_TICKS && moves[next].keys === keys && lengthOf(next) >= STEP_TICKS;
    for (count = 1; isJoined && keys !== Key.Click && isRepeatedBy(index + count);) count++;
    const ticks = Math.min(lengthOf(index), STEP_TICKS) * count;
    const text =
      ticks < STEP_TICKS
        ? signOf(move, false) + "-".repeat(ticks / unit - 1)
        : times(count, signOf(move, true));
    words.push({ text, tick, ticks, move: index });
    end = tick + ticks;
  }
  return words;
}
