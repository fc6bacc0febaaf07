import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Square } from "../../../roms/sokoban/layout.ts";
import { readBoard } from "../../../tools/games/sokoban/formats/board.ts";
import { Budget } from "../../../tools/games/sokoban/solver/budget.ts";
import { CutSquares } from "../../../tools/games/sokoban/solver/cut-squares.ts";
import { Census } from "../../../tools/games/sokoban/solver/guides/census.ts";
import { Plan } from "../../../tools/games/sokoban/solver/guides/plan.ts";
import { Planner } from "../../../tools/games/sokoban/solver/guides/planner.ts";
import { Stranded } from "../../../tools/games/sokoban/solver/guides/stranded.ts";
import { blockedBy, flagged, mazeOf, pointOf, squareAt } from "../../../tools/games/sokoban/solver/maze.ts";
import { Positions } from "../../../tools/games/sokoban/solver/positions.ts";
import { Regions } from "../../../tools/games/sokoban/solver/regions.ts";
import { searchDirectionOf } from "../../../tools/games/sokoban/solver/search-direction.ts";
import { MoveQueue } from "../../../tools/games/sokoban/solver/search/move-queue.ts";
import { findPushes } from "../../../tools/games/sokoban/solver/search/portfolio.ts";
import { STRATEGIES } from "../../../tools/games/sokoban/solver/search/strategies.ts";
import { pushesToLurd } from "../../../tools/games/sokoban/solver/walker.ts";
import { isSolvable, smallBoards, statesAlong } from "./oracle.ts";

const ample = () => new Budget({ seconds: 600, megabytes: 16 });
const boards = fc.sample(smallBoards, { seed: 2020, numRuns: 500 });

function planned(picture) {
  const board = readBoard(picture.split("|"));
  const maze = mazeOf(board);
  const forward = searchDirectionOf(maze, "push");
  const plan = new Plan(maze, new Planner(forward, ample()).stages(), ample());
  return { board, maze, forward, plan };
}

// On small boards the first strategy is done before the others start, so each has to be tried alone.
describe("each strategy alone", () => {
  const cases = boards
    .map((board) => ({ board, maze: mazeOf(board) }))
    .filter(({ board, maze }) => {
      const isWhole = board.cells.every((cell, at) => maze.cells.includes(at) || cell & Square.Wall);
      return isWhole && maze.boxes.length === maze.goals.length && `${maze.boxes}` !== `${maze.goals}`;
    })
    .map((it) => ({ ...it, solvable: isSolvable(it.board) }));

  it("has boards of both kinds", () => {
    const solvable = cases.filter((it) => it.solvable).length;
    expect(Math.min(solvable, cases.length - solvable)).toBeGreaterThan(40);
  });

  it.each([...STRATEGIES.keys()])("agrees with an exhaustive search: number %i", (index) => {
    for (const { board, maze, solvable } of cases) {
      const pushes = findPushes(searchDirectionOf(maze, "push"), false, ample(), [STRATEGIES[index]]);
      expect(pushes !== null).toBe(solvable);
      if (!pushes) continue;
      const { boxes } = statesAlong(board, pushesToLurd(maze, pushes)).at(-1);
      expect(boxes.toSorted()).toEqual(maze.goals.map((goal) => maze.cells[goal]).sort());
    }
  });
});

describe("the features", () => {
  it("know from one analysis what a box on any square does to the floor", () => {
    for (const maze of boards.slice(0, 100).map(mazeOf)) {
      const floor = new CutSquares(maze);
      const regions = new Regions(maze);
      floor.analyse(blockedBy(maze, []), maze.player);
      for (let stance = 4; stance < maze.size * 4; stance++) {
        const [box, player] = [stance >> 2, maze.next[stance]];
        const blocked = blockedBy(maze, [box]);
        if (blocked[player]) continue;
        regions.findPlayerRegion(blocked, player);
        regions.findRest(blocked, [box]);
        expect([floor.pieces[box], floor.areaFrom(stance)]).toEqual([regions.count, regions.ends[1]]);
      }
    }
  });
});

describe("a plan", () => {
  it("fills a dead end from the back", () => {
    const { board, maze, plan } = planned("###      |... $ $  |###  $ @ |###      ");
    expect(Array.from(plan.added.slice(1), (square) => pointOf(board, maze.cells[square]).x)).toEqual([
      0, 1, 2,
    ]);
  });

  it("counts a box as stranded if packing will shut it in", () => {
    const { board, maze, forward, plan } = planned("#  ####|#  ####|##.    |##. $$ |####  @");
    const stranded = new Stranded(forward, plan, ample());
    const at = (x, y) => squareAt(board, maze, { x, y });
    expect(stranded.count(2, maze.boxes)).toBe(0);
    expect(stranded.count(2, [at(4, 3), at(1, 1)])).toBe(1);
  });
});

const [PUSHED, PULLED] = [0, 1];

/** In a corridor, where the squares are numbered from the left. */
function corridor() {
  const maze = mazeOf(readBoard([`@${" ".repeat(59)}`]));
  const budget = ample();
  const positions = new Positions(maze, 0, budget);
  const census = new Census(maze, flagged(maze, []), positions, budget);
  function stored(boxes) {
    positions.setBoxes(boxes);
    return positions.add(maze.player);
  }
  function see(boxes, direction, times) {
    const position = stored(boxes);
    for (let time = 0; time < times; time++) census.count(position, boxes, direction);
  }
  return { budget, census, stored, see };
}

describe("the census", () => {
  it("knows a part of a position that was seen with the other boxes elsewhere", () => {
    const { census, stored, see } = corridor();
    see([4, 50], PUSHED, 20);
    see([6, 50], PULLED, 20);
    census.consider(stored([5, 55]));
    expect(census.leadAfter(5, 4)).toBeGreaterThan(census.leadAfter(5, 3));
    expect(census.leadAfter(5, 6)).toBeLessThan(census.leadAfter(5, 3));
  });

  it("gives a position the same lead, whichever move leads there", () => {
    const { census, stored, see } = corridor();
    see([4, 9], PUSHED, 3000);
    see([4, 40], PULLED, 7);
    census.consider(stored([5, 9]));
    const lead = census.leadAfter(5, 4);
    census.consider(stored([4, 30]));
    census.leadAfter(4, 5);
    expect(census.leadAfter(30, 9)).toBe(lead);
  });
});

describe("a queue of moves", () => {
  it("gives back every move, best first, from a batch that fills several pages", () => {
    const queue = new MoveQueue(null, PUSHED, corridor().budget);
    const ranks = Array.from({ length: 2500 }, (_, index) => (index * 7) % 2500);
    queue.open(0, 9, 40);
    for (const rank of ranks) queue.add(rank, 65_535 - rank, 262_143 - rank, rank & 1);
    queue.close();
    const taken = [];
    while (queue.take()) taken.push(`${[queue.parent, queue.from, queue.stance, queue.detours]}`);
    expect(taken).toEqual(ranks.map((_, rank) => `${[9, 65_535 - rank, 262_143 - rank, 40 + (rank & 1)]}`));
  });

  it.each([
    ["pushing", PUSHED],
    ["pulling", PULLED],
  ])("moves a waiting move forward, when %s, once the other direction has seen where it leads", (_, own) => {
    const { budget, census, stored, see } = corridor();
    const queue = new MoveQueue(census, own, budget);
    for (const from of [5, 30]) {
      queue.open(0, stored([from]), 0);
      queue.add(from, from, (from + 1) * 4, 0);
      queue.close();
    }
    see([31], 1 - own, 20);
    queue.work++;
    queue.take();
    expect(queue.from).toBe(30);
  });
});
