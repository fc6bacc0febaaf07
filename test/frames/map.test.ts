import { decode } from "fast-png";
import { expect, it } from "vitest";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { mapPng } from "../../tools/index.ts";
import { MapPicture, mayLackSprites } from "../../tools/media/map-picture.ts";
import { Machine } from "../../vm/machine.ts";
import { Key } from "../../vm/registers.ts";
import { chipText, played } from "../harness.ts";

const ROOM = "######\n#@$ .#\n######";
const isSame = (one, other) => Buffer.compare(one, other) === 0;

function booted(rules, level) {
  const machine = new Machine(builtInCartridge(rules));
  machine.boot(level);
  return machine;
}

function update(picture, machine, placement) {
  return picture.update(machine.scene({ overview: true }), machine.cartridge.rom.art, placement);
}

it.each(["sokoban", "ms", "lynx"])("a %s map picture placed like the screen is the screen", (rules) => {
  const machine = booted(rules, 13);
  machine.run(Key.Right, 5);
  for (const overview of [false, true]) {
    const screen = machine.draw({ overview });
    const picture = new MapPicture(288, 288);
    update(picture, machine, machine.view());
    expect(isSame(picture.pixels, screen)).toBe(true);
  }
});

it.each([
  ["sokoban", { cellSize: 21, left: 7, top: -9 }],
  ["ms", { cellSize: 13, left: -20, top: 5 }],
  ["lynx", { cellSize: 45, left: -31, top: -50 }],
])("the parts drawn keep a scrolled copy of a %s picture up to date", (rules, placement) => {
  const machine = booted(rules, 6);
  const picture = new MapPicture(301, 203);
  const shown = new Uint8Array(picture.pixels.length);
  let [changes, last] = [0, placement];
  for (let frame = 0; frame < 160; frame++) {
    machine.frame([Key.Right, Key.Down, Key.Left, Key.Up][(frame >> 4) & 3]);
    const placed =
      frame < 100
        ? placement
        : { ...placement, left: frame === 150 ? -400 : (frame * 5) % 13, top: (frame * 3) % 7 };
    const parts = update(picture, machine, placed);
    const shift = { x: placed.left - last.left, y: placed.top - last.top };
    last = placed;
    const before = shown.slice();
    for (let at = 0; at < shown.length; at++) shown[at] = before[at - shift.y * 301 - shift.x];
    for (const { left, top, right, bottom } of parts) {
      for (let y = top; y < bottom; y++)
        shown.set(picture.pixels.subarray(y * 301 + left, y * 301 + right), y * 301 + left);
      changes++;
    }
    const fresh = new MapPicture(301, 203);
    update(fresh, machine, placed);
    expect(isSame(shown, fresh.pixels), `frame ${frame}`).toBe(true);
  }
  expect(changes).toBeGreaterThan(10);
});

it("draws nothing for a still board, and only the cells of a push", () => {
  const machine = played(ROOM);
  const picture = new MapPicture(400, 200);
  const parts = () => update(picture, machine, { cellSize: 10, left: 5, top: 0 });
  expect(parts()).toEqual([{ left: 0, top: 0, right: 400, bottom: 200 }]);
  expect(parts()).toEqual([]);
  machine.frame(Key.Right);
  machine.run(0, 11);
  expect(parts()).toEqual([{ left: 15, top: 10, right: 45, bottom: 20 }]);
});

it("a map's PNG is exactly its cells, and a double size doubles each pixel", () => {
  const [plain, double] = [undefined, { cell: 64 }].map((size) => decode(mapPng(played(ROOM), size)));
  expect([plain.width, plain.height, double.width, double.height]).toEqual([192, 96, 384, 192]);
  const doubled = double.data.map((_, at) => plain.data[Math.floor(at / 768) * 192 + ((at % 384) >> 1)]);
  expect(isSame(double.data, doubled)).toBe(true);
});

it("refuses cells and maps past the limits, and knows when sprites have run out", () => {
  for (const cell of [0, 1.5, 257]) expect(() => mapPng(played(ROOM), { cell })).toThrow("from 1 to 256");
  const rows = (code) => Array.from({ length: 70 }, (_, y) => (y ? code : "FOPL") + ` ${code}`.repeat(69));
  const [empty, crowded] = ["..", "FOBL"].map((code) => played(chipText(rows(code)), "", { rules: "lynx" }));
  expect(() => mapPng(empty, { cell: 200 })).toThrow("at most 117 pixels");
  expect([empty, crowded].map((one) => mayLackSprites(one.scene({ overview: true })))).toEqual([false, true]);
});
