import { expect, it } from "vitest";
import { toLurd } from "../../tools/games/sokoban/moves.ts";
import { Machine } from "../../vm/machine.ts";
import { Key, Register } from "../../vm/registers.ts";
import { corpusFile, describeCorpus } from "../corpus.ts";
import { cartridgeOf, played, solutionsOf, verify } from "../harness.ts";

const counters = (machine) => machine.panel().counters.map(({ label, value }) => `${label} ${value}`);
const HALL = `${"#".repeat(30)}\n#@${" ".repeat(25)}$.#\n${"#".repeat(30)}`;

it("counts moves and pushes, but not refused moves", () => {
  expect(counters(played("#######\n#@ $ .#\n#######", "lrurl"))).toEqual(["Moves 3", "Pushes 1"]);
});

it.each([
  ["every goal has a box after a push", "######\n#@$.$#\n######", "r", "won"],
  ["no push has been made", "#####\n#@ *#\n#####", "rl", "playing"],
  ["a solved start has been disturbed and restored", "#######\n#     #\n# @*  #\n#######", "rurrdl", "won"],
  ["there is no goal", "#####\n#@$ #\n#####", "r", "playing"],
  ["a goal is left", "######\n#@$..#\n######", "r", "playing"],
])("when %s, the level is as it should be", (_, board, moves, outcome) => {
  expect(played(board, moves).panel().outcome).toBe(outcome);
});

it("stops the player at the edge of an open board", () => {
  expect(played("-----\n--@--\n-----", "uuullll").panel().player).toEqual({ x: 0, y: 0 });
});

it("draws the winning push to its end before the result", () => {
  const machine = played("#####\n#@$.#\n#####");
  const pictures = new Set();
  for (machine.frame(Key.Right); machine.playing; machine.frame()) pictures.add(machine.draw().join());
  expect(pictures.size).toBe(6);
  expect(machine.panel()).toMatchObject({ outcome: "won", score: 1 });
});

it("moves once for a tap of up to a quarter of a second, and then ten cells a second", () => {
  const walked = (frames) => {
    const machine = played(HALL);
    machine.run(Key.Right, frames);
    machine.run(0, 30);
    return machine.panel().player.x - 1;
  };
  expect([1, 9, 15, 16, 76].map(walked)).toEqual([1, 1, 1, 2, 12]);
});

it("takes a tap on every other frame", () => {
  const machine = played(HALL);
  for (let frame = 0; frame < 20; frame++) machine.frame(frame % 2 ? 0 : Key.Right);
  expect(counters(machine)).toEqual(["Moves 10", "Pushes 0"]);
});

it("bumps once when a key is held against a wall", () => {
  const machine = played(HALL);
  const sounds = Array.from({ length: 60 }, () => (machine.frame(Key.Up), machine.read(Register.Sound)));
  expect(sounds.filter(Boolean)).toHaveLength(1);
});

it("says why a board cannot be played", () => {
  expect(played(`######\n#@$.@#\n######\n\n${HALL}`).panel()).toMatchObject({
    outcome: "unplayable",
    reason: "the board has more than one player",
  });
});

describeCorpus("the public Sokoban solutions", () => {
  it.each([
    ["microban", 155],
    ["microban-2", 135],
    ["microban-3", 101],
    ["microban-4", 102],
    ["yoshio-handmade", 54],
  ])("of %s all win, with the pushes that they mark", (name, count) => {
    const lurd = corpusFile(`sokoban/${name}.lurd`);
    const cartridge = cartridgeOf([corpusFile(`sokoban/${name}.txt`), lurd]);
    const machine = new Machine(cartridge);
    const lines = cartridge.levels.map((_, index) => {
      const [solution] = solutionsOf(cartridge, index + 1);
      return verify(machine, index + 1, solution).outcome === "won"
        ? toLurd(machine, index + 1, solution.replay)
        : "";
    });
    expect(lines).toEqual(new TextDecoder().decode(lurd.bytes).trim().split(/\s+/));
    expect(lines).toHaveLength(count);
  });
});
