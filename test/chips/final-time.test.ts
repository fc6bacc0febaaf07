/** The time of a win, and the seconds that are left on the clock. */
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { CHIPS } from "../../tools/games/chips/info.ts";
import { winningSolution } from "../../tools/games/chips/moves.ts";
import { openPack } from "../../tools/packs/open.ts";
import { link } from "../../tools/packs/link.ts";
import { playReplay } from "../../tools/replay/replay.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { webAssembly } from "../../vm/engines/wasm.ts";
import { Machine } from "../../vm/machine.ts";
import { Key } from "../../vm/registers.ts";
import { corpusFile, describeCorpus } from "../corpus.ts";
import { cartridgeOf, chipText, solutionsOf, textFile, verify } from "../harness.ts";

const timeShown = (machine: Machine): number => machine.panel().counters[0].value;

/** Steps into the exit after waiting for some ticks. */
function winAfter(machine: Machine, ticks: number): [score: number, seconds: number] {
  playReplay(machine, 1, { seed: 0, options: 0, runs: [0, 3 * ticks, Key.Right, 1, 0, 60] });
  return [machine.panel().score, timeShown(machine)];
}
const level = (time: number) => textFile(chipText(["FOPL TA"], { time }));

it.each([
  [9, 15, [19, 9]],
  [9, 16, [20, 8]],
  [1, 16, [20, 0]],
  [0, 16, [20, -1]],
])(
  "under Lynx with a limit of %i, a win after waiting %i ticks has the ticks and seconds %j",
  (time, wait, end) => {
    expect(winAfter(new Machine(cartridgeOf([level(time)], { rules: "lynx" })), wait)).toEqual(end);
  },
);

it("gives the true seconds for a cartridge whose own clock stops early", () => {
  const { rom } = decodeCartridge(readFileSync("test/fixtures/cartridge-v1-lynx.cart"));
  const machine = new Machine(link(openPack([level(9)]).pack, rom));
  expect(winAfter(machine, 16)).toEqual([20, 9]);
  expect(CHIPS.finalCounters!(machine.panel(), machine.cartridge.levels[0])[0]).toEqual({
    label: "Time",
    value: 8,
  });
});

it("counts a win until Chip's copy leaves its clone machine during the ending", () => {
  const files = ["dat", "tws"].map((name) => ({
    name,
    bytes: readFileSync(`test/fixtures/formats/lynx-copy-after-win.${name}`),
  }));
  const machine = new Machine(cartridgeOf(files));
  const [solution] = solutionsOf(machine.cartridge, 1);
  expect(verify(machine, 1, solution)).toMatchObject({ outcome: "won", time: 11 });
  expect(winningSolution(machine, 1, solution.replay)?.time).toBe(11);
});

describeCorpus("the clock at a win", () => {
  it.each(["ms", "lynx"])("shows the limit less the whole seconds in all of CCLP1 under %s", (rules) => {
    const files = ["CCLP1.dat", `CCLP1-${rules}.tws`].map((name) => corpusFile(`chips/${name}`));
    const machine = new Machine(cartridgeOf(files), { engine: webAssembly });
    const shown = machine.cartridge.levels.map(({ data }, index) => {
      const [{ replay, recorded }] = solutionsOf(machine.cartridge, index + 1);
      playReplay(machine, index + 1, replay);
      const limit = data[3] | (data[4] << 8);
      expect(timeShown(machine), `level ${index + 1}`).toBe(limit ? limit - Math.floor(recorded / 20) : -1);
      return timeShown(machine);
    });
    if (rules === "lynx") expect(shown[7]).toBe(229);
  });
});
