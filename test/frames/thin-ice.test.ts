import { expect, it } from "vitest";
import { packageFile } from "../../tools/node/files.ts";
import { loadCartridge, loadGame } from "../../tools/node/testing.ts";
import { Key } from "../../vm/registers.ts";

const pack = loadCartridge(packageFile("roms/thin-ice"));

/** A level with these rows. */
function pond(...rows) {
  const data = Uint8Array.of(rows[0].length, rows.length, ...Buffer.from(rows.join("")));
  return loadGame({ ...pack, levels: [{ ...pack.levels[0], data }] });
}

it("wins each level of Thin Ice with its stored solution", () => {
  const outcomes = pack.levels.map(
    (_, at) =>
      loadGame(pack, { level: at + 1 })
        .playSolution()
        .panel().outcome,
  );
  expect(outcomes).toEqual(Array(15).fill("won"));
});

it.each([
  ["the igloo is shut while ice is left", "-@H", "r", "playing", 1],
  ["thin ice sinks, and strands the penguin", "H@--", "rr", "lost", 3],
  ["thick ice bears two steps", "H@=-", "rrlll", "won", 0],
  ["a slide stops at the brink", "H@//~.", "r", "playing", 3],
  ["a fish is one swim", "H@f~~.~.", "rrr", "lost", 5],
  ["a swim needs a shore", "H@.f.~~", "rrrr", "playing", 4],
  ["a snowball freezes the water", "@o.~H", "rrrrr", "won", 4],
  ["a snowball stops at a rock", "H@o..#", "rrrrr", "lost", 3],
  ["a level needs an igloo", "@--", "", "unplayable", 0],
])("in Thin Ice, %s", (_, row, moves, outcome, x) => {
  expect(pond(row).press(moves).panel()).toMatchObject({ outcome, player: { x } });
});

it("draws Thin Ice in the middle of a swim and of a kick", () => {
  expect(loadGame(pack, { level: 8 }).press("rdruulur").run(9, Key.Right)).toMatchFrame("thin-ice-swim");
  expect(loadGame(pack, { level: 15 }).press("ulluluuu").run(5, Key.Up)).toMatchFrame("thin-ice-kick");
});
