import fc from "fast-check";
import { expect, it } from "vitest";
import { mergeRecords, recordsToFile } from "../../web/store/merge-file.ts";
import { Progress } from "../../web/store/progress.ts";
import { profile } from "./tabs.ts";

const PACK = { name: "p", keys: ["a"], cartridge: { rom: { rules: "sokoban" } } };
const winOf = (moves, pushes, assisted = false) => ({
  replay: { seed: 0, options: 0, runs: [2, moves] },
  assisted,
  score: moves,
  counters: [
    { label: "Moves", value: moves },
    { label: "Pushes", value: pushes },
  ],
});
const save = (tab, ...win) => new Progress(tab, PACK).saveWin(1, winOf(...win));
const bestsIn = (tab) =>
  new Progress(tab, PACK).bests(1).map(({ counters }) => counters.map(({ value }) => value).join("/"));

it("keeps the fewest moves and the fewest pushes, each breaking the other's ties", async () => {
  const tab = await profile().openTab();
  for (const win of [
    [25, 10],
    [27, 6],
    [25, 8],
    [29, 6],
    [9, 1, true],
  ])
    save(tab, ...win);
  expect(bestsIn(tab)).toEqual(["25/8", "27/6"]);
});

it("keeps a win of release 0.1 for its pushes, even when that release later replaces it", async () => {
  const browser = profile([["best/a/sokoban", { time: 1, value: winOf(27, 6) }]]);
  expect(bestsIn(await browser.openTab())).toEqual(["27/6", "27/6"]);
  await browser.deliver();
  browser.records.set("best/a/sokoban", { time: 2, value: winOf(25, 8) });
  expect(bestsIn(await browser.openTab())).toEqual(["25/8", "27/6"]);
});

it("counts a level once when a file improves either best", async () => {
  const tab = await profile().openTab();
  const merge = (...win) =>
    mergeRecords(tab, { records: { "best/a/sokoban": { time: 1, value: winOf(...win) } } });
  expect([await merge(25, 8), await merge(27, 6), await merge(27, 7)].map(({ wins }) => wins)).toEqual([
    1, 1, 0,
  ]);
});

it("reaches the same bests through stale tabs and files, in any order", async () => {
  const way = fc.constantFrom("one tab", "other tab", "file");
  const wins = fc.array(fc.tuple(fc.nat(4), fc.nat(4), way), { minLength: 1 });
  async function holds(given) {
    const [browser, elsewhere] = [profile(), await profile().openTab()];
    const tabs = {
      "one tab": await browser.openTab(),
      "other tab": await browser.openTab(),
      file: elsewhere,
    };
    for (const [moves, pushes, where] of given) save(tabs[where], moves, pushes);
    await mergeRecords(tabs["one tab"], recordsToFile(elsewhere));
    const least = (first, second) =>
      given
        .toSorted((a, b) => a[first] - b[first] || a[second] - b[second])[0]
        .slice(0, 2)
        .join("/");
    expect(bestsIn(await browser.openTab())).toEqual([least(0, 1), least(1, 0)]);
  }
  await fc.assert(fc.asyncProperty(wins, holds), { seed: 1 });
});
