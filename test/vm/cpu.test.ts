import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { translate } from "../../vm/engines/translator.ts";
import { Machine } from "../../vm/machine.ts";
import { Op, OPCODES } from "../../vm/opcodes.ts";
import { validate } from "../../vm/validator.ts";
import { booted, cartridgeWith, ENGINES, programOf, sameOnEveryEngine } from "../program.ts";

function withFrameCode(code, locals = 0) {
  const program = programOf("");
  const functions = program.functions.with(1, {
    name: "frame",
    parameters: 0,
    locals,
    code: Uint8Array.from(code),
  });
  return { ...program, functions };
}

it("plays a replay alike on every engine, through sleep, clicks and a win", () => {
  const cartridge = cartridgeWith(
    programOf(`
      import { io, Register, win } from "tilecart/console";
      let sum = 0;
      export function frame() {
        sum = Math.imul(sum, 31) + io[Register.Frame] + io[Register.Keypad] + io[Register.Acted] + io[Register.Sound];
        sum += io[Register.PointerX] * 7 + io[Register.PointerY];
        io[Register.Acted] = io[Register.Sound] = sum;
        io[Register.Wake] = io[Register.Frame] + (sum & 7) - 2;
        if ((sum & 1023) === 5) win(sum);
      }`),
  );
  const run = fc.tuple(fc.oneof(fc.nat(1), fc.nat(2 ** 28 - 1)), fc.nat(9));
  fc.assert(
    fc.property(fc.array(run, { maxLength: 400, size: "max" }), (runs) => {
      sameOnEveryEngine(cartridge, (machine) => {
        machine.boot(1);
        machine.runAll(runs.flat());
      });
    }),
    { seed: 4, numRuns: 30 },
  );
});

describe.each(Object.entries(ENGINES))("the %s engine", (name, engine) => {
  it.each([
    ["budget", "frame", "const a = new Uint8Array(4096); export function frame() { for (;;) a.fill(1); }"],
    ["stack", "down", "function down() { down(); } export function frame() { down(); }"],
    ["index", "frame", "const a = new Uint8Array(4); let i = 4; export function frame() { a[i] = 1; }"],
    ["index", "frame", "const a = new Uint8Array(4); let i = -1; export function frame() { i = a[i]; }"],
    [
      "index",
      "frame",
      'import { levelByte } from "tilecart/console"; export function frame() { levelByte(3); }',
    ],
    ["division", "frame", "let n = 0; export function frame() { n = 5 % n; }"],
  ])("stops with the fault %s", (kind, where, source) => {
    const machine = booted(source, { engine });
    expect(machine.engine).toBe(name);
    expect(() => machine.frame()).toThrow(expect.objectContaining({ name: "MachineFault", kind, where }));
  });

  it("has room for the deepest calls of the widest function", () => {
    const locals = Array.from({ length: 60 }, (_, at) => `let v${at} = n + ${at};`).join(" ");
    const nested = `${"(cells[n & 1] = n + ".repeat(30)}down(n + 1)${")".repeat(30)}`;
    const source = `const cells = new Int32Array(2); function down(n) { ${locals} return ${nested}; }
      export function frame() { down(0); }`;
    expect(() => booted(source, { engine }).frame()).toThrow("stack fault in down");
  });
});

describe("the validator", () => {
  const one = [Op.Const, 2];
  it.each([
    [[200], "unknown opcode 200"],
    [[Op.Const], "ends too early"],
    [[...one, Op.Add], "too few values"],
    [one, "ends inside a statement"],
    [[Op.Block], "ends inside a statement"],
    [[Op.End], "no block is open"],
    [[Op.Block, Op.Else], "a stray else"],
    [[...one, Op.Loop], "loop finds the wrong number of values"],
    [[Op.Get, 0], "there is no local 0"],
    [[Op.GetGlobal, 0], "there is no global 0"],
    [[...one, Op.Load, 4], "there is no array 4"],
    [[Op.Call, 3], "there is no function 3"],
    [[Op.Block, Op.Branch, 1], "there is no open block 1"],
    [[Op.Block, ...one, Op.BranchTable, 0], "an empty branch table"],
    [[...one, Op.Choose, ...one, Op.Drop], "each arm of a choose must be one value"],
    [[...one, ...one, Op.Choose, Op.Not], "too few values"],
    [[...one, ...Array(64).fill(Op.Not)], "nested more than 64 deep"],
    [Array(256).fill(Op.Block), "nested more than 255 deep"],
  ])("refuses bad code, case %#", (code, message) => {
    expect(() => new Machine(cartridgeWith(withFrameCode(code)))).toThrow(
      expect.objectContaining({ name: "CartridgeError", message: expect.stringContaining(message) }),
    );
  });

  it("passes only mutated code on which the engines agree", () => {
    const source = `const cells = new Int8Array(9); let total = 1;
      function step(n) { switch (n & 3) { case 0: return cells[n] + 1; case 1: total ^= n; default: return n > 4 && total < 0 ? 2 : n % 3; } }
      export function frame() { for (const cell of cells) { total += step(cell & 7); cells[total & 7] = total; } }`;
    const original = programOf(source);
    const index = original.functions.findIndex(({ name }) => name === "step");
    let passed = 0;
    const mutations = fc.array(
      fc.tuple(fc.nat(original.functions[index].code.length - 1), fc.nat(Op.BranchTable + 1)),
      {
        minLength: 1,
        maxLength: 2,
      },
    );
    fc.assert(
      fc.property(mutations, (changes) => {
        const code = original.functions[index].code.slice();
        for (const [at, byte] of changes) code[at] = byte;
        const program = {
          ...original,
          functions: original.functions.with(index, { ...original.functions[index], code }),
        };
        try {
          validate(program);
        } catch (error) {
          expect(error.name).toBe("CartridgeError");
          return;
        }
        passed++;
        sameOnEveryEngine(cartridgeWith(program), (machine) => {
          machine.boot(1);
          machine.run(0, 3);
        });
      }),
      { seed: 4, numRuns: 1000 },
    );
    expect(passed).toBeGreaterThan(100);
  });
});

it("stops an empty endless loop", () => {
  expect(() => booted("export function frame() { for (;;) {} }").frame()).toThrow("budget fault in frame");
});

it("translates no text of a cartridge into source", () => {
  const { program } = builtInCartridge("ms").rom;
  const rename = (things) => things.map((thing) => ({ ...thing, name: "*/ throw 1 /*" }));
  const renamed = {
    texts: ["`${0}`"],
    globals: rename(program.globals),
    arrays: rename(program.arrays),
    functions: rename(program.functions),
  };
  expect(translate(renamed) === translate(program)).toBe(true);
});

it("has the same instructions in the manual, the table and the enum", () => {
  const manual = readFileSync(new URL("../../docs/machine.md", import.meta.url), "utf8").replace(/ +/g, " ");
  OPCODES.forEach(([name, operand, , meaning], op) => {
    expect(manual).toContain(`| ${op} | \`${name}\` | ${operand} | ${meaning} |`.replace(/ +/g, " "));
  });
  expect(OPCODES[Op.BranchTable]).toBe(OPCODES.at(-1));
});
