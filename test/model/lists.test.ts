import { expect, it } from "vitest";
import { findByRules } from "../../tools/game/game.ts";
import { PAGE_GAMES } from "../../web/games/index.ts";
import { describePack } from "../../web/model/pack.ts";
import { Progress } from "../../web/model/progress.ts";
import { searchShelf, sortPacks } from "../../web/screens/home/shelf-order.ts";
import { columnsOf, rowsOf, sortLevels } from "../../web/screens/pack/results.ts";
import { findLevels } from "../../web/screens/pack/search.ts";
import { toCsv, toTabbedText } from "../../web/screens/pack/spreadsheet.ts";
import { sokobanText } from "../browser/shell-steps.ts";
import { cartridgeOf, chipText, textFile } from "../harness.ts";
import { profile, win } from "./profile.ts";

const ROOM = "#####\n#@$.#\n#####\n";
const hall = (time) => chipText(["FOPL TA .."], { time });

/** Each entry changes a copy of the text's level. */
async function packOf(text, entries, title = "Pack") {
  const base = cartridgeOf([textFile(text)]);
  const levels = entries.map((entry) => ({ ...base.levels[0], ...entry }));
  const keys = levels.map((_, index) => `${title}${index}`);
  const pack = {
    id: title,
    name: title,
    keys,
    game: findByRules(PAGE_GAMES, base.rom.rules),
    cartridge: { ...base, title, levels, usePasswords: true },
  };
  const model = await profile().openTab();
  const progress = new Progress(model, pack);
  return { pack, model, progress, find: (...search) => findLevels(levels, progress, ...search) };
}

it("finds a level by its number, however that is written", async () => {
  const { find } = await packOf(
    ROOM,
    Array.from({ length: 4000 }, (_, index) => ({ title: `${index + 1}` })),
  );
  for (const typed of ["3217", "3,217", "3 217", "3.217", "#3217", " Level 3217"])
    expect(find(typed)).toEqual([3217]);
  expect([find("3"), find("3,2"), find("4001"), find("0")]).toEqual([[3], [], [], []]);
});

it("finds names without regard to case, accents or word order, and filters by solved", async () => {
  const titles = ["Le Château Noir", "Château", "Chip’s Hall"];
  const { find, progress } = await packOf(
    ROOM,
    titles.map((title) => ({ title })),
  );
  expect([find("CHATEAU"), find("noir le"), find("chip's")]).toEqual([[2, 1], [1], [3]]);
  win(progress, 2, "R");
  expect([find("", "solved"), find("", "unsolved"), find("chateau", "unsolved")]).toEqual([[2], [1, 3], [1]]);
});

it("matches only a whole password, and lists none of a locked level", async () => {
  const { pack, find, progress } = await packOf(
    hall(100),
    ["ABCD", "WXYZ", "ABCD"].map((password) => ({ password })),
  );
  expect([find("wxy"), find("w"), find(" wxyz"), find("abcd")]).toEqual([[], [], [2], [3, 1]]);
  const password = columnsOf(pack, progress).find(({ name }) => name === "Password");
  expect([1, 2, 3].map(password.value)).toEqual(["ABCD", undefined, undefined]);
  expect(sortLevels([1, 2, 3], password, false)).toEqual([1, 2, 3]);
});

it("tables and adds up Chip's scores", async () => {
  const { pack, progress } = await packOf(hall(100), [{}, {}, {}]);
  win(progress, 1, { seed: 0, options: 0, runs: [0, 177, 2, 3] }, "assisted");
  expect(rowsOf([1, 2, 3], columnsOf(pack, progress))).toEqual([
    ["Level", "Name", "Password", "Time left", "Seconds", "Score", "Status"],
    [1, "Test", "TEST", 98, 3, 1480, "Solved, assisted"],
    [2, "Test", "TEST", undefined, undefined, undefined, undefined],
    [3, "Test", undefined, undefined, undefined, undefined, "Locked"],
  ]);
  expect(progress.totalPoints).toBe(1480);
});

it("tables both of Sokoban's bests, and sorts unsolved levels last either way", async () => {
  const { pack, progress } = await packOf("#######\n#@# . #\n# $ $ #\n#.    #\n#######\n", [{}, {}, {}]);
  win(progress, 2, "dRdrrruulDrdLLLuRdrU");
  win(progress, 2, "dRdrrruullDurrddlUdLL");
  win(progress, 3, "dRdrrruulDrdLLLuRdrU");
  const columns = columnsOf(pack, progress);
  expect(rowsOf([2], columns)[1].slice(2)).toEqual([20, 7, 21, 5, "Solved"]);
  const pushes = columns.find(({ name }) => name === "Fewest pushes: pushes");
  expect([false, true].map((way) => sortLevels([1, 2, 3], pushes, way))).toEqual([
    [2, 3, 1],
    [3, 2, 1],
  ]);
  expect(progress.totalPoints).toBeUndefined();
});

it("keeps any title as text in a spreadsheet", () => {
  for (const title of ["=1+1", "+1", "-1", "@SUM(A1)", "007", "1/2", '"=1"', "TRUE", "May 5", "＝1"])
    expect(toTabbedText([[` ${title}`]])).toBe(`'${title}\r\n`);
  expect(toTabbedText([["a\t=1\n=2", "Été", -3, undefined, "x;=1"]])).toBe("a =1 =2\tÉté\t-3\t\tx;'=1\r\n");
  expect(toCsv([['a "b", c', 4]])).toBe('\ufeff"a ""b"", c",4\r\n');
});

it("sorts a shelf", async () => {
  const made = [
    await packOf(ROOM, [{}], "Set 10"),
    await packOf(ROOM, [{}, {}], "set 9"),
    await packOf(ROOM, [{}], "Z"),
  ];
  const packs = made.map(({ pack }) => pack);
  const progressIn = (pack) => new Progress(made[0].model, pack);
  win(progressIn(packs[2]), 1, "R");
  for (const index of [2, 1]) progressIn(packs[index]).savePlace(1);
  const sorted = (order) =>
    sortPacks(packs.map(progressIn), order)
      .map(({ pack }) => packs.indexOf(pack))
      .join("");
  expect(["added", "played", "title", "solved", "size"].map(sorted)).toEqual([
    "012",
    "120",
    "102",
    "201",
    "102",
  ]);
});

it("finds a level of a long shelf by its pack and its number or name", () => {
  const titles = ["CCLP1 extras", "CCLP1", "Microban II", "Microban"];
  const packs = titles.map((title) =>
    describePack(PAGE_GAMES, cartridgeOf([textFile(sokobanText(30, title))])),
  );
  const first = (text) => {
    const {
      packs: [pack],
      levels: [found],
    } = searchShelf(packs, text, 60);
    return pack?.cartridge.title ?? (found && `${found.pack.cartridge.title}/${found.level}`);
  };
  expect(
    ["CCLP1 25", "cclp1 1", "cclp1", "microban ii 7", "microban room 12", "CCLP1 31"].map(first),
  ).toEqual(["CCLP1/25", "CCLP1/1", "CCLP1", "Microban II/7", "Microban/12", undefined]);
});
