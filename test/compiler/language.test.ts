import { describe, expect, it } from "vitest";
import { disassemble } from "../../tools/compiler/disassemble.ts";
import { booted, programOf } from "../program.ts";

function valueOf(declarations, expression, others = {}) {
  const source = `${declarations}\nlet result = 0;\nexport function boot() { result = ${expression}; }`;
  return booted(source, { others }).symbol("result")[0];
}

describe("the rules language", () => {
  it.each([
    ["enums", "enum E { A, B = 5, C, D = B | E.C }", "E.A + E.C * 10 + E.D * 100", 760],
    ["constants in any order", "const A = B * 2; const B = 21;", "A", 42],
    ["default parameters", "function f(a: number, b = 4): number { return a - b; }", "f(9) * f(9, 1)", 40],
    ["recursion", "function f(n: number): number { return n < 2 ? 1 : n * f(n - 1); }", "f(10)", 3628800],
    ["booleans", "let on: boolean = true;", "on && !false ? 3 : 4", 3],
    ["types", "type N = number; interface I {} const T = [7] as const;", "(T[0]! as N) satisfies N", 7],
    ["lengths", "const cells = new Uint16Array(3 * 4);", "cells.length", 12],
    ["wide tables", "const T = [1, 70000, -5]; let at = 1;", "T[at] + T[at + 1]", 69995],
    [
      "rounded division",
      "let n = -7;",
      "Math.floor(n / 2) * 100 + Math.trunc(n / 2) * 10 + ((n / 7) | 0)",
      -431,
    ],
    ["exact constant division", "", "288 / 32", 9],
    ["the level's bytes", 'import { levelByte } from "tilecart/console";', "levelByte(2)", 7],
    [
      "assets by name",
      'import { char, picture, sound } from "tilecart/console";',
      'char("#") + picture("dot") + sound("boop")',
      38,
    ],
  ])("has %s", (_, declarations, expression, expected) => {
    expect(valueOf(declarations, expression)).toBe(expected);
  });

  it("has modules that rename, re-export and import one another", () => {
    const others = {
      "./even.ts": `import { odd } from "./all.ts"; export let calls = 0;
        export function even(n) { calls++; return n === 0 || odd(n - 1); }`,
      "./odd.ts": `import { even } from "./even.ts"; function isOdd(n) { return n !== 0 && even(n - 1); } export { isOdd };`,
      "./all.ts": `export * from "./even.ts"; export { isOdd as odd } from "./odd.ts";`,
    };
    expect(valueOf('import { calls as n, even } from "./all.ts";', "even(10) ? n : -1", others)).toBe(6);
  });

  it("inlines small functions without changing what they do", () => {
    const declarations = `let calls = 0;
      function next() { return ++calls; }
      function clamp(n, most) { if (n > most) { if (most > 0) return most; n = -n; } return n * 2; }
      function pair(a, b) { return a * 100 + b; }
      function test(x) { return pair(x, x = clamp(next(), next())) * 10000 + pair(clamp(x + 5, 3), clamp(4, 0) + x + 9); }`;
    expect(valueOf(declarations, "test(7)")).toBe(7020303);
    expect(programOf(`${declarations} export function boot() { calls = next(); }`).functions).toHaveLength(3);
  });

  it("leaves out what the entry points do not reach", () => {
    const program = programOf(
      "const big = new Int32Array(1000); let n = 0; function unused() { big[n++] = 1; }",
    );
    expect([program.functions.length, program.arrays, program.globals]).toEqual([3, [], []]);
  });
});

describe("a compile error", () => {
  it("gives the file, the line and a caret", () => {
    expect(() => programOf("let speed = 1;\nexport function frame() {\n\tspeed = speed * 1.5;\n}")).toThrow(
      "main.ts:3:18: only whole numbers of 32 bits are in the rules language; scale it, as in Math.floor((x * 3) / 2) for x * 1.5\n   speed = speed * 1.5;\n                   ^",
    );
  });

  it.each([
    ["let a = ;", "1:9: Unexpected token"],
    ["function f(a) { return a / 2; }", "1:24: division can give a fraction"],
    ['function f() { return "x"; }', "1:23: a string can only be given to"],
    ["function f() { return g(); }", '1:23: "g" is not defined'],
    ["function f(a) { f(); }", "1:17: this call needs 1 argument, not 0"],
    ["function f() { try {} catch {} }", "1:16: a try statement is not in the rules language"],
    ["function f() { const g = () => 1; }", "1:26: an arrow function expression is not in"],
    ["class A {}", "1:1: a class declaration is not in"],
    ["var a = 1;", "1:1: write let or const, not var"],
    ["const a = 1; function f() { a++; }", '1:29: "a" is a constant'],
    ["let a = 1; let b = a;", "1:20: this must be a constant"],
    ["const A = B, B = A;", '1:7: "A" is defined in terms of itself'],
    ["let a = 1; function f() { a++; let a = 2; }", '1:27: "a" is used before its declaration'],
    ["function f() { return Math.random(); }", "1:23: of Math, only"],
    ["function f(a) { return a ** 2; }", "1:24: the operator ** is not in"],
    ["const a = new Float32Array(4);", "1:11: new takes one of"],
    ["let a = 0; a++;", "1:12: statements belong in a function"],
    ["const a = 5; function f(a, b = a) {}", "1:32: this must be a constant"],
    ["enum E { A } enum E { B = 4 }", "1:19: an enum must be declared in one piece"],
    ["function f() { break; }", "1:16: Illegal break"],
    ['import { a } from "./gone.ts";', '1:19: cannot find "./gone.ts"'],
    ['import { gone } from "tilecart/console";', '1:10: "tilecart/console" exports no "gone"'],
    [
      'import { picture } from "tilecart/console"; const P = picture("rde");',
      '1:63: there is no picture "rde"; there are: red, dot',
    ],
    [
      "let n = 0; function count() { while (n < 9) n++; } export function draw() { count(); }",
      "1:45: count changes the game's state",
    ],
    [
      'import { video } from "tilecart/console"; export function frame() { video[0] = 1; }',
      "1:69: frame uses the video device",
    ],
    [
      "const a = new Int32Array(5000000); export function boot() { a[0] = 1; }",
      '1:7: the program needs more than 16777216 bytes of RAM; "a" takes the most',
    ],
  ])("is given for %s", (source, message) => {
    expect(() => programOf(source)).toThrow(`main.ts:${message}`);
  });

  const chain = (link) => Array.from({ length: 20_000 }, (_, at) => link(at)).join("");
  it.each([
    ["brackets", `let a = ${"(".repeat(50_000)}1${")".repeat(50_000)};`],
    ["blocks", `function f() ${"{".repeat(50_000)}${"}".repeat(50_000)}`],
    ["operators", `function f(a) { return a${" + a".repeat(50_000)}; }`],
    ["else", `function f(a) { ${"if (a) a++; else ".repeat(50_000)} a--; }`],
    ["constants", `${chain((at) => `const c${at} = c${at + 1};`)} const c20000 = 1;`],
    ["cases", `let a; export function boot() { switch (a) { ${chain((at) => `case ${at}: break;`)} } }`],
  ])("is given, with a short quotation, for endless %s", (_, source) => {
    expect(() => programOf(source)).toThrow(/^main.ts:1:\d+: this is nested too deeply; .+\n.{1,250}\n +\^$/);
  });

  it("is not given for length alone", () => {
    const lines = `${"a += 1\n".repeat(2100)}${"if (a) { a++; }".repeat(2100)} // ${"(".repeat(2100)}\n`;
    const machine = booted(
      `let a = 0; const T = [${"-1, ".repeat(2100)}]; export function boot() { ${lines} }`,
    );
    expect(machine.symbol("a")[0]).toBe(4200);
  });

  it("is given for assigning to another module's variable", () => {
    expect(() =>
      programOf('import { n } from "./n.ts"; function f() { n = 1; }', { "./n.ts": "export let n = 0;" }),
    ).toThrow("can only be assigned in its own module");
  });
});

it("disassembles with the program's own names", () => {
  const listing = disassemble(
    programOf("let lives = 3; export function frame() { while (lives > 0) lives--; }"),
  );
  expect(listing.replace(/^ +\d+ {2}/gm, "").split("\n\n")).toEqual([
    'global lives = 3\ntext 0 = ""',
    "function boot (0 parameters, 0 locals)",
    `function frame (0 parameters, 0 locals)
loop
  get.global lives
  const 0
  gt
  if
    get.global lives
    const 1
    sub
    set.global lives
    drop
    branch @0
  end
end`,
    "function draw (0 parameters, 0 locals)",
  ]);
});

it("names the registers that code uses, and only where it is sure", () => {
  const listing = disassemble(
    programOf(`import { io, Register, video, Video } from "tilecart/console";
      let n = 0;
      export function frame() {
        io[Register.Acted] = n ? io[Register.Keypad] : io[Register.SlotTile + 2];
        io[Register.CounterValue + n] = io[n ? 1 : 2] + io[3 + n] + io[63];
      }
      export function draw() { video[Video.MapWidth] = 1; }`),
  );
  expect(listing.match(/(load|store) .*/g)).toEqual([
    "load io[Keypad]",
    "load io[SlotTile+2]",
    "store io[Acted]",
    "load io",
    "load io",
    "load io",
    "store io[CounterValue+n]",
    "store video[MapWidth]",
  ]);
});
