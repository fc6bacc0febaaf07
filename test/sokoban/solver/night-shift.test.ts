import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Square } from "../../../roms/sokoban/layout.ts";
import { checkSokoban } from "../../../tools/games/sokoban/checks.ts";
import { movesMade, pushesMade } from "../../../tools/games/sokoban/moves.ts";
import { mazeOf, pointOf } from "../../../tools/games/sokoban/solver/maze.ts";
import { openPack } from "../../../tools/packs/open.ts";
import { Machine } from "../../../vm/machine.ts";
import { CORPUS, corpusFile, describeCorpus } from "../../corpus.ts";
import { cartridgeOf, solutionsOf, textFile, verify } from "../../harness.ts";

const file = textFile(readFileSync(join(import.meta.dirname, "../../../roms/sokoban/levels.sok"), "utf8"));
const { pack, problems } = openPack([file]);

/** The floor's shape, the same however the board is turned or mirrored. */
function shapeOf(level) {
  const floor = mazeOf(level)
    .cells.slice(1)
    .map((cell) => pointOf(level, cell));
  const views = Array.from({ length: 8 }, (_, view) => {
    const xs = floor.map(({ x, y }) => (view & 4 ? y : x) * (view & 1 ? -1 : 1));
    const ys = floor.map(({ x, y }) => (view & 4 ? x : y) * (view & 2 ? -1 : 1));
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return Uint16Array.from(xs, (x, index) => (ys[index] - top) * 256 + x - left)
      .sort()
      .join();
  });
  return views.sort()[0];
}

describe("Night Shift", () => {
  it("has titled, credited and sound levels, each in a room of its own", () => {
    expect([pack.title, pack.levels.length, problems]).toEqual(["Night Shift", 36, []]);
    expect(pack.levels.flatMap(checkSokoban)).toEqual([]);
    expect(new Set(pack.levels.map(({ author }) => author))).toEqual(new Set(["Tilecart"]));
    expect(new Set(pack.levels.map(({ title }) => title)).size).toBe(pack.levels.length);
    expect(new Set(pack.levels.map(shapeOf)).size).toBe(pack.levels.length);
  });

  it("is won on the machine by its stored solutions, in the moves and pushes that they claim", () => {
    const cartridge = cartridgeOf([file]);
    const machine = new Machine(cartridge);
    for (let level = 1; level <= pack.levels.length; level++) {
      const [solution] = solutionsOf(cartridge, level);
      expect(verify(machine, level, solution)).toMatchObject({ level, outcome: "won" });
      expect(solution.title).toBe(`Solution ${movesMade(machine)}/${pushesMade(machine)}`);
    }
  });
});

describeCorpus("Night Shift and published levels", () => {
  it("have no room in common", () => {
    const published = readdirSync(join(CORPUS, "sokoban"))
      .filter((name) => /\.(txt|sok|xsb|slc)$/.test(name))
      .flatMap((name) => openPack([corpusFile(`sokoban/${name}`)]).pack.levels)
      .filter(({ cells }) => cells.length < 1000 && cells.some((cell) => cell & Square.Player));
    const shapes = new Set(published.map(shapeOf));
    expect(shapes.size).toBeGreaterThan(800);
    expect(pack.levels.filter((level) => shapes.has(shapeOf(level))).map(({ title }) => title)).toEqual([]);
  });
});
