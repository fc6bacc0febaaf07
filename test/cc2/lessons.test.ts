/** The built-in pack of Chip's Challenge 2 lessons. */
import { expect, test } from "vitest";
import { Terrain } from "../../roms/cc2/layout.ts";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { decodeCc2Level } from "../../tools/games/cc2/level-data.ts";
import { packageFile, readPath } from "../../tools/node/files.ts";
import { openPack } from "../../tools/packs/open.ts";
import { Machine } from "../../vm/machine.ts";
import { solutionsOf, verify } from "../harness.ts";

const cartridge = builtInCartridge("cc2");
const machine = new Machine(cartridge);
const lessons = cartridge.levels.map((stored) => decodeCc2Level(stored, stored.title));

test("the script lists twelve lessons, and reads with no warning", () => {
  const { pack, problems } = openPack(readPath(packageFile("roms/cc2/levels")));
  expect([pack.title, pack.levels.length, problems]).toEqual(["The New Wing", 12, []]);
});

test.each(lessons)("$title has a hint for each hint tile", ({ terrain, moreHints }) => {
  expect(moreHints).toHaveLength(terrain.filter((tile) => tile === Terrain.Hint).length);
});

test.each(lessons)("$title is won with any seed", ({ number }) => {
  const [solution] = solutionsOf(cartridge, number);
  for (const chance of [{}, { seed: 123456789, options: 3 }]) {
    const replay = { ...solution.replay, ...chance };
    expect(verify(machine, number, { ...solution, replay }).outcome).toBe("won");
  }
});
