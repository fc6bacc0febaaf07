/** A pack's results as columns of plain values, which the table shows, sorts and exports. */
import { goalsOf } from "../../../tools/game/ranking.ts";
import { levelTitle, numberOf, type ShelfPack } from "../../model/pack.ts";
import type { Progress } from "../../model/progress.ts";
import { leadOver, type Recording, secondsOf } from "../../model/recording.ts";
import { originOf } from "../play/cards.ts";
import type { Cell } from "./spreadsheet.ts";

export interface Column {
  /** It is unique in the table. */
  name: string;
  /** In a game with several goals, the goal's name stands over the short names of its columns. */
  group?: string;
  shortName?: string;
  kind: "level" | "title" | "password" | "number" | "note";
  decimals?: number;
  value(level: number): Cell;
}

export interface Order {
  column: string;
  isDescending: boolean;
}

/** Counters are named by the ROM as it runs, so they come from a win. */
function resultColumns(
  { cartridge: { rom }, game }: ShelfPack,
  progress: Progress,
  sample?: Recording,
): Column[] {
  const { countdown, bonus } = game;
  const measures = (sample?.counters ?? [])
    .filter(({ label }) => !countdown || label === countdown || label === bonus)
    .map(({ label }) => ({
      name: label === countdown ? `${label} left` : label,
      decimals: 0,
      of(win: Recording): Cell {
        const value = win.counters.find((counter) => counter.label === label)?.value;
        // A level without a limit has a negative countdown.
        return label === countdown && Number(value) < 0 ? undefined : value;
      },
    }));
  const seconds = (win: Recording): number => Math.round(10 * secondsOf(win, game)) / 10;
  if (rom.realtime) measures.push({ name: "Seconds", decimals: 1, of: seconds });
  const goals = goalsOf(game);
  return goals.flatMap((goal, index) =>
    measures.map(({ name, decimals, of }): Column => ({
      name,
      ...(goals.length > 1 && {
        name: `${goal.name}: ${name.toLowerCase()}`,
        group: goal.name,
        shortName: name,
      }),
      kind: "number",
      decimals,
      value(level) {
        const win = progress.bests(level)[index];
        return win && of(win);
      },
    })),
  );
}

/** Only a pack with imported times has these. Sorting by the lead puts the level that is furthest behind first. */
function targetColumns({ game, keys, cartridge: { levels } }: ShelfPack, progress: Progress): Column[] {
  if (!game.scorePerSecond || !keys.some((_, index) => progress.toBeat(index + 1))) return [];
  function aim(level: number): Cell {
    const target = progress.toBeat(level);
    if (game.bonus) return target && game.points!(target, levels[level - 1]);
    const left = target?.counters.find(({ label }) => label === game.countdown)?.value;
    return Number(left) >= 0 ? left : undefined;
  }
  function lead(level: number): Cell {
    const target = progress.toBeat(level);
    const [best] = progress.bests(level);
    return target && best && leadOver(target, best, game, levels[level - 1]);
  }
  return [
    { name: "To beat", kind: "number", value: aim },
    { name: "Lead", kind: "number", decimals: game.bonus ? 0 : 2, value: lead },
  ];
}

export function columnsOf(pack: ShelfPack, progress: Progress): Column[] {
  const { levels } = pack.cartridge;
  const { points } = pack.game;
  const firstSolved = levels.findIndex((_, index) => progress.isSolved(index + 1)) + 1;
  function score(level: number): Cell {
    const [win] = progress.bests(level);
    return win && points?.(win, levels[level - 1]);
  }
  function status(level: number): Cell {
    const bests = progress.bests(level);
    if (bests.length > 0) return ["Solved", ...new Set(bests.map(originOf))].filter(Boolean).join(", ");
    return progress.isLocked(level) ? "Locked" : progress.isUnderWay(level) ? "Under way" : undefined;
  }
  const columns: (Column | false | undefined)[] = [
    { name: "Level", kind: "level", value: (level) => numberOf(pack, level) },
    { name: "Name", kind: "title", value: (level) => levelTitle(pack, level) },
    levels.some((_, index) => progress.hasPassword(index + 1)) && {
      name: "Password",
      kind: "password",
      value: (level) => (progress.isLocked(level) ? undefined : progress.password(level)),
    },
    ...resultColumns(pack, progress, firstSolved ? progress.bests(firstSolved)[0] : undefined),
    ...targetColumns(pack, progress),
    points && { name: "Score", kind: "number", value: score },
    { name: "Status", kind: "note", value: status },
  ];
  return columns.filter((column) => !!column);
}

export const compareNames = new Intl.Collator("en", { numeric: true }).compare;

/** Empty cells come last either way, and ties stay in the pack's order. */
export function sortLevels(levels: number[], column: Column, isDescending: boolean): number[] {
  const sign = isDescending ? -1 : 1;
  const compare = (a: Cell, b: Cell): number => {
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    return sign * (typeof a === "number" ? a - Number(b) : compareNames(a, String(b)));
  };
  return levels
    .map((level) => ({ level, value: column.value(level) }))
    .sort((a, b) => compare(a.value, b.value) || a.level - b.level)
    .map(({ level }) => level);
}

export function rowsOf(levels: number[], columns: Column[]): Cell[][] {
  return [
    columns.map(({ name }) => name),
    ...levels.map((level) => columns.map(({ value }) => value(level))),
  ];
}
