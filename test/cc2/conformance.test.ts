import { expect, it } from "vitest";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { readC2m } from "../../tools/games/cc2/formats/c2m.ts";
import { encodeCc2Level } from "../../tools/games/cc2/level-data.ts";
import { cc2Moves, cc2Solution } from "../../tools/games/cc2/moves.ts";
import { toCc2Replay } from "../../tools/games/cc2/recording.ts";
import { playReplay, replayUpTo } from "../../tools/replay/replay.ts";
import { quickestEngine } from "../../vm/engines/quickest.ts";
import { Machine } from "../../vm/machine.ts";
import { describeCorpus, TRACE_EVERY } from "../corpus.ts";
import { solutionsOf, verify } from "../harness.ts";
import { sameOnEveryEngine } from "../program.ts";
import { corpusLevels } from "./sample-files.ts";
import { firstDifference } from "./traces.ts";

describeCorpus("the replays of CC2LP1", () => {
  const entries = corpusLevels().map((entry, index) => ({ ...entry, place: index + 1 }));
  const levels = entries.map((entry) => encodeCc2Level(readC2m(entry, [])));
  const cartridge = { ...builtInCartridge("cc2"), levels };
  const machine = new Machine(cartridge, { engine: quickestEngine });
  const sample = entries.filter(({ place }) => place % TRACE_EVERY === 0);
  const replayOf = (place) => solutionsOf(cartridge, place)[0].replay;

  function result(place, solution) {
    const { outcome, time } = verify(machine, place, solution);
    return { outcome, subtick: time, ...cc2Moves.counts(machine) };
  }
  const recorded = ({ outcome, subtick, seconds, bonus }) => ({ outcome, subtick, seconds, bonus });

  it("all win on the recorded sub-tick, with the recorded seconds and bonus", () => {
    expect(entries).toHaveLength(140);
    expect(entries.map(({ place }) => result(place, solutionsOf(cartridge, place)[0]))).toEqual(
      entries.map(recorded),
    );
  });

  it("agree with NotCC's traces after every sub-tick, in a sample", () => {
    expect(sample).not.toEqual([]);
    expect(sample.map(({ place, trace }) => firstDifference(machine, place, trace)).filter(Boolean)).toEqual(
      [],
    );
  }, 600_000);

  it("win alike when recorded again from the machine, in a sample", () => {
    const again = (place) => cc2Solution(toCc2Replay(machine, place, replayOf(place)));
    expect(sample.map(({ place }) => result(place, again(place)))).toEqual(sample.map(recorded));
  });

  it("leave the same RAM on every engine, in a sample", () => {
    for (const place of [40, 80]) {
      const start = replayUpTo(replayOf(place), 300);
      expect(sameOnEveryEngine(cartridge, (each) => playReplay(each, place, start))).toBeNull();
    }
  });
});
