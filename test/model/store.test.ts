/** The store itself: merging, failures, and what it refuses. */
import { open } from "./open-player.ts";
import fc from "fast-check";
import { expect, it } from "vitest";
import { gameForRules } from "../../tools/games/index.ts";
import { PAGE_GAMES } from "../../web/games/index.ts";
import { Model } from "../../web/model/model.ts";
import { levelKey } from "../../web/model/pack.ts";
import { packReplay, replayOf } from "../../web/model/recording.ts";
import { merge, readRecord, STORE_VERSION } from "../../web/model/store/records.ts";
import { Store } from "../../web/model/store/store.ts";
import { field } from "../replay/games.ts";
import { profile, settled } from "./profile.ts";

const step = (level) => ({ pack: "p", rules: "ms", level, title: "", unlocked: false, won: false });

it("merges records to the same result in any order, and a removal spares a later version", () => {
  const records = [
    { time: 4, value: "A" },
    { time: 5, value: "B" },
    { time: 5, value: null },
    { time: 6, value: "C" },
  ];
  for (const count of [3, 4]) {
    const holds = (order) => order.reduce(merge, undefined) === records[count - 1];
    fc.assert(fc.property(fc.shuffledSubarray(records.slice(0, count), { minLength: count }), holds), {
      seed: 1,
    });
  }
});

it("accepts no stray value as a recording, a place or an unknown kind", () => {
  const key = fc.constantFrom("win/x/ms/a", "position/x/ms/a", "place/x", "constructor/", "__proto__/");
  const value = fc.jsonValue().filter((json) => json !== null);
  fc.assert(
    fc.property(key, value, (name, json) => readRecord(name, { time: 1, value: json }) === undefined),
    { seed: 1 },
  );
});

it("gives a level a key that every byte changes, but for a Chip's Challenge level's number", () => {
  const data = Uint8Array.from({ length: 40 }, (_, at) => at);
  const keysWithOneChange = (rules) =>
    Array.from(data, (_, at) => levelKey(gameForRules(rules), data.with(at, 200)));
  expect(new Set(keysWithOneChange("sokoban")).size).toBe(40);
  const unchanged = keysWithOneChange("ms").flatMap((key, at) =>
    key === levelKey(gameForRules("lynx"), data) ? at : [],
  );
  expect(unchanged).toEqual([7, 8]);
});

it("gives a packed replay back, and a damaged one without moves", () => {
  const replay = { seed: 0xfffffff0, options: 9, runs: [1, 1, 0, 0x1800000, 0x30100, 1] };
  const packed = packReplay(replay);
  expect(replayOf(packed)).toEqual(replay);
  expect(replayOf({ ...packed, packed: packed.packed.slice(0, 8) }).runs).toEqual([]);
});

it("stores what was played while the database had not yet answered, beside what that has", async () => {
  const browser = profile();
  (await browser.openTab()).run.add([step(1)]);
  await settled();
  const late = new Model(new Store(browser.backend), PAGE_GAMES);
  late.settings.change({ muted: true });
  late.run.add([step(2)]);
  await late.store.open();
  const { run, settings } = await browser.openTab();
  expect([run.steps.map(({ level }) => level), settings.value.muted]).toEqual([[1, 2], true]);
});

it("plays on from memory when the storage is full, and loses nothing of that at the next write", async () => {
  const browser = profile();
  const { run, store } = await browser.openTab();
  const { updateRecords } = browser.backend;
  browser.backend.updateRecords = () => Promise.reject(new DOMException("", "QuotaExceededError"));
  run.add([step(1)]);
  await settled();
  expect([store.warning.value, run.count]).toEqual([expect.stringContaining("full"), 1]);
  browser.backend.updateRecords = updateRecords;
  run.add([step(2)]);
  expect((await browser.openTab()).run.count).toBe(2);
});

it("leaves the store of a newer release alone", async () => {
  const entries = [
    ["version", STORE_VERSION + 1],
    ["best/a/ms", { time: 1, value: null }],
  ];
  const browser = profile(entries);
  const { settings, store } = await browser.openTab();
  settings.change({ muted: true });
  await settled();
  expect([store.failure.value, [...browser.records]]).toEqual(["newer", entries]);
});

it("keeps nothing of the recordings that it has removed", async () => {
  const browser = profile();
  for (let visit = 0; visit < 5; visit++)
    open(field("sokoban"), { model: await browser.openTab() }).type("r");
  await settled();
  expect([...browser.records.keys()].filter((key) => key.startsWith("position/"))).toHaveLength(1);
});
