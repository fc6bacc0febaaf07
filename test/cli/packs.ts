/** Small packs and solutions for the tests of what commands write. */
import { readFileSync } from "node:fs";
import { writeTws } from "../../tools/games/chips/formats/tws.ts";
import type { ChipsRules, ChipsSolution } from "../../tools/games/chips/level.ts";
import { openPack } from "../../tools/packs/open.ts";
import { writePack } from "../../tools/packs/write.ts";
import { chipText, textFile } from "../harness.ts";

export const fixture = (name: string): Buffer => readFileSync(`${import.meta.dirname}/../fixtures/${name}`);

/** A Sokoban level that is won by `steps` steps to the right and a push. */
export function hall(steps: number, title = `Hall ${steps}`): string {
  const wall = "#".repeat(steps + 5);
  return `${title}\n\n${wall}\n#@${" ".repeat(steps)}$.#\n${wall}\n\n`;
}

export const hallMoves = (steps: number): string => `${"r".repeat(steps)}R`;
export const solvedHall = (steps: number, moves = hallMoves(steps)): string =>
  `${hall(steps)}Solution\n${moves}\n\n`;

export const passwordOf = (number: number, prefix = "PAS"): string => prefix + "ABCDEFGH"[number - 1];

/** Chip text in which the exit lies `number` steps to the right. */
export function corridor(number: number, prefix?: string): string {
  const text = chipText([`FOPL ${".. ".repeat(number - 1)}TA`], { time: 100 });
  return text.replace("Test", `Corridor ${number}`).replace("TEST", passwordOf(number, prefix));
}

export function corridorsDat(numbers: number[], prefix?: string): Uint8Array {
  const { pack } = openPack(
    numbers.map((number, place) => textFile(corridor(number, prefix), `${place}.lvl`)),
  );
  return writePack(pack, "dat").files[0].bytes;
}

/** By level, how many steps' time is wasted before setting off. A negative number walks the wrong way. */
export function corridorsTws(
  delays: Record<number, number>,
  rules: ChipsRules = "ms",
  prefix?: string,
): Uint8Array {
  const records = Object.entries(delays).map(([key, delay]) => {
    const number = Number(key);
    const start = 4 * Math.max(delay, 0);
    const moves = Array.from({ length: number }, (_, step) => [start + 4 * step, delay < 0 ? 2 : 8]).flat();
    const time = start + 4 * (rules === "ms" ? number - 1 : number);
    const solution: ChipsSolution = { rules, seed: 0, stepping: 0, slide: 0, time, moves };
    return { number, password: passwordOf(number, prefix), solution };
  });
  return writeTws(rules, records);
}
