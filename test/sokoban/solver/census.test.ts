/** The census, and the queue of moves that is ordered by it. */
import { describe, expect, it } from "vitest";
import { readBoard } from "../../../tools/games/sokoban/formats/board.ts";
import { Budget } from "../../../tools/games/sokoban/solver/budget.ts";
import { Census } from "../../../tools/games/sokoban/solver/guides/census.ts";
import { flagged, mazeOf } from "../../../tools/games/sokoban/solver/maze.ts";
import { Positions } from "../../../tools/games/sokoban/solver/positions.ts";
import { MoveQueue } from "../../../tools/games/sokoban/solver/search/move-queue.ts";

const [PUSHED, PULLED] = [0, 1];

/** In a corridor, where the squares are numbered from the left. */
function corridor() {
  const maze = mazeOf(readBoard([`@${" ".repeat(59)}`]));
  const budget = new Budget({ seconds: 600, megabytes: 16 });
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
