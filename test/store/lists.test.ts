import { expect, it } from "vitest";
import { columnsOf, rowsOf, sortLevels } from "../../web/lists/results.ts";
import { findLevels } from "../../web/lists/search.ts";
import { sortPacks } from "../../web/lists/shelf-order.ts";
import { toCsv, toTabbedText } from "../../web/lists/spreadsheet.ts";
import { Progress } from "../../web/store/progress.ts";
import { cartridgeOf, chipText, textFile } from "../harness.ts";
import { profile } from "./tabs.ts";

const ROOM = "#####\n#@$.#\n#####\n";
const hall = (time) => chipText(["FOPL TA .."], { time });

/** Each entry changes a copy of the text's level. */
async function packOf(text, entries, title = "Pack") {
  const base = cartridgeOf([textFile(text)]);
  const levels = entries.map((entry) => ({ ...base.levels[0], ...entry }));
  const keys = levels.map((_, index) => `${title}${index}`);
  const pack = { id: title, name: title, keys, cartridge: { ...base, title, levels, usePasswords: true } };
  const store = await profile().openTab();
  const progress = new Progress(store, pack);
  return { pack, store, progress, find: (...search) => findLevels(levels, progress, ...search) };
}

const winOf = (score, counters, more = {}) => ({
  replay: { seed: 0, options: 0, runs: [2, 90] },
  assisted: false,
  score,
  counters: Object.entries(counters).map(([label, value]) => ({ label, value })),
  ...more,
});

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
  progress.saveWin(2, winOf(1, {}));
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
  progress.saveWin(1, winOf(59, { Time: 98, Chips: 0 }, { assisted: true }));
  expect(rowsOf([1, 2, 3], columnsOf(pack, progress))).toEqual([
    ["Level", "Name", "Password", "Time left", "Seconds", "Score", "Status"],
    [1, "Test", "TEST", 98, 1.5, 1480, "Solved, assisted"],
    [2, "Test", "TEST", undefined, undefined, undefined, undefined],
    [3, "Test", undefined, undefined, undefined, undefined, "Locked"],
  ]);
  expect(progress.totalPoints).toBe(1480);
});

it("tables both of Sokoban's bests, and sorts unsolved levels last either way", async () => {
  const { pack, progress } = await packOf(ROOM, [{}, {}, {}]);
  for (const [level, Moves, Pushes] of [
    [2, 25, 8],
    [2, 27, 6],
    [3, 9, 7],
  ])
    progress.saveWin(level, winOf(Moves, { Moves, Pushes }));
  progress.saveWin(3, winOf(8, { Moves: 8, Pushes: 7 }, { imported: true }));
  const columns = columnsOf(pack, progress);
  expect(columns.at(-1).value(3)).toBe("Solved, imported");
  expect(rowsOf([2], columns)[1].slice(2)).toEqual([25, 8, 27, 6, "Solved"]);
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
  const [packs, { store }] = [made.map(({ pack }) => pack), made[0]];
  new Progress(store, packs[2]).saveWin(1, winOf(1, {}));
  for (const index of [2, 1]) new Progress(store, packs[index]).savePlace(1);
  const sorted = (order) =>
    sortPacks(packs, order, store)
      .map((pack) => packs.indexOf(pack))
      .join("");
  expect(["added", "played", "title", "solved", "size"].map(sorted)).toEqual([
    "012",
    "120",
    "102",
    "201",
    "102",
  ]);
});
