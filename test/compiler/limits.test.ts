import { expect, it } from "vitest";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { Machine } from "../../vm/machine.ts";
import { cartridgeWith, programOf } from "../program.ts";

const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join("");
const loaded = (source) => new Machine(decodeCartridge(encodeCartridge(cartridgeWith(programOf(source)))));
const texts = (count) =>
  `${lines(count, (at) => `const t${at} = text("${at}");`)} import { text } from "tilecart/console";`;

it("inlines less where the code would not fit", () => {
  const machine = loaded(`let n = 0; function add() { ${"n += 100000000; n -= 99999999;".repeat(30)} }
    export function boot() { ${"add();".repeat(1700)} }`);
  machine.boot(1);
  expect(machine.symbol("n")[0]).toBe(30 * 1700);
});

it("loads a program with as many texts as there can be", () => {
  expect(loaded(texts(4095)).cartridge.rom.program.texts).toHaveLength(4096);
});

const using = (declare, use) => `${lines(4100, declare)} export function boot() { ${lines(4100, use)} }`;

it.each([
  ["texts", texts(4200), "4096:20: a game can have at most 4095 different texts"],
  [
    "variables",
    using(
      (at) => `let v${at};`,
      (at) => `v${at}++;`,
    ),
    "4097:5: a game can use at most 4096 top-level variables",
  ],
  [
    "arrays",
    using(
      (at) => `const a${at} = new Int8Array(1);`,
      (at) => `a${at}[0]++;`,
    ),
    "4097:7: a game can use at most 4096 arrays",
  ],
  [
    "functions",
    using(
      (at) => `function f${at}() { for (;;); }`,
      (at) => `f${at}();`,
    ),
    "4094:10: a game can use at most 4096 functions",
  ],
  [
    "calls inside calls",
    `${lines(4000, (at) => `function f${at}() { f${at + 1}(); }`)} function f4000() {} export function boot() { f0(); }`,
    '401:10: calls are nested too deeply: "f400" is 401 calls below boot',
  ],
])("points at the cause of too many %s", (_, source, message) => {
  expect(() => programOf(source)).toThrow(`main.ts:${message}`);
});
