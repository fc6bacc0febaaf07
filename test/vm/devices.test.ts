import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { Machine } from "../../vm/machine.ts";
import { click, Key, Register } from "../../vm/registers.ts";
import { booted } from "../program.ts";

const IMPORTS = `import { drawSprite, drawTile, io, lose, picture, play, Register, showCounter, showMap, showPlayer,
  showSlot, sound, text, Video, video } from "tilecart/console";`;
const at = (screen, x, y) => screen[y * 288 + x];

it("shows the program the keys, the pointer and the boot parameters", () => {
  const machine = booted(`${IMPORTS} const seen = new Int32Array(10);
    export function frame() { for (let register = 0; register < 8; register++) seen[register] = io[register]; }`);
  machine.boot(1, { seed: 77, options: 5 });
  machine.frame();
  machine.frame(Key.Left | click(-254, 9));
  expect([...machine.symbol("seen")].slice(0, 8)).toEqual([1, 3, 77, 5, 1, Key.Left | Key.Click, -254, 9]);
});

it("reads the panel as text, and clears the sounds before each frame", () => {
  const machine = booted(`${IMPORTS} export function frame() {
    if (io[Register.Frame] > 0) return;
    showCounter(1, text("Lives"), 3); showSlot(7, text("Coin"), picture("dot"), 2); showPlayer(4, 5);
    io[Register.Hint] = 1; play(sound("boop")); lose(text("eaten")); }`);
  machine.frame();
  expect(machine.panel()).toEqual({
    outcome: "lost",
    reason: "eaten",
    score: 0,
    hint: "A hint",
    player: { x: 4, y: 5 },
    counters: [{ label: "Lives", value: 3 }],
    slots: [{ label: "Coin", tile: 2, count: 2 }],
  });
  expect(machine.read(Register.Sound)).toBe(2);
  machine.frame();
  expect(machine.read(Register.Sound)).toBe(0);
});

describe("video", () => {
  it("centres a small map, and lets lower layers show through", () => {
    const screen = booted(`${IMPORTS} export function draw() {
      showMap(1, 1, 0, 0); drawTile(0, 0, picture("red")); drawTile(0, 0, picture("dot")); }`).draw();
    expect([at(screen, 127, 128), at(screen, 128, 128), at(screen, 159, 159), at(screen, 160, 159)]).toEqual([
      0, 2, 1, 0,
    ]);
  });

  it("scrolls by pixels, and clips sprites at the screen's edges", () => {
    const machine = booted(`${IMPORTS} export function draw() {
      showMap(20, 20, 133, 0); drawTile(0, 0, picture("red")); drawSprite(285, -8, picture("dot")); drawSprite(0, 0, 99); }`);
    const screen = machine.draw();
    expect(machine.view()).toEqual({ mapWidth: 20, mapHeight: 20, cellSize: 32, left: -5, top: 0 });
    expect([at(screen, 26, 0), at(screen, 27, 0), at(screen, 287, 7), at(screen, 287, 8)]).toEqual([
      1, 0, 2, 0,
    ]);
  });

  it("draws a whole map scaled down in the overview", () => {
    const machine = booted(
      `${IMPORTS} export function draw() { showMap(72, 36, 0, 0); drawTile(71, 35, picture("red")); }`,
    );
    const screen = machine.draw({ overview: true });
    expect(machine.view()).toMatchObject({ cellSize: 4, left: 0, top: 72 });
    expect([screen.filter(Boolean).length, at(screen, 287, 215)]).toEqual([16, 1]);
  });

  it("survives any values in its registers", () => {
    const machine =
      booted(`${IMPORTS} import { sprites } from "tilecart/console"; const given = new Int32Array(8);
      export function draw() { for (let word = 2; word < 7; word++) video[word] = given[word]; sprites.fill(given[7]); }`);
    const extreme = fc.constantFrom(0, 1, -1, 255, 256, 2147483647, -2147483648);
    fc.assert(
      fc.property(fc.array(extreme, { minLength: 8, maxLength: 8 }), fc.boolean(), (values, overview) => {
        machine.symbol("given").set(values);
        expect(machine.draw({ overview }).every((colour) => colour <= 2)).toBe(true);
      }),
      { seed: 5, numRuns: 60 },
    );
  });
});

it.each(["sokoban", "ms", "lynx"])("runs on from a restored %s state as if it had never stopped", (rules) => {
  const cartridge = builtInCartridge(rules);
  const [straight, resumed] = [new Machine(cartridge), new Machine(cartridge)];
  const inputs = fc.array(
    fc.tuple(fc.oneof(fc.nat(31), fc.constant(click(2, -1))), fc.integer({ min: 1, max: 20 })),
    { maxLength: 25 },
  );
  const play = (machine, runs) => runs.forEach(([input, frames]) => machine.run(input, frames));
  fc.assert(
    fc.property(
      fc.nat(cartridge.levels.length - 1),
      fc.nat(),
      inputs,
      inputs,
      (level, seed, before, after) => {
        straight.boot(level + 1, { seed });
        play(straight, before);
        resumed.boot(1);
        resumed.restore(straight.save());
        // Drawing on one of them only must make no difference either.
        resumed.draw({ overview: true });
        for (const machine of [straight, resumed]) play(machine, after);
        expect(Buffer.compare(resumed.save(), straight.save())).toBe(0);
        expect(Buffer.compare(resumed.draw(), straight.draw())).toBe(0);
      },
    ),
    { seed: 6, numRuns: 25 },
  );
});
