import { expect, it } from "vitest";
import { webAssembly } from "../../vm/engines/wasm.ts";
import { Machine } from "../../vm/machine.ts";
import { corpusFile, describeCorpus } from "../corpus.ts";
import { cartridgeOf, solutionsOf, verify } from "../harness.ts";
import { firstDifference } from "./traces.ts";

function open(folder) {
  const file = (name) => corpusFile(`chips/odd/${folder}/${name}`);
  const cartridge = cartridgeOf([file("pack.dat"), file("moves.tws")]);
  return {
    machine: new Machine(cartridge, { engine: webAssembly }),
    expected: JSON.parse(new TextDecoder().decode(file("expected.json").bytes)),
  };
}

describeCorpus("the games on odd, generated levels", () => {
  it.each([
    ["ms", 1500],
    ["lynx", 1500],
    ["minimal-ms", 8],
    ["minimal-lynx", 4],
  ])("in %s all end as in Tile World, and on the same tick", (folder, count) => {
    const { machine, expected } = open(folder);
    const differences = expected.flatMap(({ level, outcome, time }) => {
      const ours = verify(machine, level, solutionsOf(machine.cartridge, level)[0]);
      const agrees = ours.outcome === outcome && ours.time === time;
      return agrees ? [] : `level ${level}: ${ours.outcome} at ${ours.time}, not ${outcome} at ${time}`;
    });
    expect(differences).toEqual([]);
    expect(expected).toHaveLength(count);
  });

  it.each(["minimal-ms", "minimal-lynx"])("in %s agree with its traces after every tick", (folder) => {
    const { machine, expected } = open(folder);
    const differences = expected.map(({ level }) => firstDifference(machine, `odd/${folder}/traces`, level));
    expect(differences.filter(Boolean)).toEqual([]);
  });
});
