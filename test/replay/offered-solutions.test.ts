import { expect, it } from "vitest";
import { sokobanMoves } from "../../tools/games/sokoban/moves.ts";
import { offeredSolutions } from "../../web/play/offered-solutions.ts";
import { sokoban } from "./games.ts";

it("offers only the solutions that win, and calls a saved game what it is", () => {
  const records = ["", "rlrl", "", "Solution", "R", "", "Short solution", "RR"];
  const cartridge = sokoban("######", "#@$ .#", "######", ...records);
  const offered = offeredSolutions({ cartridge, level: 1 }, sokobanMoves);
  expect(cartridge.levels[0].solutions).toHaveLength(3);
  expect(offered.map(({ title }) => title)).toEqual(["Saved game", "Short solution"]);
});
