/** A whole pack's solutions for one ruleset, as a TWS. */
import type { SolutionFormat } from "../../../game/game.ts";
import { partsOf } from "../../../game/sources.ts";
import type { ChipsPack, ChipsSolution } from "../level.ts";
import { winningSolution } from "../moves.ts";
import { levelFinder } from "./match-solutions.ts";
import { readTws, type TwsRecord, withHeaderOf, writeTws } from "./tws.ts";
import { datNumber } from "./write.ts";

export const twsFormat: SolutionFormat<ChipsPack, ChipsSolution> = {
  id: "tws",
  name: "TWS",
  about: "The solutions for one ruleset, for Tile World.",
  keepsLosers: true,
  record: winningSolution,
  write(joined, bests, { name = "", earlier, reached = [], losers = [] }) {
    const records = [...new Set([...bests.keys(), ...reached])].map((place): TwsRecord => {
      const level = joined.pack.levels[place - 1];
      const solution = bests.get(place)?.[0] ?? null;
      return { number: datNumber(level, place - 1), password: level.password, solution };
    });
    const before = earlier && readTws({ name, bytes: earlier }, []);
    const { rules } = before ?? records[0].solution!;
    const findLevel = levelFinder(partsOf(joined));
    const levels = partsOf(joined).flatMap((part) => part.pack.levels);
    const latest = new Map(before?.records.map((record) => [findLevel(record), record]));
    // A record that loses here may win another version of the level.
    const bettered = [...bests.keys()].filter((place) => !losers.includes(place));
    const replaced = new Set(bettered.map((place) => latest.get(levels[place - 1])));
    const kept = before?.records.filter((record) => !replaced.has(record)) ?? [];
    // Of two records for one level the later counts, so the new ones follow any that have another number.
    const isRenumbered = kept.some((record) => record.number !== (findLevel(record) ?? record).number);
    const all = [...kept, ...records];
    if (!isRenumbered) all.sort((one, other) => one.number - other.number);
    const written = writeTws(rules, all, before?.setName);
    return earlier ? withHeaderOf(earlier, written) : written;
  },
};
