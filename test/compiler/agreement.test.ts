import fc from "fast-check";
import { expect, it } from "vitest";
import { Machine } from "../../vm/machine.ts";
import { booted, cartridgeWith, ENGINES, inJavaScript, programOf, sameOnEveryEngine } from "../program.ts";
import { programs } from "./generate.ts";

const NAMES = ["first", "second", "bytes", "signed", "words"];

it("compiles programs that mean what they do in JavaScript", () => {
  fc.assert(
    fc.property(programs({ tame: true }), (source) => {
      const expected = inJavaScript(source, "[[first], [second], bytes, signed, words]");
      const cartridge = cartridgeWith(programOf(source));
      for (const engine of Object.values(ENGINES)) {
        const machine = new Machine(cartridge, { engine });
        machine.boot(1);
        expect(NAMES.map((name) => [...machine.symbol(name)])).toEqual(expected.map((values) => [...values]));
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});

it("does so with objects, nested tables, records, and arrays as parameters", () => {
  fc.assert(
    fc.property(programs({ tame: true, records: true }), (source) => {
      const machine = booted(source);
      const expected = inJavaScript(source, "[[first], [second], bytes, signed, words, results]");
      const actual = [...NAMES, "results"].map((name) => [...machine.symbol(name)]);
      expect(actual).toEqual(expected.map((values) => [...values]));
    }),
    { seed: Number(process.env.TILECART_SEED ?? 4), numRuns: Number(process.env.TILECART_PROGRAMS ?? 60) },
  );
});

it("leaves the same RAM and the same fault on every engine", () => {
  const seen = new Set();
  fc.assert(
    fc.property(programs({ tame: false }), (source) => {
      const fault = sameOnEveryEngine(cartridgeWith(programOf(source)), (machine) => machine.boot(1));
      seen.add(fault?.split(" ")[0] ?? "none");
    }),
    { seed: 2, numRuns: 200 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(["none", "index", "division", "stack"]));
});

it("runs out of budget at the same instruction on every engine", () => {
  fc.assert(
    fc.property(programs({ tame: true }), fc.nat(40), (source, spare) => {
      // A fill with reversed bounds is charged in full but writes nothing, so it spends the budget in no time.
      const endless = `${source}
        const ballast = new Uint8Array(1 << 20);
        export function frame() {
          for (let turn = 0; turn < 1219; turn++) ballast.fill(0, -1, -2);
          ballast.fill(0, 0, ${(1 << 20) - 64 * spare});
          while (true) { boot(); count++; }
        }`;
      expect(sameOnEveryEngine(cartridgeWith(programOf(endless)), (machine) => machine.frame())).toMatch(
        /^budget/,
      );
    }),
    { seed: 3, numRuns: 25 },
  );
});
