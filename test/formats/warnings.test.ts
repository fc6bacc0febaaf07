import { describe, expect, it } from "vitest";
import { writeSolutionsFile } from "../../tools/games/chips/formats/write.ts";
import { readGridLevels } from "../../tools/games/grid/levels-file.ts";
import { writePack } from "../../tools/packs/write.ts";
import { chipText, fileOf, open } from "./helpers.ts";

const plain = () => open(chipText(["FOPL,TA"]));
const solution = (rules) => ({ rules, seed: 0, stepping: 0, slide: 0, time: 4, moves: [0, 8] });
const said = ({ warnings }) => warnings.map(({ severity, message }) => `${severity} ${message}`);

describe("what is left to side files", () => {
  it.each([
    ["dat", "a DAT"],
    ["lvl", "chip text"],
  ])("is listed for %s, which is written all the same", (format, name) => {
    expect(writePack(plain(), format).warnings).toEqual([]);
    const pack = { ...plain(), author: "Y", lastLevel: 1, usePasswords: false };
    pack.levels[0].solutions = [solution("ms"), solution("lynx")];
    const written = writePack(pack, format);
    expect(written).toMatchObject({ files: writePack(plain(), format).files, losses: [] });
    expect(said(written)).toEqual([
      `warning ${name} has no place for the pack's 2 solutions; to keep that, also convert or save to .tws`,
      `warning ${name} has no place for the pack's credits; to keep that, also convert or save to .ccx`,
      `warning ${name} has no place for the pack's last level (1) and the setting that turns passwords off; to keep that, also convert or save to .dac`,
    ]);
  });

  it("includes a DAT's level numbers, and solutions for the other ruleset", () => {
    const pack = open(writePack(plain(), "dat").files);
    Object.assign(pack.levels[0], { number: 7, solutions: [solution("lynx")] });
    expect(said(writePack(pack, "lvl"))[1]).toContain("the levels' own numbers");
    expect(said(writeSolutionsFile(pack))).toEqual([
      expect.stringContaining("1 solution for the other ruleset"),
    ]);
  });

  it("includes the credits of a game of one's own", () => {
    const levels = readGridLevels(fileOf("#@"));
    const pack = {
      game: "custom",
      title: "Ice",
      author: "",
      notes: "",
      cartridge: { rom: { name: "Ice" } },
      levels,
    };
    expect(said(writePack(pack, "txt"))).toEqual([]);
    expect(said(writePack({ ...pack, author: "Y" }, "txt"))).toEqual([
      "warning levels.txt has no place for the pack's author; game.json can hold that",
    ]);
  });
});

it.each(["html", "cart", "dat", ""])("writePack refuses to write Sokoban as %j", (format) => {
  expect(() => writePack(open("#####\n#@$.#\n#####"), format)).toThrow(
    `Sokoban levels cannot be written as .${format}; use .xsb, .sok`,
  );
});
