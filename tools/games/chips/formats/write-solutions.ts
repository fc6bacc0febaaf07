/** A whole pack's solutions for one ruleset, as a TWS. */
import type { SolutionFormat } from "../../../game/game.ts";
import { partsOf } from "../../../game/sources.ts";
import { InputError } from "../../../io/problem.ts";
import type { ChipsPack, ChipsSolution } from "../level.ts";
import { winningSolution } from "../moves.ts";
import { levelFinder } from "./match-solutions.ts";
import { readTws, type TwsRecord, writeTws } from "./tws.ts";
import { datNumber } from "./write.ts";

export const twsFormat: SolutionFormat<ChipsPack, ChipsSolution> = {
  id: "tws",
  name: "TWS",
  about: "The solutions for one ruleset, for Tile World.",
  record: winningSolution,
  write({ pack }, bests, { name = "", earlier }) {
    const records = [...bests].map(([place, [solution]]): TwsRecord => {
      const level = pack.levels[place - 1];
      return { number: datNumber(level, place - 1), password: level.password, solution };
    });
    const { rules } = records[0].solution!;
    const before = earlier && readTws({ name, bytes: earlier }, []);
    if (before && before.rules !== rules) {
      const message = `not written: its solutions for the ${before.rules} rules would be lost; name another file`;
      throw new InputError({ message });
    }
    const findLevel = levelFinder(partsOf({ pack }));
    const solved = new Set([...bests.keys()].map((place) => pack.levels[place - 1]));
    const kept = before?.records.filter((record) => !solved.has(findLevel(record)!)) ?? [];
    const all = [...kept, ...records].sort((one, other) => one.number - other.number);
    return writeTws(rules, all, before?.setName);
  },
};
