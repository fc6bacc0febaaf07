import { describe, expect, it } from "vitest";
import { writeTws } from "../../tools/games/chips/formats/tws.ts";
import { gameOf } from "../../tools/games/index.ts";
import { openPack } from "../../tools/packs/open.ts";
import { writePack } from "../../tools/packs/write.ts";
import { chipText, fileOf, open, refusal } from "./helpers.ts";

const level = (password, name = "a") => fileOf(chipText(["FOPL,TA"], { password }), name);
const dat = (name, ...passwords) => ({
  ...writePack(open(passwords.map((password, index) => level(password, `${index}`))), "dat").files[0],
  name,
});
/** Each solution is known by its time: 10, 11 and so on. */
const tws = (name, keys, setName = "") => {
  const records = keys.map(([number, password], index) => {
    const solution = { rules: "ms", seed: 0, stepping: 0, slide: 0, time: 10 + index, moves: [0, 8] };
    return { number, password, solution };
  });
  return fileOf(writeTws("ms", records, setName), name);
};

/** The length of each level's solution, or 0. It must be the same with the file opened as given to `verify`. */
function lengths(packs, side) {
  const opened = openPack(packs);
  const game = gameOf(opened.pack);
  const given = game.readSolutions(side, opened, []);
  const verified = opened.pack.levels.map((_, index) => given.solutionsFor(index + 1)[0]?.recorded ?? 0);
  const stored = open([...packs, side]).levels.map((one) => game.moves.solutions(game.encode(one), "ms"));
  expect(stored.map(([solution]) => solution?.recorded ?? 0)).toEqual(verified);
  return verified;
}

describe("a TWS", () => {
  it.each(["", "SAME"])("finds chip text by its place where all passwords are %j", (password) => {
    const levels = ["1.lvl", "2.lvl", "10.lvl"].map((name) => level(password, name));
    const keys = [3, 1].map((number) => [number, password]);
    expect(lengths(levels, tws("all.tws", keys))).toEqual([11, 0, 10]);
    expect(lengths(levels, tws("2.tws", keys))).toEqual([11, 0, 10]);
    expect(lengths(levels, tws("2.tws", keys.slice(1)))).toEqual([0, 10, 0]);
  });

  const packs = [dat("a.dat", "SAME", "SAME"), dat("b.dat", "SAME", "SAME", "BOTH", "BOTH")];

  it("may have the numbers of the joined pack, or of one part", () => {
    expect(lengths(packs, tws("x.tws", [[4, "SAME"]]))).toEqual([0, 0, 0, 10, 0, 0]);
    expect(lengths(packs, tws("x.tws", [[4, "BOTH"]]))).toEqual([0, 0, 0, 0, 0, 10]);
  });

  it.each([
    ["B.tws", ""],
    ["save/b.dat.tws", ""],
    ["mine.tws", "b.dat"],
  ])("named %s, for the set %j, goes to that pack", (name, setName) => {
    expect(lengths(packs, tws(name, [[2, "SAME"]], setName))).toEqual([0, 0, 0, 10, 0, 0]);
  });
});

describe("among packs of one name, the one in the same folder gets", () => {
  it("a LURD file, which still counts a broken level", () => {
    const board = "#####\n#@$.#\n#####\n\n";
    const packs = [fileOf(board, "a/set.xsb"), fileOf(board.replace("$", "x") + board, "b/set.xsb")];
    expect(lengths(packs, fileOf("R\nRl", "b/set.lurd"))).toEqual([0, 2]);
    expect(lengths(packs, fileOf("R\nRl\nRlr", "all.lurd"))).toEqual([1, 3]);
  });

  it("a CCX and a DAC", () => {
    const packs = [dat("a/set.dat", "AAAA"), dat("b/set.dat", "BBBB")];
    const sides = [fileOf('<levelset author="Y"/>', "b/set.ccx"), fileOf("file=set.dat\nname=B", "b/x.dac")];
    const { pack, parts } = openPack([...packs, ...sides]);
    expect(pack.levels.map(({ author }) => author)).toEqual(["", "Y"]);
    expect(parts.map((part) => part.pack.title)).toEqual(["", "B"]);
  });
});

it("a DAC may name its set and its messages", () => {
  const dac = fileOf("file=a.dat\nName = E=MC Two\nmessages=a.txt\nruleset=LYNX");
  expect(open([dat("a.dat", "AAAA"), dac])).toMatchObject({ title: "E=MC Two", rules: "lynx", said: [] });
});

it("a DAC may start with a comment, and is told of a yes that may be meant as no", () => {
  const dac = fileOf("# Mine\n\nfile=a.dat\nname=\nusepasswords=false", "a.dac");
  expect(open([dat("a.dat", "AAAA"), dac])).toMatchObject({
    title: "a",
    said: ['warning a.dac:5: usepasswords is "false", which counts as "yes"; write "yes" or "no"'],
  });
  expect(open("#####\n#@$.#\n#####\nfile=a.dat").game).toBe("sokoban");
});

describe("what cannot be played is named once:", () => {
  const ICE = "this DAT is for the ice block patch of Chip's Challenge, which is not supported";

  it("a DAT marked for ice blocks", () => {
    expect(refusal(fileOf(dat("", "AAAA").bytes.with(2, 3), "ice.dat"))).toBe(`ice.dat: ${ICE}`);
  });

  it("ice blocks in a DAT with the usual mark", () => {
    const pack = open(dat("a.dat", "AAAA", "BBBB", "CCCC"));
    pack.levels[1].upper.fill(0x38, 5, 9);
    pack.levels[2].lower[5] = 0x38;
    expect(open({ ...writePack(pack, "dat").files[0], name: "a.dat" }).said).toEqual([
      "warning a.dat: level 2: ice blocks (tile 0x38) are not supported, and act as invisible walls, here and in 1 more level",
    ]);
  });
});
