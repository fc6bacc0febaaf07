import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Square } from "../../roms/sokoban/layout.ts";
import { indexOf, pointAt } from "../../tools/game/cells.ts";
import { readBoard } from "../../tools/games/sokoban/formats/board.ts";
import { Reach } from "../../tools/games/sokoban/play/reach.ts";
import {
  cellsWith,
  cheapestStates,
  reverseSuccessors,
  smallBoards,
  startOf,
  successors,
} from "./solver/oracle.ts";

const holds = (property) => fc.assert(fc.property(smallBoards, property), { seed: 1982, numRuns: 80 });
const sorted = (cells) => [...new Set(cells)].sort((a, b) => a - b);
const indexes = (board, points) => sorted(points.map((point) => indexOf(board, point)));

describe.each([
  ["push", successors],
  ["pull", reverseSuccessors],
])("for a %s, a plain search agrees", (motion, next) => {
  const after = (board, moves) =>
    [...moves].reduce(
      (state, letter) => next(board, state).find((one) => one.moves.endsWith(letter)),
      startOf(board),
    );

  it("on where the player walks, where each box goes, and which boxes come to each cell", () =>
    holds((board) => {
      const reach = new Reach(board, motion);
      const boxes = cellsWith(board, Square.Box);
      const walked = cheapestStates(board, -1, next).map(({ player }) => player);
      expect(indexes(board, reach.walkable())).toEqual(sorted(walked));
      const places = boxes.map((box, index) =>
        sorted(cheapestStates(board, index, next).map((state) => state.boxes[index])).filter(
          (cell) => cell !== box,
        ),
      );
      expect(boxes.map((box) => indexes(board, reach.placesFor(pointAt(board, box))))).toEqual(places);
      for (const cell of board.cells.keys())
        expect(indexes(board, reach.boxesFor(pointAt(board, cell)))).toEqual(
          boxes.filter((_, index) => places[index].includes(cell)),
        );
    }));

  it("on the route with the fewest steps of the box, and then the fewest moves", () =>
    holds((board) => {
      const [box, ...others] = cellsWith(board, Square.Box);
      const states = cheapestStates(board, 0, next);
      const reach = new Reach(board, motion);
      for (const cell of board.cells.keys()) {
        if (cell === box) continue;
        const best = states.find((state) => state.boxes[0] === cell);
        const route = reach.boxRoute(pointAt(board, box), pointAt(board, cell));
        expect(route?.moves.length).toBe(best?.moves.length);
        if (route)
          expect(after(board, route.moves)).toMatchObject({ boxes: [cell, ...others], pushes: best.pushes });
      }
    }));
});

it("pushes a box past its target to get behind it, and across the largest board", () => {
  const route = (rows, from, to) => new Reach(readBoard(rows), "push").boxRoute(from, to)?.moves;
  expect(route(["####   ", " @$    ", "####   "], { x: 2, y: 1 }, { x: 1, y: 1 })).toBe("RRRurrdLLLL");
  const largest = ["@", " $", ...Array(253).fill(" ".repeat(255))];
  expect(route(largest, { x: 1, y: 1 }, { x: 254, y: 254 })).toHaveLength(1 + 253 + 2 + 253);
  expect(route(["@$ ", "   "], { x: 0, y: 1 }, { x: 1, y: 1 })).toBeUndefined();
});

it("jumps only where there is no way to walk", () => {
  const reach = new Reach(readBoard(["  @$   "]), "pull", true);
  expect(reach.boxRoute({ x: 3, y: 0 }, { x: 1, y: 0 })).toEqual({ moves: "LL" });
  expect(reach.boxRoute({ x: 3, y: 0 }, { x: 5, y: 0 })).toEqual({ jump: { x: 4, y: 0 }, moves: "RR" });
});

it("finds the dead squares of each direction", () => {
  const board = readBoard([" @ $."]);
  const live = (motion) => 5 - new Reach(board, motion).deadCells().length;
  expect([live("push"), live("pull")]).toEqual([4, 1]);
});
