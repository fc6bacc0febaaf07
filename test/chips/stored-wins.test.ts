/** A browser stores a win as a replay, and plays it on whichever ROM the page has by then. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { playReplay } from "../../tools/replay/replay.ts";
import { Machine } from "../../vm/machine.ts";

/** Version 0.1.0's session recorded these from scripted taps, held keys and clicks. None is a solution's input. */
const WINS = JSON.parse(readFileSync("test/fixtures/chips-wins-1.json", "utf8"));

test.each([
  ["ms", 20],
  ["lynx", 19],
])("wins on The Workshop that were played live under %s still win, in the same time", (rules, count) => {
  const machine = new Machine(builtInCartridge(rules));
  const wins = WINS.filter((win) => win.rules === rules);
  for (const { level, score, replay } of wins) {
    playReplay(machine, level, replay);
    expect(machine.panel(), `level ${level}`).toMatchObject({ outcome: "won", score });
  }
  expect(wins).toHaveLength(count);
});
