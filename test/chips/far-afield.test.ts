import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Tile } from "../../roms/chips/tiles.ts";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { packageFile, readPath } from "../../tools/node/files.ts";
import { link } from "../../tools/packs/link.ts";
import { openPack } from "../../tools/packs/open.ts";
import { writePack } from "../../tools/packs/write.ts";
import { Machine } from "../../vm/machine.ts";
import { describeWith } from "../corpus.ts";
import { solutionsOf, verify } from "../harness.ts";
import { tileWorldVerdict, TWORLD } from "../replay/games.ts";

const FOLDER = packageFile("roms/chips/packs/far-afield");
const files = readPath(FOLDER);
const { pack } = openPack(files);

describe("Far Afield", () => {
  test("has 24 full-size levels, each with its own title and password", () => {
    expect(new Set(pack.levels.map(({ title }) => title)).size).toBe(24);
    expect(new Set(pack.levels.map(({ password }) => password)).size).toBe(24);
    expect(Math.min(...pack.levels.flatMap(({ width, height }) => [width, height]))).toBeGreaterThanOrEqual(
      24,
    );
  });

  test("has a hint in view of each start", () => {
    for (const { title, upper, width } of pack.levels) {
      const [start, sign] = [upper.findIndex((tile) => tile >= Tile.Player), upper.indexOf(Tile.Hint)];
      const across = Math.abs((start % width) - (sign % width));
      const down = Math.abs(Math.floor(start / width) - Math.floor(sign / width));
      expect(across + down, title).toBeLessThanOrEqual(3);
    }
  });
});

describe.each(["ms", "lynx"])("Far Afield under %s", (rules) => {
  const cartridge = link(pack, builtInCartridge(rules).rom);
  const machine = new Machine(cartridge);
  const levels = pack.levels.map(({ title, time }, index) => ({ title, time, level: index + 1 }));

  test("reads with no warning", () => {
    expect(openPack(files, { rules }).problems).toEqual([]);
  });

  test.each(levels)(
    "$title is won in one to five minutes, with time to spare and any seed",
    ({ level, time }) => {
      const [solution] = solutionsOf(cartridge, level);
      for (const seed of [solution.replay.seed, 123456789]) {
        const verdict = verify(machine, level, { ...solution, replay: { ...solution.replay, seed } });
        expect(verdict).toMatchObject({ outcome: "won", time: solution.recorded });
      }
      expect(solution.recorded / 20).toBeGreaterThanOrEqual(60);
      expect(solution.recorded / 20).toBeLessThan(Math.min(300, time / 3 || Infinity));
    },
  );

  describeWith(existsSync(TWORLD), "Tile World is not installed", "as a DAT", () => {
    test("loses nothing, and Tile World finds each solution valid", () => {
      const { files: written, losses } = writePack(pack, "dat");
      expect(losses).toEqual([]);
      const solutions = readFileSync(`${FOLDER}/solutions-${rules}.tws`);
      expect(tileWorldVerdict(written[0], rules, solutions)).toEqual({ valid: 24, invalid: 0 });
    });
  });
});
