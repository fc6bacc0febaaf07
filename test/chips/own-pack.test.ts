import { describe, expect, test } from "vitest";
import { kindOf, Tile } from "../../roms/chips/tiles.ts";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { FIELDS, MACHINES, MONSTERS } from "../../tools/games/chips/formats/text/codes.ts";
import { readPath } from "../../tools/node/files.ts";
import { openPack } from "../../tools/packs/open.ts";
import { Machine } from "../../vm/machine.ts";
import { solutionsOf, verify } from "../harness.ts";

const files = readPath("roms/chips/levels");
const { pack, problems } = openPack(files);
const lines = files
  .filter(({ name }) => name.endsWith(".lvl"))
  .flatMap(({ bytes }) => new TextDecoder().decode(bytes).split("\n").slice(3));
const cells = lines.filter((line) => line.endsWith(",")).flatMap((line) => line.slice(0, -1).split(","));
const links = lines.filter((line) => /\d$/.test(line));
const MS_ONLY = ["Special Delivery"];

describe("The Workshop", () => {
  test("reads with no warning", () => {
    expect(problems).toEqual([]);
    expect(pack.levels.length).toBeGreaterThanOrEqual(16);
  });

  test("uses all 56 fields", () => {
    const used = new Set(cells.map((cell) => cell.slice(0, 2)));
    expect([...used].toSorted()).toEqual(Object.keys({ ...FIELDS, ...MACHINES }).toSorted());
    expect(used.size).toBe(56);
  });

  test("uses every kind of monster, bombs and key stacks", () => {
    const kinds = (codes) => new Set(codes.map((code) => kindOf(MONSTERS[code])));
    const used = cells.map((cell) => cell.slice(2)).filter((code) => code in MONSTERS);
    expect(kinds([...used, "PW"])).toEqual(kinds(Object.keys(MONSTERS)));
    expect(pack.levels.some(({ keyStacks }) => keyStacks.length > 0)).toBe(true);
  });

  test("uses every kind of link", () => {
    const used = new Set(links.map((link) => link.slice(0, 2)));
    expect(used).toEqual(new Set([...Object.keys(MACHINES), "BE", "BW", "BO", "TE"]));
  });

  test("gives each level its own password, and a hint within three steps of the start", () => {
    expect(new Set(pack.levels.map(({ password }) => password)).size).toBe(pack.levels.length);
    for (const { title, password, hint, upper, width } of pack.levels) {
      const [start, sign] = [upper.findIndex((tile) => tile >= Tile.Player), upper.indexOf(Tile.Hint)];
      const across = Math.abs((start % width) - (sign % width));
      const down = Math.abs(Math.floor(start / width) - Math.floor(sign / width));
      expect([password, hint, across + down <= 3], title).toEqual([
        expect.stringMatching(/^[A-Z]{4}$/),
        expect.stringMatching(/^.{20,125}$/),
        true,
      ]);
    }
  });
});

describe.each(["ms", "lynx"])("its stored solutions under %s", (rules) => {
  const cartridge = builtInCartridge(rules);
  const machine = new Machine(cartridge);
  const levels = pack.levels.map(({ title, time }, index) => ({ title, time, level: index + 1 }));
  const isPlayable = ({ title }) => rules === "ms" || !MS_ONLY.includes(title);

  test.each(levels.filter(isPlayable))(
    "win $title in a third of its time, with any seed",
    ({ level, time }) => {
      const [solution] = solutionsOf(cartridge, level);
      for (const seed of [solution.replay.seed, 123456789, 987654321]) {
        const verdict = verify(machine, level, { ...solution, replay: { ...solution.replay, seed } });
        expect(verdict).toMatchObject({ outcome: "won", time: solution.recorded });
      }
      expect(solution.recorded / 20).toBeLessThan(time / 3);
    },
  );
});
