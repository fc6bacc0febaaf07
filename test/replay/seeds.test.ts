/** A search must find what playing each seed from boot finds. */
import { describe, expect, it } from "vitest";
import { chipsMoves } from "../../tools/games/chips/moves.ts";
import { routeReplay } from "../../tools/games/chips/routes/route-text.ts";
import { playReplay, type Replay } from "../../tools/replay/replay.ts";
import { describeOdds } from "../../tools/replay/seed-job.ts";
import { SeedSearch } from "../../tools/replay/seeds.ts";
import { quickestEngine } from "../../vm/engines/quickest.ts";
import { Machine } from "../../vm/machine.ts";
import { corpusFile, describeCorpus } from "../corpus.ts";
import { cartridgeOf, chipText, solutionsOf, textFile } from "../harness.ts";
import { cartridgeWith, programOf } from "../program.ts";

const { generator } = chipsMoves;
const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);

function bySeed(machine: Machine, replay: Replay, isGoal: () => boolean): number[] {
  return SEEDS.filter((seed) => {
    playReplay(machine, 1, { ...replay, seed, runs: [...replay.runs, 0, 120] });
    return isGoal();
  });
}

describe.each(["ms", "lynx"])("a seed search under %s", (rules) => {
  function prepare(rows: string[], route: string) {
    const cartridge = cartridgeOf([textFile(chipText(rows))], { rules });
    const machine = new Machine(cartridge, { engine: quickestEngine });
    return { cartridge, machine, replay: routeReplay(machine, 1, route, { seed: 5, options: 0 }) };
  }
  const ROOM = ["FOPL GR .. .. .. GR .. TA", "## ## .. FOBB .. ## ## ##"];

  it("finds the seeds that win, and those that reach a cell", () => {
    const { cartridge, machine, replay } = prepare(ROOM, "7R");
    const wins = bySeed(machine, replay, () => machine.panel().outcome === "won");
    expect(wins.length).toBeGreaterThan(5);
    expect(wins.length).toBeLessThan(55);
    const search = (more: object) => new SeedSearch(cartridge, { level: 1, replay, ...more }).within(0, 60);
    expect(search({ generator })).toEqual(wins);
    expect(search({})).toEqual(wins);
    expect(search({ generator, cell: { x: 6, y: 0, frames: 9 } })).toEqual(wins);
    expect(search({ generator, cell: { x: 1, y: 0, frames: 9 } })).toEqual(SEEDS);
  });

  it("says when the seed makes no difference", () => {
    const { cartridge, replay } = prepare(["FOPL .. TA"], "2R");
    const search = new SeedSearch(cartridge, { level: 1, replay, generator });
    expect([search.doesSeedMatter, search.within(3, 2)]).toEqual([false, [3, 4]]);
  });
});

it("a seed that needs more of an array than the replay did is played in full", () => {
  const source = `
    import { io, Register, win } from "tilecart/console";
    const cells = new Uint8Array(60000);
    export function frame() {
      cells[io[Register.Seed] * 1000]++;
      if (io[Register.Seed] % 20 === 0 && cells[io[Register.Seed] * 1000] === 2) win(0);
    }`;
  const replay = { seed: 0, options: 0, runs: [0, 2] };
  expect(new SeedSearch(cartridgeWith(programOf(source)), { level: 1, replay }).within(0, 60)).toEqual([
    0, 20, 40,
  ]);
});

it("odds never round a risk away", () => {
  expect([describeOdds(1, 8), describeOdds(99_999, 100_000), describeOdds(3, 3)]).toEqual([
    "12.5%, 1 in 8",
    "99.9%",
    "100%",
  ]);
});

describeCorpus("SuperCC's searches", () => {
  it("find the same seeds first", () => {
    const cartridge = cartridgeOf([corpusFile("chips/CCLP1.dat"), corpusFile("chips/CCLP1-ms.tws")]);
    const search = (level: number, count: number): number[] =>
      new SeedSearch(cartridge, { level, replay: solutionsOf(cartridge, level)[0].replay, generator }).within(
        0,
        count,
      );
    expect(search(20, 53)).toEqual([13, 19, 32, 33, 38, 52]);
    expect(search(53, 13)).toEqual([0, 2, 6, 9, 10, 12]);
    expect(search(108, 20_000)).toHaveLength(1957);
  });
});
