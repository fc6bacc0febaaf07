import { expect, it } from "vitest";
import { chipsSolution, toChipsSolution } from "../../tools/games/chips/moves.ts";
import { playReplay } from "../../tools/replay/replay.ts";
import { quickestEngine } from "../../vm/engines/quickest.ts";
import { Machine } from "../../vm/machine.ts";
import { corpusFile, describeCorpus, TRACE_EVERY, traceEvery } from "../corpus.ts";
import { cartridgeOf, solutionsOf, verify } from "../harness.ts";
import { sameOnEveryEngine } from "../program.ts";
import { firstDifference } from "./traces.ts";

const SETS = ["CCLP1-ms", "CCLP2-ms", "CCLP3-ms", "CCLP1-lynx", "CCLXP2-lynx", "CCLP3-lynx"];
const LEVELS_IN_SET = 149;

it.each(["0", "-1", "2.5", "ten", "", "141"])("TILECART_TRACE_EVERY=%j is an error", (text) => {
  expect(() => traceEvery(text)).toThrow("a whole number from 1 to 140");
});

describeCorpus("the public solutions", () => {
  const cartridges = new Map();
  function open(set) {
    const files = [`${set.split("-")[0]}.dat`, `${set}.tws`].map((name) => corpusFile(`chips/${name}`));
    if (!cartridges.has(set)) cartridges.set(set, cartridgeOf(files));
    return cartridges.get(set);
  }

  it.each(SETS)("of %s all win in their recorded time", (set) => {
    const machine = new Machine(open(set), { engine: quickestEngine });
    const verdicts = open(set).levels.flatMap((_, index) =>
      solutionsOf(open(set), index + 1).map((solution) => verify(machine, index + 1, solution)),
    );
    expect(verdicts.filter(({ outcome, time, recorded }) => outcome !== "won" || time !== recorded)).toEqual(
      [],
    );
    expect(verdicts).toHaveLength(LEVELS_IN_SET);
  });

  it.each(SETS)(
    "of %s agree with Tile World's traces after every tick, in a sample",
    (set) => {
      const machine = new Machine(open(set));
      const levels = open(set)
        .levels.map((_, index) => index + 1)
        .filter((level) => level % TRACE_EVERY === 0);
      expect(levels).not.toEqual([]);
      expect(levels.map((level) => firstDifference(machine, `traces/${set}`, level)).filter(Boolean)).toEqual(
        [],
      );
    },
    600_000,
  );

  it.each(SETS)("of %s leave the same RAM on every engine, in a sample", (set) => {
    const replays = open(set).levels.map((_, index) => ({
      level: index + 1,
      ...solutionsOf(open(set), index + 1)[0],
    }));
    for (const { level, replay } of replays.filter(({ recorded }) => recorded < 400).slice(0, 4)) {
      expect(sameOnEveryEngine(open(set), (machine) => playReplay(machine, level, replay))).toBeNull();
    }
  });

  it.each(["CCLP1-ms", "CCLP1-lynx"])("of %s still win when recorded again from the machine", (set) => {
    const machine = new Machine(open(set));
    for (const level of [2, 31, 66, 90, 137]) {
      const [original] = solutionsOf(open(set), level);
      const again = chipsSolution(toChipsSolution(machine, level, original.replay));
      expect(verify(machine, level, again)).toMatchObject({
        outcome: "won",
        time: original.recorded,
        recorded: original.recorded,
      });
    }
  });
});
