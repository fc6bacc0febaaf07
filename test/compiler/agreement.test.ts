import fc from "fast-check";
import { expect, it } from "vitest";
import { Machine } from "../../vm/machine.ts";
import { booted, cartridgeWith, outcomeOf, programOf } from "../program.ts";
import { programs } from "./generate.ts";

const NAMES = ["first", "second", "bytes", "signed", "words"];

it("compiles programs that mean what they do in JavaScript", () => {
  fc.assert(
    fc.property(programs({ tame: true }), (source) => {
      const expected = new Function(
        `${source.replace("export ", "")}; boot(); return [[first], [second], bytes, signed, words]`,
      )();
      for (const interpret of [true, false]) {
        const machine = booted(source, { interpret });
        expect(NAMES.map((name) => [...machine.symbol(name)])).toEqual(expected.map((values) => [...values]));
      }
    }),
    { seed: 1, numRuns: 250 },
  );
});

it("leaves the same RAM and the same fault, interpreted or translated", () => {
  const seen = new Set();
  fc.assert(
    fc.property(programs({ tame: false }), (source) => {
      const cartridge = cartridgeWith(programOf(source));
      const [interpreted, translated] = [true, false].map((interpret) =>
        outcomeOf(new Machine(cartridge, { interpret }), (machine) => machine.boot(1)),
      );
      expect(translated).toEqual(interpreted);
      seen.add(interpreted.fault?.split(" ")[0] ?? "none");
    }),
    { seed: 2, numRuns: 250 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(["none", "index", "division", "stack"]));
});

it("runs out of budget at the same instruction, interpreted or translated", () => {
  fc.assert(
    fc.property(programs({ tame: true }), fc.integer({ min: 1, max: 60 }), (source, extra) => {
      // Fills are dear and quick, so they spend most of the budget in little time.
      const endless = `${source}
        const ballast = new Uint8Array(${(1 << 20) + 64 * extra});
        export function frame() { while (true) { boot(); ballast.fill(0); count++; } }`;
      const [interpreted, translated] = [true, false].map((interpret) =>
        outcomeOf(booted(endless, { interpret }), (machine) => machine.frame()),
      );
      expect(interpreted.fault).toMatch(/^budget fault/);
      expect(translated.fault).toBe(interpreted.fault);
      expect(translated.ram === interpreted.ram).toBe(true);
    }),
    { seed: 3, numRuns: 12 },
  );
});
