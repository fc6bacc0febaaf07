import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { checkSokoban } from "../../tools/games/sokoban/checks.ts";
import { SOKOBAN } from "../../tools/games/sokoban/info.ts";
import { movesMade, pushesMade } from "../../tools/games/sokoban/moves.ts";
import { openPack } from "../../tools/packs/open.ts";
import { Machine } from "../../vm/machine.ts";
import { cartridgeOf, solutionsOf, textFile, verify } from "../harness.ts";

const path = join(import.meta.dirname, "../../roms/sokoban/packs/harbour-lights.sok");
const file = textFile(readFileSync(path, "utf8"));
const { pack, problems } = openPack([file]);

describe("Harbour Lights", () => {
  it("has 50 sound and credited levels, and reads with no warning", () => {
    expect([pack.title, pack.levels.length, problems]).toEqual(["Harbour Lights", 50, []]);
    expect(pack.levels.flatMap(checkSokoban)).toEqual([]);
    expect(new Set([pack, ...pack.levels].map(({ author }) => author))).toEqual(new Set(["Tilecart"]));
  });

  it("keeps within 20 × 16", () => {
    const tooLarge = pack.levels.filter(({ width, height }) => width > 20 || height > 16);
    expect(tooLarge.map(({ title }) => title)).toEqual([]);
  });

  it("repeats no title and no board", () => {
    expect(new Set(pack.levels.map(({ title }) => title)).size).toBe(pack.levels.length);
    expect(new Set(pack.levels.map(({ cells }) => cells.join())).size).toBe(pack.levels.length);
  });

  it("is won on the machine by one stored solution a level, in the moves and pushes that it claims", () => {
    const cartridge = cartridgeOf([file]);
    const machine = new Machine(cartridge);
    for (let level = 1; level <= pack.levels.length; level++) {
      const [solution, ...others] = solutionsOf(cartridge, level);
      expect(others).toEqual([]);
      expect(verify(machine, level, solution)).toMatchObject({ level, outcome: "won" });
      expect(solution.title).toBe(`Solution ${movesMade(machine)}/${pushesMade(machine)} (par)`);
      expect(SOKOBAN.par(cartridge.levels[level - 1])).toBe(movesMade(machine));
    }
  });
});
