import { expect, it } from "vitest";
import { compiled } from "../program.ts";

function failure(lines, others) {
  try {
    compiled(lines.join("\n"), others);
  } catch (error) {
    return error;
  }
  throw new Error("it compiled");
}

/** Each line that ends in a comment has one error, whose message has the comment's words. No other line has any. */
function expectErrors(text) {
  const lines = text.split("\n");
  const expected = lines.flatMap((line, at) => {
    const [, words] = line.split(" // ");
    return words ? [{ line: at + 1, message: expect.stringContaining(words) }] : [];
  });
  expect(failure(lines).problems.map(({ line, message }) => ({ line, message }))).toEqual(expected);
}

it("reports every error in order, each with what to write instead", () => {
  expectErrors(`import { random, trace, video } from "tilecart/console";
    import { gone } from "./gone.ts"; // import from "tilecart/console", or from a file of the game
    import * as all from "tilecart/console"; // write import { name }
    const SPEED = 1.5; // scale it
    class Bat {} // write a record
    var old = 1; // write let or const
    const TABLE = [
      "a", // write text("...")
      null, // let a number such as -1 stand for nothing
    ];
    let n = 0;
    export function boot() {
      n = n / 2; // write Math.floor(a / b)
      n = Math.random(); // call random(count)
      console.log(n); // call trace
      play(0); // import it from "tilecart/console"
      const twice = (x) => x * 2; // declare a function at the top level
      for (const key in TABLE) n++; // write for (const item of array)
      n ||= 2; // write if (!a) a = b
      n =
        2 ** n + // write 1 << n
        undefined; // -1 stand for nothing
      switch (n) {
        case n: // write if and else if
          trace(missing); // declare it with let or const
      }
      video[0] = 1; // do this in draw
    }
    export function draw() {
      random(2); // random changes the game's state
    }`);
});

it("reports nothing that only follows from another error", () => {
  expectErrors(`import { gone, lost } from "./gone.ts"; // cannot find
    const SIZE = 2.5; // whole numbers
    const HALF = SIZE / 2, cells = new Uint8Array(HALF), hero = { x: SIZE };
    enum Kind { A = HALF, B }
    class Bat {} // a class declaration
    const bats = [{ x: 1 }];
    function pick(i: number) {
      return bats[i]; // return its index
    }
    function again(i: number) { return pick(i); }
    function use(list) { return list[0].x; }
    export function boot() {
      trace("at", hero.x, cells[0].y); // import it from
      trace("again", gone.x, lost("a"), again(0).x, use(gone), Bat.wings);
      const { x, y } = nowhere; // "nowhere" is not defined
      for (const bat of x) bat.x = y.z + nowhere;
      function inner() {} // move it to the top level
      inner();
      switch (x) { case Kind.B: case HALF: break; }
    }`);
});

it("does not lose an error that makes its own cause unknown", () => {
  expectErrors("function f() { return f().x; } export function boot() { f(); } // this is a number");
});

it("checks a function that nothing calls, without guessing what it is given", () => {
  expectErrors(`function sum(list) { const same = list; for (const { x } of same) total(list, x); }
    function total(list, x: number) {
      list[0].y = x / 2; // division can give a fraction
    }`);
});

it("reports a file's syntax error beside the errors of other files", () => {
  const lines = ['import { a } from "./a.ts";', "const b = a.x + 0.5;"];
  const { problems } = failure(lines, { "./a.ts": "export const a = ;" });
  expect(problems.map(({ file, line }) => `${file}:${line}`)).toEqual(["./a.ts:1", "main.ts:2"]);
});

it("shows the first 50, and counts the rest", () => {
  const { problems, message } = failure(Array.from({ length: 60 }, (_, at) => `const c${at} = 0.5;`));
  expect([problems.length, message.split("\n").at(-1)]).toEqual([50, "and 10 more"]);
});

it("refuses a character that the font lacks, only in a text that can be drawn", () => {
  const start = `import { drawText, lose, showCounter, text } from "tilecart/console";
    export function boot() { showCounter(0, text("Ходы"), 0); lose(n ? text("溺") : text("火")); }
    let n = 0;`;
  expectErrors(`${start}
    const REASONS = [text("утонул")];
    export function draw() {
      drawText(0, 0, n ? text("Grüße") : text("Dvořák")); // cannot draw "ř" (U+0159); write it in Latin-1
    }`);
  expectErrors(`${start}
    const LABELS = [text("ÿ"), text("🐧")]; // cannot draw "🐧" (U+1F427)
    export function draw() { drawText(0, 0, LABELS[n]); }`);
});
