import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { withDebugger } from "../../tools/debug/debugger.ts";
import { MachineFault } from "../../vm/fault.ts";
import { Machine } from "../../vm/machine.ts";
import { programBytes } from "../../vm/program.ts";
import { cartridgeWith, compiled, ENGINES, programOf } from "../program.ts";
import { programs } from "./generate.ts";

const IMPORTS = `import { drawTile, io, levelByte, random, Register, showMap, text, trace } from "tilecart/console";`;

/** The first of `lines` is line 2. */
function debugged(lines, { others, engine } = {}) {
  const { program, debugInfo } = compiled([IMPORTS, ...lines].join("\n"), others);
  const traces = [];
  const cartridge = cartridgeWith(program);
  const rom = withDebugger(cartridge.rom, debugInfo(), ({ line }) => traces.push(line));
  const machine = new Machine({ ...cartridge, rom }, { engine });
  return { machine, traces, program };
}

function faultOf(lines, options) {
  const { machine } = debugged(lines, options);
  try {
    machine.boot(1);
    for (let frame = 0; frame < 10; frame++) machine.frame();
    machine.draw();
  } catch (error) {
    return error;
  }
  throw new Error("there was no fault");
}

describe("a fault", () => {
  it.each([
    ["bats[n].x", "bats[2].x is outside its length of 2"],
    ["grid[0][n]", "grid[][2] is outside its length of 2"],
    ["grid[n][-4]", "grid[2] is outside its length of 2"],
    ["ragged[0][n]", "ragged[][2] is outside its row"],
    ["last(grid[0])", "in last(grid[]), at frame 0 of level 1: grid[][2] is"],
  ])("names %s as the rules do", (element, words) => {
    const { message } = faultOf([
      "const bats = [{ x: 1 }, { x: 2 }], grid = [[1, 2], [3, 4]], ragged = [[1], [2, 3, 4]];",
      "let n = 2; function last(row) { return row[row.length]; }",
      `export function boot() { n = ${element}; }`,
    ]);
    expect(message).toContain(words);
  });

  it.each(Object.keys(ENGINES))("names its place through inlining and modules, on %s", (name) => {
    const others = {
      "./bat.ts": "const DX = [0, 1, 0, -1];\nexport function bat(way) {\n  return 1 + DX[way];\n}",
    };
    const lines = [
      'import { bat } from "./bat.ts"; let x = 0;',
      "function world() { x += bat(io[Register.Frame]); }",
      "export function frame() { world(); }",
    ];
    expect(debugged(lines, { others }).program.functions).toHaveLength(3);
    const fault = faultOf(lines, { others, engine: ENGINES[name] });
    expect(fault).toBeInstanceOf(MachineFault);
    expect(fault.message.split("\n")).toEqual([
      "./bat.ts:3:14: index fault in bat, at frame 4 of level 1: DX[4] is outside its length of 4",
      "    return 1 + DX[way];",
      "               ^",
      "  called from world, main.ts:3",
      "  called from frame, main.ts:4",
    ]);
  });

  it.each([
    ["cells[n - 1] = 5", { kind: "index", array: "cells", index: -1, length: 3, column: 1 }],
    ["n = 2, cells[n + 7]++", { kind: "index", array: "cells", index: 9, column: 8 }],
    ["cells[0] = cells[cells[1] + 3]", { kind: "index", index: 3, column: 12 }],
    ["n = levelByte(3)", { kind: "index", array: "level", index: 3, length: 3, column: 5 }],
    ["n = 1 + (5 % n)", { kind: "division", column: 10 }],
    ["n = Math.floor((7 >>> n) / n)", { kind: "division", column: 5 }],
    ["n = random(n)", { kind: "division", column: 5 }],
  ])("in %s is placed", (statement, facts) => {
    const fault = faultOf([
      "const cells = new Uint8Array(3); let n = 0;",
      "export function boot() {",
      statement,
      "}",
    ]);
    expect(fault.facts).toMatchObject({ file: "main.ts", line: 4, function: "boot", frame: 0, ...facts });
  });

  it("in the console module is put down to the game's line", () => {
    const { message } = faultOf(["export function draw() { showMap(3, 3, 0, 0);", "drawTile(0, -1, 1); }"]);
    expect(message).toMatch(/^main.ts:3:1: index fault in draw, at frame 10 .*in drawTile, tileMap\[-9\]/);
  });

  it.each(["", "trace(n);"])("of the budget names the loop that never ends %s", (traced) => {
    const fault = faultOf([
      "let n = 0; function work() { for (let i = 0; i < 50; i++) n++; }",
      "export function frame() { for (let y = 0; y < 9; y++) {",
      `  while (y < 5) { work(); ${traced} } } }`,
    ]);
    expect(fault.facts).toMatchObject({ kind: "budget", line: 4, column: 3 });
  });

  it("of the stack lists only the nearest calls", () => {
    const { message } = faultOf([
      "function dig(n) { return dig(n + 1) + 1; }",
      "export function boot() { dig(0); }",
    ]);
    expect(message).toMatch(/^main.ts:2:26: stack fault in dig[^]*\n  and \d+ more calls$/);
    expect(message.split("\n").length).toBeLessThan(15);
  });
});

it("changes no program's RAM or fault, and points at the element or the division", () => {
  const seen = new Set();
  const outcome = (machine) => {
    try {
      machine.boot(1);
      return { ram: machine.save().join() };
    } catch (fault) {
      return { ram: machine.save().join(), fault };
    }
  };
  fc.assert(
    fc.property(programs({ tame: false }), (source) => {
      const { machine, program } = debugged([source]);
      const [{ ram, fault }, plain] = [machine, new Machine(cartridgeWith({ ...program }))].map(outcome);
      expect([fault?.kind, ram]).toEqual([plain.fault?.kind, plain.ram]);
      seen.add(fault?.kind);
      if (fault?.kind !== "index" && fault?.kind !== "division") return;
      const { line, column, array, index, length } = fault.facts;
      const from = source.split("\n")[line - 2].slice(column - 1);
      expect(from).toMatch(array ? new RegExp(`^[-+(]*${array}\\[`) : /[/%]/);
      if (array) expect(index < 0 || index >= length).toBe(true);
    }),
    { seed: 3, numRuns: 40 },
  );
  expect([...seen]).toEqual(expect.arrayContaining([undefined, "index", "division"]));
});

describe("trace", () => {
  const game = (trace) => [
    "let x = 0; let unused = 7; const TABLE = [4, 5]; function twice(n) { return 2 * n; }",
    `function step(by) { x += by; ${trace('trace("by", by || 9, "x", twice(x), x > 1);')} }`,
    `export function boot() { ${trace('trace(unused, TABLE[x], text("only here"), twice(x >>> 0) | 0);')} }`,
    `export function frame() { step(1); ${trace('if (x === 2) { trace("two"); }')} io[20] = text("X"); }`,
    `export function draw() { showMap(1, 1, 0, 0); ${trace('trace("drawn", x);')} drawTile(0, 0, x); }`,
  ];
  const [traced, plain] = [game((code) => code), game(() => "")];

  it("prints each line once, from any entry point, and leaves the game as it would be", () => {
    const [{ machine, traces }, { machine: other }] = [debugged(traced), debugged(plain)];
    for (const one of [machine, other]) {
      one.boot(1);
      one.run(0, 2);
      one.draw();
    }
    expect(Buffer.compare(machine.draw(), other.draw())).toBe(0);
    expect([machine.symbol("x")[0], machine.panel()]).toEqual([2, other.panel()]);
    expect(traces).toEqual([
      "main.ts:4: frame 0: 7 4 2 0",
      "main.ts:3: frame 0: by 1 x 2 0",
      "main.ts:3: frame 1: by 1 x 4 1",
      "main.ts:5: frame 1: two",
      "main.ts:6: frame 2: drawn 2",
    ]);
  });

  it("leaves the cartridge's bytes the same", () => {
    const [one, other] = [traced, plain].map((lines) =>
      programBytes(programOf([IMPORTS, ...lines].join("\n"))),
    );
    expect(one).toEqual(other);
  });

  it("keeps a condition that does something", () => {
    const { program } = debugged(['let n = 0; export function boot() { if (n++ === 0) trace("first"); }']);
    const machine = new Machine(cartridgeWith({ ...program }));
    machine.boot(1);
    expect(machine.symbol("n")[0]).toBe(1);
  });

  it("prints what came before a fault, and stops a flood", () => {
    const { machine, traces } = debugged([
      "export function boot() { for (let i = 0; i < 5000; i++) trace(i); levelByte(9); }",
    ]);
    expect(() => machine.boot(1)).toThrow("level[9]");
    expect([traces.length, traces.at(-1)]).toEqual([
      1001,
      "main.ts:2: frame 0: (further traces are left out)",
    ]);
  });

  it.each([
    ["trace(n++)", 'this changes "n"'],
    ["let i = 0; trace(i = 2)", "trace must not change anything"],
    ["trace(1 + random(3))", 'this changes "randomDraws"'],
    ["n && trace(n)", "trace gives no value"],
    ["trace(missing)", '"missing" is not defined'],
  ])("refuses %s", (code, message) => {
    expect(() => debugged([`let n = 0; export function boot() { ${code}; }`])).toThrow(message);
  });
});
