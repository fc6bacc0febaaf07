/** What a person's keys do, which a replay's never show, and what the panel tells him. */
import { expect, test } from "vitest";
import { Session } from "../../tools/replay/session.ts";
import { Key } from "../../vm/registers.ts";
import { Sketch } from "./sketch.ts";

const CORRIDOR = "@ . . . . . . .";

function press(game, keys, frames) {
  game.machine.run(keys, frames);
  return game;
}

test("a tap makes one move, however short and whenever it comes", () => {
  for (const start of [0, 1, 2])
    for (const frames of [1, 3, 11])
      expect(press(new Sketch(CORRIDOR).wait(start), Key.Right, frames).wait(40).actors).toEqual([
        "chip 1,0",
      ]);
});

test("a held key walks on without a pause", () => {
  expect(press(new Sketch(CORRIDOR), Key.Right, 3 + 4 * 12).actors).toEqual(["chip 5,0"]);
});

test("a tap during a step waits for its end, but not for that of a long slide", () => {
  const tapDuring = (map) => press(press(new Sketch(map), Key.Right, 1).wait(3), Key.Left, 1).wait(90).actors;
  expect(tapDuring(CORRIDOR)).toEqual(["chip 0,0"]);
  expect(tapDuring("@ Ice Ice Ice Ice Ice .")).toEqual(["chip 6,0"]);
});

test("an action acts once for each press", () => {
  const game = new Sketch("@ Skates Eye Foil . Melinda").play("rrr");
  expect(press(game, Key.Action2 | Key.Wait, 30).tools).toEqual(["Eye", "Foil", "Skates"]);
  expect([press(game, Key.Action, 30).tools, game.at(3)]).toEqual([["Foil", "Skates"], "Floor+Eye"]);
  expect(press(game, Key.Action3, 30).machine.panel().player.x).toBe(5);
});

test("two held arrows slap a block aside", () => {
  const game = new Sketch([". . .", ". DirtBlock .", "@ . ."]);
  press(press(game, Key.Right, 6), Key.Right | Key.Up, 10);
  expect(game.actors).toEqual(["dirt-block 1,0", "chip 2,2"]);
});

test("a person can carry on from a replay", () => {
  expect(new Sketch(CORRIDOR).hold(Key.Right, 12).wait(1).play("rr").actors).toEqual(["chip 3,0"]);
});

test("undo takes back a step, a drop or a switch at a time", () => {
  const game = new Sketch("@ Skates . Melinda");
  const session = new Session(game.machine, 1, () => 0);
  session.start();
  const state = () => [game.machine.panel().player.x, ...game.tools, game.at(1)].join(" ");
  const states = [];
  for (const key of [Key.Right, Key.Action, Key.Action3, Key.Left]) {
    states.unshift(state());
    session.press(key);
    session.release(key);
    for (let frame = 0; frame < 20; frame++) session.tick();
  }
  expect(new Set(states).size).toBe(4);
  expect(states.map(() => (session.undo(), state()))).toEqual(states);
});

test("hints are dealt to hint tiles in reading order, and the rest show the level's own", () => {
  const game = new Sketch("@ Hint Hint Hint .", { hint: "Rest", moreHints: ["One", "Two"] });
  expect([1, 2, 3, 4].map(() => game.play("r").machine.panel().hint)).toEqual(["One", "Two", "Rest", ""]);
});

test("the clock shows only once the level is timed", () => {
  const game = new Sketch("@ TimeBonus");
  expect([game.counter("Time"), game.play("r").counter("Time")]).toEqual([-1, 10]);
});
