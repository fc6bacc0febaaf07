/** What the games' drawing code, and their players, rely on in the art. */
import { describe, expect, test } from "vitest";
import { framesOf } from "../../tools/media/art/frames.ts";
import { TILE_PIXELS } from "../../vm/tiles.ts";
import type { Art } from "../../vm/types.ts";
import { chips, sokoban } from "./games.ts";

const MONSTERS = ["bug", "fireball", "ball", "tank", "glider", "teeth", "walker", "blob", "paramecium"];

const frames = (art: Art, name: string) =>
  framesOf(art, name).map((tile) => art.tiles.subarray(tile * TILE_PIXELS, (tile + 1) * TILE_PIXELS));
const outlineOf = (frame: Uint8Array) => frame.map(Math.sign);
const differing = (a: Uint8Array, b: Uint8Array) => a.filter((colour, at) => colour !== b[at]).length;
const leastDifference = (all: Uint8Array[]) =>
  Math.min(...all.flatMap((a, index) => all.slice(0, index).map((b) => differing(a, b))));

describe.each([
  {
    ...sokoban,
    opaque: "floor:2 wall:16",
    transparent: "shadow goal box box-on-goal player:12 player-push:4 player-cheer",
  },
  {
    ...chips,
    opaque: `floor wall water:4 fire:4 dirt gravel ice ice-corner:4 force:16 force-random:4 exit:4 exit-shut
      teleport:4 door:4 socket blue-wall thief button-green button-red button-brown button-blue
      toggle-closed toggle-open trap pop-up-wall hint cloner`,
    transparent: `thin-wall:5 chip bomb key:4 boots:4 block key-stack player:12 swimmer:4 drowned burnt cheer
      splash:3 explosion:3 ${MONSTERS.map((monster) => `${monster}:8`).join(" ")}`,
  },
])("$title", ({ art, legend, opaque, transparent }) => {
  test.each([
    ["terrain covers its cell", opaque, false],
    ["everything else lets the ground show", transparent, true],
  ])("%s, in every frame that the game draws", (_, pictures, holes) => {
    for (const [name, count = 1] of pictures.split(/\s+/).map((picture) => picture.split(":"))) {
      const found = frames(art, name).map((frame) => frame.includes(0));
      expect(found, name).toEqual(Array(Number(count)).fill(holes));
    }
  });

  test("no picture repeats a frame", () => {
    const repeats = Object.keys(art.names).filter((name) => leastDifference(frames(art, name)) === 0);
    expect(repeats).toEqual([]);
  });

  test("the legend names only pictures that exist", () => {
    expect(Object.keys(art.names)).toEqual(expect.arrayContaining(legend.flatMap((entry) => entry.pictures)));
  });
});

test("keys, boots and monsters can be told apart without colour", () => {
  const { art } = chips;
  expect(leastDifference(frames(art, "key").map(outlineOf))).toBeGreaterThan(25);
  expect(leastDifference(frames(art, "boots").map(outlineOf))).toBeGreaterThan(25);
  expect(leastDifference(MONSTERS.map((name) => outlineOf(frames(art, name)[0])))).toBeGreaterThan(100);
});
