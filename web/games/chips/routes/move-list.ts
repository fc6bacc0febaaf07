/** A route as the rows of the move list: one for each second of the clock. */
import { dequal } from "dequal/lite";
import { TICKS_PER_SECOND } from "../../../../roms/chips/layout.ts";
import { STEP_TICKS, wordsOf } from "../../../../tools/games/chips/routes/notation.ts";
import type { MadeMove, MadeRoute } from "../../../../tools/games/chips/routes/playing.ts";
import { Key } from "../../../../vm/registers.ts";

/** A boost is a move that the next one follows in under four ticks. In a slide Chip moves with no key. */
export type EntryKind = "step" | "boost" | "refused" | "click" | "wait" | "slide";

export interface Entry {
  kind: EntryKind;
  /** As the route's text has it. */
  text: string;
  tick: number;
  ticks: number;
  keys: number;
}

export interface Row {
  /** Whole seconds played. */
  second: number;
  entries: Entry[];
}

function kindOf({ keys, from, to }: MadeMove, ticks: number): EntryKind {
  if (keys === Key.Click) return "click";
  if (dequal(from, to)) return "refused";
  return ticks < STEP_TICKS ? "boost" : "step";
}

/** A row that `earlier` has too stays the same object, so that it is not drawn again. */
export function rowsOf({ moves, rules }: MadeRoute, earlier: Row[] = []): Row[] {
  const rows: Row[] = [];
  let next = 0;
  for (const { text, tick, ticks, move } of wordsOf(moves, rules, false)) {
    const second = Math.floor(tick / TICKS_PER_SECOND);
    if (rows.at(-1)?.second !== second) rows.push({ second, entries: [] });
    const isCarried = next > 0 && !dequal(moves[next - 1].to, moves[next].from);
    const kind = move === undefined ? (isCarried ? "slide" : "wait") : kindOf(moves[next++], ticks);
    rows.at(-1)!.entries.push({ kind, text, tick, ticks, keys: move === undefined ? 0 : moves[move].keys });
  }
  return rows.map((row, index) => (dequal(row, earlier[index]) ? earlier[index] : row));
}

/** What an edit did. All are ticks of the new route. */
export interface Change {
  /** The edited moves lie from here up to `editEnd`. */
  editStart: number;
  editEnd: number;
  /** From this move on, none leaves Chip on the cell that it did before the edit. */
  departure?: number;
}

/** `typed` has the tick and keys of each move of the new route, and `made` those that were reached. */
export function changeBetween(
  old: MadeMove[],
  typed: { tick: number; keys: number }[],
  made: MadeMove[],
): Change {
  const gap = (moves: { tick: number }[], index: number): number =>
    moves[index].tick - (moves[index - 1]?.tick ?? 0);
  const isSame = (at: number, oldAt: number): boolean => typed[at].keys === old[oldAt].keys;
  const shorter = Math.min(old.length, typed.length);
  let start = 0;
  while (start < shorter && isSame(start, start) && gap(typed, start) === gap(old, start)) start++;
  let kept = 0;
  while (kept < shorter - start && isSame(typed.length - 1 - kept, old.length - 1 - kept)) kept++;
  const byTick = new Map(made.map((move) => [move.tick, move]));
  const rest = typed.slice(typed.length - kept);
  const lastAlike = rest.findLastIndex(({ tick }, index) =>
    dequal(byTick.get(tick)?.to, old[old.length - kept + index].to),
  );
  return {
    editStart: typed[start]?.tick ?? Infinity,
    editEnd: rest[0]?.tick ?? Infinity,
    departure: rest[lastAlike + 1]?.tick,
  };
}
