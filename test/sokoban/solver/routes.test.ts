import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readBoard } from "../../../tools/games/sokoban/formats/board.ts";
import { StuckBoxes } from "../../../tools/games/sokoban/solver/deadlocks.ts";
import { walkRoute } from "../../../tools/games/sokoban/solver/walk-route.ts";
import { cheapestStates, hugeBoard, isSolvable, smallBoards, statesAlong } from "./oracle.ts";

const SEEDED = { seed: 1982, numRuns: 150 };

const stuckBoxes = (board) => new StuckBoxes(board).in(board);

function pointOf({ width }, cell) {
  return { x: cell % width, y: Math.floor(cell / width) };
}

describe("routes", () => {
  it("walks a shortest way to every cell that can be reached, and to no other", () => {
    const agrees = (board) => {
      const states = cheapestStates(board, -1);
      for (const cell of board.cells.keys()) {
        const route = walkRoute(board, pointOf(board, cell));
        expect(route?.length).toBe(states.find((state) => state.player === cell)?.moves.length);
        if (route) expect(statesAlong(board, route).at(-1)).toMatchObject({ player: cell, pushes: 0 });
      }
    };
    fc.assert(fc.property(smallBoards, agrees), SEEDED);
  });

  it("has no route off the board, and crosses the largest", () => {
    const board = readBoard(["@", " $", ...Array(253).fill(" ".repeat(255))]);
    expect([walkRoute(board, { x: 255, y: 0 }), walkRoute(board, { x: 0, y: -1 })]).toEqual([null, null]);
    expect(walkRoute(board, { x: 254, y: 254 })).toHaveLength(508);
  });
});

describe("stuck boxes", () => {
  it.each([
    ["a box in a corner", "$  | @.", ["0/0"]],
    ["a box along a wall without a goal", " $  | .@ |    ", ["1/0"]],
    ["two boxes side by side against a wall", ".$$.| @  ", ["1/0", "2/0"]],
    ["only the loose box of a frozen square", "     | ** .| *$ @|     ", ["2/2"]],
    ["no box that can still move", ".$ $.|  @  ", []],
    ["no box that can be spared", "$   | @$.", []],
    ["more boxes than can be spared", "$  $| @. ", ["0/0", "3/0"]],
  ])("names %s", (_, picture, places) => {
    expect(stuckBoxes(readBoard(picture.split("|"))).map(({ x, y }) => `${x}/${y}`)).toEqual(places);
  });

  it("follows the boxes of a level from one position to the next", () => {
    const [start, cornered] = ["  $@.", "$@  ."].map((row) => readBoard([row]));
    const stuck = new StuckBoxes(start);
    expect([cornered, start].map((board) => stuck.in(board))).toEqual([[{ x: 0, y: 0 }], []]);
  });

  it("never raises a false alarm", () => {
    const alarming = fc
      .sample(smallBoards, { ...SEEDED, numRuns: 400 })
      .filter((board) => stuckBoxes(board).length);
    expect(alarming.length).toBeGreaterThan(50);
    expect(alarming.filter((board) => isSolvable(board))).toEqual([]);
  });

  it("copes with eleven thousand boxes", () => {
    expect(stuckBoxes(hugeBoard())).toEqual([]);
  });
});
