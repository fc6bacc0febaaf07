/** Each way of pruning, held against every position of small boards. A wrong one need not change a whole verdict. */
import fc from "fast-check";
import { expect, it } from "vitest";
import { Square } from "../../../roms/sokoban/layout.ts";
import { Budget } from "../../../tools/games/sokoban/solver/budget.ts";
import { mazeOf } from "../../../tools/games/sokoban/solver/maze.ts";
import { Pruner } from "../../../tools/games/sokoban/solver/pruning/pruner.ts";
import { searchDirectionOf } from "../../../tools/games/sokoban/solver/search-direction.ts";
import { keyOf, positionsOf, smallBoards } from "./oracle.ts";

const MOST_POSITIONS = 2500;

const cases = fc.sample(smallBoards, { seed: 1991, numRuns: 600 }).flatMap((board) => {
  const maze = mazeOf(board);
  const isWhole =
    maze.goals.length > 0 && maze.size - 1 === board.cells.filter((cell) => !(cell & Square.Wall)).length;
  const positions = isWhole && positionsOf(board, MOST_POSITIONS);
  return positions ? { maze, positions } : [];
});

/** Puts a position before the pruner, and names the checks that call it lost. */
function objections(pruner, { boxes, player }) {
  const { blocked, regions } = pruner;
  const squareOf = (cell) => pruner.searchDirection.maze.cells.indexOf(cell);
  pruner.boxes.splice(0, Infinity, ...boxes.map(squareOf));
  blocked.fill(0, 1);
  for (const box of pruner.boxes) blocked[box] = 1;
  regions.findPlayerRegion(blocked, squareOf(player));
  regions.findRest(blocked, pruner.boxes);
  const freezes = (box) => {
    const isFrozen = pruner.freezesOffGoal(box);
    blocked[box] = 1;
    return isFrozen;
  };
  const checks = {
    pattern: pruner.patterns.matches(blocked, squareOf(player)),
    corral: pruner.boxes.some((box) => pruner.isCorralLost(box, squareOf(player))),
    freezing: pruner.boxes.some(freezes),
    matching: pruner.isUnmatchable(),
  };
  return Object.keys(checks).filter((name) => checks[name]);
}

function prunerOf(maze, motion) {
  return new Pruner(searchDirectionOf(maze, motion), new Budget({ seconds: 600, megabytes: 16 }));
}

it("never calls a position lost that can be won", () => {
  const counts = { pattern: 0, corral: 0, freezing: 0, matching: 0 };
  for (const { maze, positions } of cases) {
    const pruner = prunerOf(maze, "push");
    for (const position of positions.values()) {
      const names = objections(pruner, position);
      if (position.pushesLeft < Infinity) expect(names).toEqual([]);
      for (const name of names) counts[name]++;
    }
  }
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(100);
});

it("never calls a position lost, when pulling, that the start leads to", () => {
  let patterns = 0;
  for (const { maze, positions } of cases.filter((it) => it.maze.boxes.length === it.maze.goals.length)) {
    const pruner = prunerOf(maze, "pull");
    // Moving the player gives positions that the start does not lead to, from which the pruner learns.
    for (const { boxes } of [...positions.values()].slice(0, 40)) {
      for (const player of maze.cells.slice(1).filter((cell) => !boxes.includes(cell)))
        patterns += objections(pruner, { boxes, player }).includes("pattern");
    }
    expect([...positions.values()].flatMap((position) => objections(pruner, position))).toEqual([]);
  }
  expect(patterns).toBeGreaterThan(100);
});

it("keeps a way to win with the fewest pushes among those into a PI-corral, and among the matchable", () => {
  let corrals = 0;
  for (const { maze, positions } of cases) {
    const pruner = prunerOf(maze, "push");
    for (const position of positions.values()) {
      if (position.pushesLeft === Infinity || position.pushesLeft === 0) continue;
      objections(pruner, position);
      const approaches = pruner.corrals.piCorralApproaches();
      if (!approaches) continue;
      const pushesLeft = approaches.map((approach) => {
        const [from, to] = [approach >> 2, maze.next[approach ^ 2]];
        if (pruner.estimate.change(from, to) === Infinity) return Infinity;
        const boxes = pruner.boxes.map((box) => maze.cells[box === from ? to : box]);
        return positions.get(keyOf({ boxes, player: maze.cells[from] })).pushesLeft;
      });
      expect(Math.min(...pushesLeft)).toBe(position.pushesLeft - 1);
      corrals++;
    }
  }
  expect(corrals).toBeGreaterThan(100);
});
