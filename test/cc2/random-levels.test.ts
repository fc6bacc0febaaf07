/** Levels of tiles thrown together, which reach corners that no designer does, played with random keys. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { Actor, Gate, Item, Terrain } from "../../roms/cc2/layout.ts";
import { cc2Solution } from "../../tools/games/cc2/moves.ts";
import { toCc2Replay } from "../../tools/games/cc2/recording.ts";
import { playReplay } from "../../tools/replay/replay.ts";
import { Key, Register } from "../../vm/registers.ts";
import { namesOf, Sketch } from "./sketch.ts";

const SIDE = 7;
const sometimes = (tile, odds) =>
  fc.oneof({ arbitrary: fc.constant(""), weight: odds }, { arbitrary: tile, weight: 1 });
const withDetail = (names, ...details) =>
  fc.tuple(fc.constantFrom(...names), ...details).map((parts) => parts.join(":"));
const GATES = Object.values(Gate).filter(Number.isInteger);

const terrain = fc.oneof(
  withDetail(["Floor"], fc.nat(255)),
  withDetail(
    namesOf(Terrain).filter((name) => name !== "Gate"),
    fc.nat(127),
  ),
  withDetail(
    ["Gate"],
    fc.tuple(fc.constantFrom(...GATES), fc.nat(3)).map(([gate, facing]) => gate + facing),
  ),
);
const cell = fc
  .tuple(
    terrain,
    sometimes(fc.constantFrom(...namesOf(Item)), 2),
    sometimes(
      withDetail(
        namesOf(Actor).filter((name) => name !== "Chip"),
        fc.constantFrom(..."NESW"),
        fc.nat(15),
      ),
      5,
    ),
    sometimes(fc.constantFrom("Thin:3", "Thin:12", "Canopy", "Ban"), 9),
  )
  .map((tiles) => tiles.filter(Boolean).join("+"));
const KEYS = [
  0,
  Key.Up,
  Key.Right,
  Key.Down,
  Key.Left,
  Key.Up | Key.Left,
  Key.Action,
  Key.Action2,
  Key.Action3,
];
const runs = fc.array(fc.tuple(fc.constantFrom(...KEYS), fc.integer({ min: 1, max: 30 })), {
  minLength: 40,
  maxLength: 40,
});

test("no game faults, and each is the same when its keys are written as a replay", () => {
  const cells = fc.array(cell, { minLength: SIDE * SIDE, maxLength: SIDE * SIDE });
  fc.assert(
    fc.property(cells, runs, fc.nat(), (tiles, keys, seed) => {
      const rows = Array.from({ length: SIDE }, (_, y) => tiles.slice(y * SIDE, (y + 1) * SIDE).join(" "));
      const game = new Sketch(["@ Helmet Hook BowlingBall Dynamite", ...rows]);
      const { machine } = game;
      const state = () => [
        machine.read(Register.Frame),
        game.outcome,
        game.actors,
        game.tools,
        machine.draw({ overview: true }).join(),
      ];
      const walk = [Key.Right, 48];
      const stored = toCc2Replay(machine, 1, { seed, options: seed % 4, runs: [...walk, ...keys.flat()] });
      const played = state();
      const { replay } = cc2Solution(stored);
      const written = replay.runs.reduce(
        (sum, part, at) => sum + (at % 2 && at < replay.runs.length - 1 ? part : 0),
        0,
      );
      replay.runs[replay.runs.length - 1] = played[0] - written;
      playReplay(machine, 1, replay);
      expect(state()).toEqual(played);
    }),
    { seed: 26, numRuns: 60 },
  );
});
