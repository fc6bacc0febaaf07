/** Bests, and the rule that a result counts only on a program on which it wins. */
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { compareResults, goalsOf } from "../../tools/game/ranking.ts";
import { lurdReplay } from "../../tools/games/sokoban/moves.ts";
import { PAGE_GAMES } from "../../web/games/index.ts";
import { describePack } from "../../web/model/pack.ts";
import { Progress } from "../../web/model/progress.ts";
import { referee } from "../../web/model/referee.ts";
import { sokoban } from "../replay/games.ts";
import { figures, profile, settled, transfer, win, withChangedRules } from "./profile.ts";

const ROOM = sokoban("#######", "#@# . #", "# $ $ #", "#.    #", "#######");
const PACK = describePack(PAGE_GAMES, ROOM);
const CHANGED = describePack(PAGE_GAMES, withChangedRules(ROOM));
const WINS = ["dRdrrruulDrdLLLuRdrU", "dRdrrruullDurrddlUdLL"];

async function bestsIn(model, pack = PACK) {
  await model.recordings.check(pack);
  return new Progress(model, pack).bests(1).map(figures);
}

it("ranks by help first, then by each goal, and keeps the older of equals", async () => {
  const progress = new Progress(await profile().openTab(), PACK);
  win(progress, 1, WINS[0], "assisted");
  const first = win(progress, 1, `du${WINS[0]}`);
  win(progress, 1, `dudu${WINS[1]}`);
  win(progress, 1, `ddu${WINS[0].slice(1)}`);
  expect(progress.bests(1).map(figures)).toEqual(["22/7", "25/5"]);
  expect(progress.bests(1)[0]).toBe(first);
});

it("reaches the same bests through stale tabs and files, in any order", async () => {
  const wins = fc.array(fc.tuple(fc.nat(1), fc.nat(3), fc.nat(2)), { minLength: 1, maxLength: 6 });
  async function holds(given) {
    const browser = profile();
    const tabs = [await browser.openTab(), await browser.openTab(), await profile().openTab()];
    const made = given.map(([which, detours, tab]) =>
      win(new Progress(tabs[tab], PACK), 1, "du".repeat(detours) + WINS[which]),
    );
    await transfer(tabs[2], tabs[0]);
    const least = (goal) => figures(made.toSorted((one, other) => compareResults(goal, one, other))[0]);
    expect(await bestsIn(await browser.openTab())).toEqual(goalsOf(PACK.game).map(least));
  }
  await fc.assert(fc.asyncProperty(wins, holds), { seed: 1, numRuns: 20 });
});

it("neither counts a win of changed rules under the real ones, nor lets it displace the best", async () => {
  const browser = profile();
  const tab = await browser.openTab();
  win(new Progress(tab, CHANGED), 1, "dR");
  expect([await bestsIn(tab, CHANGED), await bestsIn(tab), new Progress(tab, PACK).isSolved(1)]).toEqual([
    ["2/1", "2/1"],
    [],
    false,
  ]);
  win(new Progress(tab, PACK), 1, WINS[0]);
  const later = await browser.openTab();
  expect([await bestsIn(later), await bestsIn(later, CHANGED)]).toEqual([
    ["20/7", "20/7"],
    ["2/1", "2/1"],
  ]);
});

it("replays a win once for each program, and by itself when a view asks", async () => {
  const browser = profile();
  const judge = vi.fn(referee);
  win(new Progress(await browser.openTab(), CHANGED), 1, "dR");
  const progress = new Progress(await browser.openTab({}, judge), PACK);
  progress.isSolved(1);
  await settled();
  expect(progress.isSolved(1)).toBe(false);
  for (const pack of [PACK, CHANGED]) await bestsIn(await browser.openTab({}, judge), pack);
  expect(judge).toHaveBeenCalledTimes(1);
});

it("keeps a stored win that no longer replays, and does not show it as solved", async () => {
  const old = { replay: lurdReplay("dR"), assisted: false, score: 2, counters: [] };
  const tab = await profile([[`best/${PACK.keys[0]}/sokoban`, { time: 1, value: old }]]).openTab();
  expect([await bestsIn(tab), await bestsIn(tab, CHANGED)]).toEqual([[], ["2/1", "2/1"]]);
});

it("goes by the last result while no referee can be had, and asks no more than once", async () => {
  const browser = profile();
  win(new Progress(await browser.openTab(), PACK), 1, WINS[0]);
  const judge = vi.fn(() => Promise.reject(new Error("offline")));
  const progress = new Progress(await browser.openTab({}, judge), CHANGED);
  for (let look = 0; look < 3; look++) {
    expect(progress.isSolved(1)).toBe(true);
    await settled();
  }
  expect(judge).toHaveBeenCalledTimes(1);
});
