import { expect, it } from "vitest";
import { mergeRecords, overwrite } from "../../web/store/merge-file.ts";
import { Progress } from "../../web/store/progress.ts";
import { Run } from "../../web/store/run.ts";
import { Store } from "../../web/store/store.ts";
import { chipsCartridge } from "../browser/shell-steps.ts";
import { profile } from "./tabs.ts";

const PACK = { id: "halls", name: "halls", cartridge: chipsCartridge(3), keys: ["a", "b", "c"] };
const WON = { unlocked: true, won: true };
const step = (level, marks) => ({
  pack: "halls",
  rules: "ms",
  level,
  title: "",
  unlocked: false,
  won: false,
  ...marks,
});
const attempt = (frames) => ({ replay: { seed: 0, options: 0, runs: [2, frames] }, assisted: false });
const fileWith = (key, value) => ({ records: { [key]: { time: 3e12, value } } });

async function underWay() {
  const browser = profile();
  const store = await browser.openTab();
  const run = new Run(store);
  run.add([step(1, WON), step(2, { unlocked: true }), step(3)]);
  return { browser, store, run, progress: new Progress(store, PACK) };
}

it("keeps its wins and stays under way however the line-up changes", async () => {
  const { run } = await underWay();
  expect(run.move(1, -1)).toBe(3);
  expect([run.wonCount, run.current]).toEqual([1, 1]);
  run.remove(1);
  run.remove(1);
  expect(run.current).toBeUndefined();
  run.add([step(2)]);
  expect([run.wonCount, run.current]).toEqual([1, 2]);
});

it("marks the level that was played, though another tab has moved it", async () => {
  const { browser, run } = await underWay();
  new Run(await browser.openTab()).move(2, 1);
  await browser.deliver();
  run.mark(2, step(2), WON);
  expect(run.steps).toEqual([step(1, WON), step(3), step(2, WON)]);
});

it("opens a first step only if its pack has, and a later one after a win", async () => {
  const { run, progress } = await underWay();
  run.remove(2);
  expect(run.isLocked(2, progress)).toBe(false);
  run.move(2, -1);
  expect(run.isLocked(1, progress)).toBe(true);
  progress.learnPassword(3);
  expect(run.isLocked(1, progress)).toBe(false);
});

it("starts again without its own attempts, and leaves the pack's alone", async () => {
  const { run, progress } = await underWay();
  progress.saveAttempt(2, attempt(5));
  expect(progress.attempt(2, run.slot)).toBeUndefined();
  progress.saveAttempt(2, attempt(9), run.slot);
  run.restart();
  expect([progress.attempt(2), progress.attempt(2, run.slot), run.current]).toEqual([
    attempt(5),
    undefined,
    undefined,
  ]);
});

it("gives each single-file game a run, with its steps of the one that they shared", async () => {
  const { store, run } = await underWay();
  const [halls, other] = [new Run(store, "halls"), new Run(store, "other")];
  expect([halls.steps, other.steps]).toEqual([run.steps, []]);
  other.add([step(1, { pack: "other" })]);
  other.clear();
  expect(halls.current).toBe(2);
});

it("lets an import add to a run, and replace neither a run nor an attempt unasked", async () => {
  const { store, run, progress } = await underWay();
  await mergeRecords(store, fileWith("run/", []));
  await mergeRecords(store, fileWith("run/", [step(1), step(2), step(3, WON)]));
  progress.saveAttempt(1, attempt(5));
  const { conflicts } = await mergeRecords(store, {
    records: { ...fileWith("run/", [step(3)]).records, ...fileWith("attempt/a/ms", attempt(9)).records },
  });
  expect([run.wonCount, progress.attempt(1)]).toEqual([2, attempt(5)]);
  for (const [key, value] of conflicts) await overwrite(store, key, value);
  expect([run.steps, progress.attempt(1)]).toEqual([[step(3)], attempt(9)]);
});

it("stores what was played while the database had not yet answered", async () => {
  const browser = profile();
  const late = new Store(browser.backend);
  new Run(late).add([step(1, WON)]);
  await late.open();
  expect(new Run(await browser.openTab()).wonCount).toBe(1);
});
