import { cpSync, readFileSync, renameSync } from "node:fs";
import { encode } from "fast-png";
import { expect, it } from "vitest";
import { buildGame } from "../../tools/node/game-folder.ts";
import { loadGame } from "../../tools/node/testing.ts";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { scratch } from "../cli/cli.ts";

const MAIN = readFileSync("docs/own-game/main.ts", "utf8");
const withHero = (tile) => MAIN.replace('picture("penguin")', tile);

function png(width, height, colourAt) {
  const data = Uint8Array.from(
    { length: 4 * width * height },
    (_, at) => colourAt((at >> 2) % width, Math.floor((at >> 2) / width))[at & 3],
  );
  return encode({ width, height, data });
}
/** A red frame, then one that is green on its left and clear on its right. */
const STRIP = png(32, 16, (x) => (x < 16 ? [255, 0, 0, 255] : [0, 255, 0, x < 24 ? 255 : 0]));

function game(files) {
  const place = scratch();
  cpSync("docs/own-game", place.path("ice"), { recursive: true });
  for (const name in files) place.write(`ice/${name}`, files[name]);
  const warnings = [];
  return { ...place, warnings, build: () => buildGame(place.path("ice"), { warnings }).cartridge };
}

function colourAt({ tiles, palette }, tile, x) {
  const index = tiles[1024 * tile + x];
  return index && [...palette.subarray(3 * index, 3 * index + 3)];
}

it("takes a PNG's frames from left to right, after those of tiles.art", () => {
  const plain = game({}).build().rom.art;
  const { build, warnings } = game({ "art/hero.png": STRIP, "main.ts": withHero('picture("hero") + 1') });
  const { art } = build().rom;
  const hero = plain.tiles.length / 1024;
  expect([art.names, warnings]).toEqual([{ ...plain.names, hero }, []]);
  expect(Buffer.compare(art.tiles.subarray(0, plain.tiles.length), plain.tiles)).toBe(0);
  expect([colourAt(art, hero, 31), colourAt(art, hero + 1, 15), colourAt(art, hero + 1, 16)]).toEqual([
    [255, 0, 0],
    [0, 255, 0],
    0,
  ]);
});

it("fits a PNG of too many colours into what is left of the palette", () => {
  const { art } = game({
    "art/hero.png": png(32, 32, (x, y) => [8 * x, 8 * y, 90, 255]),
    "main.ts": withHero('picture("hero")'),
  }).build().rom;
  expect(art.palette.length).toBeLessThanOrEqual(3 * 256);
  expect(Math.abs(colourAt(art, art.names.hero, 20)[0] - 160)).toBeLessThan(16);
});

it("builds the same cartridge whatever unused images lie in art/, and says what it passes over", () => {
  const expected = encodeCartridge(game({}).build());
  const { build, path, write, warnings } = game({
    "art/sketch.png": "no image",
    "art/spare.png": STRIP,
    "art/ice.png": STRIP,
  });
  renameSync(path("ice/tiles.art"), path("ice/art/all.art"));
  write("ice/tiles.art", "out of date");
  expect(encodeCartridge(build())).toEqual(expected);
  expect(warnings.map(({ file, message }) => `${file}: ${message}`)).toEqual([
    expect.stringMatching(/tiles.art: it is not read, because art\/ has .art files/),
    expect.stringMatching(/ice.png: it is not read, because there is already a picture "ice"/),
  ]);
});

it.each([
  ["20 × 16 pixels; a picture is square frames", png(20, 16, () => [0, 0, 0, 0])],
  ["cannot be read, and may be damaged or cut short", STRIP.subarray(0, 60)],
  ["this is not a PNG", "text"],
  ["it has 256 frames, and the limit is 255", png(256, 1, () => [0, 0, 0, 0])],
])("refuses a PNG that is used, with: %s", (message, bytes) => {
  const { build } = game({ "art/hero.png": bytes, "main.ts": withHero('picture("hero")') });
  expect(build).toThrow(new RegExp(`hero.png: .*${message}`));
});

it("refuses a PNG that the tiles have no room for", () => {
  const art = `${readFileSync("docs/own-game/tiles.art", "utf8")}${"copy 0\n".repeat(4090)}`;
  const { build } = game({ "tiles.art": art, "art/hero.png": STRIP, "main.ts": withHero('picture("hero")') });
  expect(build).toThrow("hero.png: there is no room");
});

it("draws text and numbers at pixels of the screen, wherever the map lies", () => {
  const lines = ["Sphinx of black quartz,", "judge my vow! Deja ?", ".,:;'\"`?-+=*/\\_|^~", "()[]{}<>#$%&@×"];
  const drawing = [
    ...lines.map((line, row) => `drawText(4, ${4 + 18 * row}, text(${JSON.stringify(line)}));`),
    'drawNumber(drawText(4, 136, text("Ice left ")), 136, iceLeft);',
    ...[0, 1234567890, -2147483648].map((value, row) => `drawNumber(4, ${230 + 18 * row}, ${value});`),
  ];
  const main = MAIN.replace("char,", "char, drawNumber, drawText,").replace(
    /\}\s*$/,
    () => `${drawing.join("\n")}}`,
  );
  expect(
    loadGame(game({ "main.ts": main, "tiles.art": readFileSync("test/fixtures/ice-8x8.art") }).build()),
  ).toMatchFrame("font");
});

it("draws every character of Latin-1", () => {
  const characters = Array.from({ length: 96 }, (_, at) => String.fromCharCode(0xa0 + at)).join("");
  const lines = [...characters.match(/.{16}/gs), "Grüße, blåbærsøt", "De\u0301ja\u0300 vu, señor"];
  const drawing = lines.map((line, row) => `drawText(48, ${8 + 20 * row}, text(${JSON.stringify(line)}));`);
  const main = MAIN.replace("char,", "char, drawText,").replace(
    /(function draw\(\): void \{)[^]*/,
    (_, start) => `${start} showMap(1, 1, 0, 0); ${drawing.join("\n")} }`,
  );
  expect(loadGame(game({ "main.ts": main }).build())).toMatchFrame("latin-1");
});
