import { cpSync } from "node:fs";
import { beforeEach, describe, expect, it } from "vitest";
import { compileGame } from "../../tools/node/game-folder.ts";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { Machine } from "../../vm/machine.ts";
import { click, Key, Register } from "../../vm/registers.ts";
import { scratch } from "../cli/cli.ts";
import { ENGINES, sameOnEveryEngine } from "../program.ts";

const MANY_TILES = `colour z #123456\npicture filler\n${"zzzzzzzz\n".repeat(8)}${"copy 0\n".repeat(300)}`;
const TONE = [{ wave: "sine", ms: 9, from: 440 }];

/** Beacons with other files, and other keys in its game.json. */
function beaconsWith(manifest, files = {}) {
  const place = scratch();
  for (const name of ["beacons", "lamps"])
    cpSync(`test/fixtures/${name}`, place.path(name), { recursive: true });
  place.write("beacons/game.json", JSON.stringify({ assets: ["../lamps", "."], ...manifest }));
  for (const name in files) place.write(name, files[name]);
  return compileGame(place.path("beacons"));
}

let beacons;
beforeEach(() => {
  beacons ??= beaconsWith(
    { layers: 5, buttons: ["Light", "Douse", "Ring"], assets: ["../many", "../lamps", "."] },
    { "many/tiles.art": MANY_TILES },
  );
});

function booted(cartridge, options) {
  const machine = new Machine(cartridge, options);
  machine.boot(1);
  return machine;
}

describe("the tile map", () => {
  it.each(Object.keys(ENGINES))("has the game's layers, and tiles past 255, on the %s", (name) => {
    const machine = booted(decodeCartridge(encodeCartridge(beacons)), { engine: ENGINES[name] });
    const { lamp, flame } = beacons.rom.art.names;
    const { layers, tileMap } = machine.scene();
    expect(lamp).toBeGreaterThan(255);
    expect([...tileMap.subarray(9 * layers, 10 * layers)]).toEqual([
      lamp,
      flame,
      flame + 1,
      flame + 2,
      flame + 3,
    ]);
  });

  it("is drawn with all its layers", () => {
    const machine = booted(beacons);
    machine.frame(click(9, 0));
    const pixels = machine.draw();
    const corners = [0, 31, 31 * 288, 31 * 289].map((at) => pixels[5 * 32 + at]);
    expect(corners).toEqual([3, 3, 3, 3]);
  });

  it("widens for the font's tiles, if they come after 255 others", () => {
    const main = `import { drawNumber, showMap } from "tilecart/console";
      export function boot() {} export function frame() {}
      export function draw() { showMap(1, 1, 0, 0); drawNumber(0, 0, 0); }`;
    const game = beaconsWith(
      { assets: "../many" },
      { "many/tiles.art": MANY_TILES, "beacons/main.ts": main },
    );
    expect([game.rom.program.layers, booted(game).scene().sprites[2]]).toEqual([3, 302]);
  });
});

it("gives every engine the action keys, and takes no bit of a click for one", () => {
  const keys = [];
  sameOnEveryEngine(beacons, (machine) => {
    machine.boot(1);
    for (const input of [Key.Action2 | Key.Action3, click(2, 0)]) {
      machine.runAll([input, 1]);
      keys.push(machine.read(Register.Keypad));
    }
  });
  expect(keys).toEqual(Object.keys(ENGINES).flatMap(() => [Key.Action2 | Key.Action3, Key.Click]));
});

it("shows a further hint by its number, and the first in place of one that is missing", () => {
  const level = { ...beacons.levels[0], hint: "First", moreHints: ["Second"] };
  const machine = booted(decodeCartridge(encodeCartridge({ ...beacons, levels: [level] })));
  const hints = [1, 2, 3, 4].map(() => {
    machine.runAll([Key.Right, 1, 0, 1]);
    return machine.panel().hint;
  });
  expect(hints).toEqual(["First", "Second", "First", ""]);
});

it("centres the player in the wider view, and leaves the screen as it is", () => {
  const machine = booted(beacons);
  machine.frame(click(7, 0));
  const shown = [true, false].map((wide) => {
    const { layers, tileMap } = machine.scene({ wide });
    const columns = Array.from({ length: 14 }, (_, x) => x).filter((x) => tileMap[x * layers]);
    return [machine.view().left, columns[0], columns.at(-1)];
  });
  expect([machine.viewSide, ...shown]).toEqual([10, [-80, 2, 12], [-96, 3, 12]]);
});

it("writes version 2 only for what a reader of version 1 would play wrongly", () => {
  const plain = beaconsWith({});
  const { rom } = plain;
  const first = { ...plain.levels[0], moreHints: undefined };
  const versionWith = (changes, level = first) =>
    encodeCartridge({ ...plain, rom: { ...rom, ...changes }, levels: [level] })[6];
  expect([{}, { buttons: [] }, { buttons: ["A"] }].map((changes) => versionWith(changes))).toEqual([1, 1, 1]);
  expect([
    versionWith({ buttons: ["A", "B"] }),
    versionWith({ art: beacons.rom.art }),
    versionWith({ program: { ...rom.program, layers: 4 } }),
    versionWith({}, { ...first, moreHints: ["More"] }),
  ]).toEqual([2, 2, 2, 2]);
});

describe("a list of asset folders", () => {
  const legend = (name) => JSON.stringify({ pictures: ["lamp"], name, text: "" });
  const sounds = (...names) => JSON.stringify(Object.fromEntries(names.map((name) => [name, TONE])));

  it("joins the sounds, and takes the last legend", () => {
    const { rom } = beaconsWith(
      {},
      {
        "lamps/sounds.json": sounds("b"),
        "beacons/sounds.json": sounds("a"),
        "lamps/legend.json": legend("Earlier"),
        "beacons/legend.json": legend("Later"),
      },
    );
    expect([...rom.sounds, ...rom.legend].map(({ name }) => name)).toEqual(["b", "a", "Later"]);
  });

  it.each([
    [["a"], 'an earlier folder has a sound "a" too'],
    [Array.from({ length: 32 }, (_, at) => `s${at}`), "a game has at most 32 sounds"],
  ])("refuses sounds that do not fit together", (names, message) => {
    const files = { "lamps/sounds.json": sounds("a"), "beacons/sounds.json": sounds(...names) };
    expect(() => beaconsWith({}, files)).toThrow(`beacons/sounds.json: ${message}`);
  });

  it("names a folder that is not there", () => {
    expect(() => beaconsWith({ assets: ["../lamps", "../lumps", "."] })).toThrow("lumps");
  });
});
