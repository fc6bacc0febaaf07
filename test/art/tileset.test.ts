import { existsSync, readFileSync } from "node:fs";
import { dequal } from "dequal";
import { encode } from "fast-png";
import { zlibSync } from "fflate";
import { describe, expect, it } from "vitest";
import { Tile } from "../../roms/chips/tiles.ts";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { tilesetArt } from "../../tools/games/chips/tileset.ts";
import { replacePictures } from "../../tools/media/art/replace-pictures.ts";
import { CLEAR, colourOf, colourTileOf, partsOf, reduction } from "../../tools/media/art/true-colour.ts";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { describeWith } from "../corpus.ts";
import { faultFile } from "../formats/helpers.ts";
import { memoryModel } from "../model/profile.ts";

const DEBIAN = "/usr/share/games/tworld/res";
const cartridge = builtInCartridge("ms");
const artOf = (bytes) => tilesetArt({ name: "tiles", bytes }, cartridge.rom.art);

/** Each tile has its code for red. `figure` gives any other pixel of columns 4 and up. */
function sheet(columns, size, figure) {
  const [width, height] = [columns * size, 16 * size];
  const data = new Uint8Array(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const code = 16 * Math.floor(x / size) + Math.floor(y / size);
    data.set((code >= Tile.Bug && figure(code, x % size < size / 2)) || [code, 1, 2, 255], 4 * at);
  }
  return { width, height, data };
}

/** With 8 bits a pixel and a palette, bottom row first. */
function bmp({ width, height, data }) {
  const words = new Uint32Array(data.buffer);
  const colours = [...new Set(words)];
  const start = 54 + 4 * colours.length;
  const file = Buffer.alloc(start + words.length);
  file.write("BM");
  [file.length, 0, start, 40, width, height, 1 | (8 << 16), 0, 0, 0, 0, colours.length].forEach((value, at) =>
    file.writeUInt32LE(value, 2 + 4 * at),
  );
  colours.forEach((colour, at) =>
    file.writeUIntBE(((colour >> 16) & 255) * 65536 + (colour & 0xff00) + (colour & 255), 54 + 4 * at, 3),
  );
  words.forEach(
    (colour, at) =>
      (file[start + (height - 1 - Math.floor(at / width)) * width + (at % width)] = colours.indexOf(colour)),
  );
  return file;
}

const magenta = sheet(7, 16, (_, isLeft) => isLeft && [255, 0, 255, 255]);
const masked = sheet(13, 8, (code, isLeft) => {
  if (code >= 0xa0) return isLeft ? [0, 0, 0, 255] : [255, 255, 255, 255];
  return code >= 0x70 ? [code - 0x30, 1, 2, 255] : [9, 9, 9, 255];
});

describe("a tileset", () => {
  it.each([
    ["a small BMP", () => bmp(magenta)],
    ["a small PNG with alpha", () => encode(sheet(7, 6, (_, isLeft) => isLeft && [7, 7, 7, 0]))],
    [
      "a PNG of 16 bits",
      () => encode({ ...magenta, depth: 16, data: Uint16Array.from(magenta.data, (part) => part * 257) }),
    ],
    ["a masked BMP", () => bmp(masked)],
  ])("gives each picture its tile, from %s", (_, bytes) => {
    const art = artOf(bytes());
    const halves = (name, frame = 0) => [0, 31].map((x) => colourTileOf(art, art.names[name] + frame)[x]);
    const colour = (code) => (code << 16) | 0x102;
    expect(halves("water", 3)).toEqual([colour(Tile.Water), colour(Tile.Water)]);
    expect(halves("force", 4)[0]).toBe(colour(Tile.ForceWest));
    expect(halves("player", 6)).toEqual([-1, colour(Tile.Player + 2)]);
    expect(halves("bug", 7)).toEqual([-1, colour(Tile.Bug + 3)]);
    expect(halves("skates")).toEqual(halves("boots", 2));
    const isKept = (name) =>
      colourTileOf(art, art.names[name]).some((one) => one >= 0 && (one & 0xffff) !== 0x102);
    expect(Object.keys(art.names).filter(isKept)).toEqual(["exit-shut", "key-stack"]);
  });

  it("has magenta transparent at 16 bits too", () => {
    const art = artOf(faultFile("tiles-16bit.bmp").bytes);
    const colours = new Set(colourTileOf(art, art.names.player));
    expect([colours.has(CLEAR), colours.has(0xff00ff)]).toEqual([true, false]);
  });

  it("of every hue is reduced to near colours", () => {
    const colours = Array.from({ length: 24 ** 3 }, (_, at) =>
      colourOf(11 * Math.floor(at / 576), 11 * (Math.floor(at / 24) % 24), 11 * (at % 24)),
    );
    const reduced = reduction(colours);
    const error = ([from, to]) =>
      Math.max(...partsOf(from).map((part, at) => Math.abs(part - partsOf(to)[at])));
    expect(new Set(reduced.values()).size).toBe(255);
    expect(Math.max(...[...reduced].map(error))).toBeLessThan(48);
  });

  const blank = (width, height) => encode({ width, height, data: new Uint8Array(4 * width * height) });
  function overfull() {
    const packed = zlibSync(new Uint8Array(1 << 16), { level: 1 });
    const head = Buffer.from("....IDAT");
    head.writeUInt32BE(packed.length);
    return Buffer.concat([blank(7, 16).subarray(0, 33), head, packed]);
  }
  function huge() {
    const file = bmp(magenta);
    file.writeUInt32LE(7000, 18);
    file.writeUInt32LE(16_000, 22);
    return file;
  }

  it.each([
    [/not a BMP or PNG; a tileset is/, () => Buffer.from("BM is how this line of plain text begins")],
    [/100 × 60 pixels; a tileset is/, () => blank(100, 60)],
    [/large, animated layout/, () => blank(101, 60)],
    [/1000 pixels a side, and the limit is 128/, huge],
    [/cut short/, () => bmp(magenta).subarray(0, 9000)],
    [/cut short/, () => encode(magenta).subarray(0, 500)],
    [/unpacks to more/, overfull],
  ])("is refused with %s", (message, bytes) => {
    expect(() => artOf(bytes())).toThrow(message);
  });
});

describe("a stored tileset", () => {
  const own = cartridge.rom.art;
  const fixture = JSON.parse(readFileSync(new URL("../fixtures/tileset-1.json", import.meta.url), "utf8"));

  function artOfStored(value) {
    const { store, tilesets } = memoryModel();
    void store.offer("tileset/chips", { time: 1, value });
    return tilesets.all.value.get("chips").art;
  }

  it("draws either ruleset, and a cartridge of release 0.1, as `--tiles` does", () => {
    const expected = artOf(bmp(magenta));
    const { store, tilesets } = memoryModel();
    tilesets.choose("chips", "tiles.bmp", expected);
    const pictures = artOfStored(JSON.parse(JSON.stringify(store.read("tileset", "chips"))));
    const released = decodeCartridge(
      readFileSync(new URL("../fixtures/cartridge-0.1.0-ms.cart", import.meta.url)),
    );
    for (const { rom } of [cartridge, builtInCartridge("lynx"), released])
      expect(dequal(replacePictures(rom.art, pictures), expected)).toBe(true);
  });

  it("of version 1 opens, and leaves the pictures that it lacks", () => {
    const art = replacePictures(own, artOfStored(fixture.value));
    const tile = (from, name, frame = 0) => colourTileOf(from, from.names[name] + frame);
    expect(tile(art, "floor")).toEqual(tile(own, "gravel"));
    expect(tile(art, "water", 3)).toEqual(tile(own, "ice"));
    expect(tile(art, "player")).toEqual(tile(own, "player"));
  });

  it("is passed over if it is cut short or of a later version", () => {
    const { value } = fixture;
    expect(artOfStored({ ...value, tiles: value.tiles.slice(0, 400) })).toBeUndefined();
    expect(artOfStored({ ...value, version: 2 })).toBeUndefined();
  });
});

describeWith(existsSync(DEBIAN), `no tilesets at ${DEBIAN}`, "Debian's tilesets", () => {
  it("the small one fits a cartridge's palette, and the large one is named", () => {
    const art = artOf(readFileSync(`${DEBIAN}/tiles.bmp`));
    expect(art.palette.length / 3).toBeGreaterThan(200);
    const stored = decodeCartridge(encodeCartridge({ ...cartridge, rom: { ...cartridge.rom, art } }));
    expect(Buffer.compare(stored.rom.art.tiles, art.tiles)).toBe(0);
    expect(() => artOf(readFileSync(`${DEBIAN}/atiles.bmp`))).toThrow("large, animated layout");
  });
});
