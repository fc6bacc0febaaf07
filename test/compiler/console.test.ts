import { expect, it } from "vitest";
import { Key } from "../../vm/registers.ts";
import { booted, cartridgeWith, programOf, sameOnEveryEngine } from "../program.ts";

const DICE = `import { random } from "tilecart/console";
  const rolls = new Uint8Array(6000);
  export function boot() { for (let at = 0; at < rolls.length; at++) rolls[at] = random(6); }`;

it("random is even, and follows the seed alone", () => {
  const machine = booted(DICE);
  const rolls = (seed) => {
    machine.boot(1, { seed });
    return machine.symbol("rolls").join("");
  };
  const first = rolls(0);
  // Stored solutions hang on the sequence, so it must never change.
  expect(first.slice(0, 20)).toMatchInlineSnapshot(`"54032404252102350032"`);
  expect(rolls(1).includes(first.slice(10, 30))).toBe(false);
  expect(rolls(0)).toBe(first);
  for (const face of "012345") expect(Math.abs(first.split(face).length - 1000)).toBeLessThan(100);
  expect(sameOnEveryEngine(cartridgeWith(programOf(DICE)), (one) => one.boot(1, { seed: 9 }))).toBe(null);
});

it("tells a tap from a hold", () => {
  const machine = booted(`import { isHeldFor, pressed, readKeys } from "tilecart/console";
    let taps = 0; let repeats = 0;
    export function frame() { readKeys(); if (pressed) taps++; if (isHeldFor(10)) repeats++; }`);
  machine.run(Key.Left, 5);
  machine.run(0, 1);
  machine.run(Key.Left, 13);
  expect(["taps", "repeats"].map((name) => machine.symbol(name)[0])).toEqual([2, 3]);
});

it("leaves a game's own names to the game", () => {
  const others = {
    "./all.ts": 'export * from "tilecart/console"; export * from "./own.ts";',
    "./own.ts": "export function random(n) { return n + 40; } export const pressed = 2;",
  };
  const main = `import { pressed, random } from "./all.ts";
    let result = 0; const fontTextTiles = new Uint8Array([100]);
    function trace(n) { result += n; }
    export function boot() { trace(random(pressed) + fontTextTiles[0]); }`;
  expect(booted(main, { others }).symbol("result")[0]).toBe(142);
});

it("costs a game nothing that it does not call", () => {
  const { globals, arrays, functions, texts } =
    programOf(`import { drawText, random } from "tilecart/console";
    function unused() { drawText(0, 0, random(2)); }`);
  expect([globals, arrays, functions.length, texts]).toEqual([[], [], 3, [""]]);
});
