import fc from "fast-check";
import { expect, it } from "vitest";
import { gameForRules } from "../../tools/games/index.ts";
import { levelKey } from "../../web/store/level-key.ts";
import { merge, readRecord } from "../../web/store/records.ts";

const winAt = (time, score, assisted) => ({
  time,
  value: { replay: { seed: 0, options: 0, runs: [2, time] }, assisted, score, counters: [] },
});
const best = (records) => records.reduce((kept, offered) => merge("best/x/ms", kept, offered), undefined);

it("keeps the lower score, and any win without help before one with", () => {
  expect(best([winAt(1, 50, false), winAt(2, 40, false), winAt(3, 60, false)]).time).toBe(2);
  expect(best([winAt(1, 10, true), winAt(2, 90, false), winAt(3, 5, true)]).time).toBe(2);
});

it("merges wins to the same result in any order", () => {
  const wins = fc.uniqueArray(fc.tuple(fc.nat(50), fc.nat(3), fc.boolean()), {
    minLength: 1,
    selector: ([time]) => time,
  });
  const holds = (given) => {
    const records = given.map((fields) => winAt(...fields));
    expect(best(records.toReversed())).toBe(best(records));
  };
  fc.assert(fc.property(wins, holds), { seed: 1 });
});

it("lets a removal outlast an older copy, but never remove a win", () => {
  const removal = { time: 5, value: null };
  expect(merge("pack/a", removal, { time: 4, value: "A" })).toBe(removal);
  expect(readRecord("best/x/ms", removal)).toBeUndefined();
});

it("accepts no stray value as a win, an attempt, a place or an unknown kind", () => {
  const key = fc.constantFrom("best/x/ms", "attempt/x/ms", "place/x", "constructor/", "__proto__/");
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
