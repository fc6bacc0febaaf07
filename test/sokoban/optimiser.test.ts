import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { Square } from "../../roms/sokoban/layout.ts";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { readBoard } from "../../tools/games/sokoban/formats/board.ts";
import { decodeSokobanLevel } from "../../tools/games/sokoban/level-data.ts";
import { optimise } from "../../tools/games/sokoban/optimiser/optimise.ts";
import { optimiseLevel } from "../../tools/games/sokoban/optimiser/verified-optimise.ts";
import { openPack } from "../../tools/packs/open.ts";
import { corpusFile, describeCorpus } from "../corpus.ts";
import { cellsWith, smallBoards, startOf, successors, winsAtLastMove } from "./solver/oracle.ts";

const GOALS = ["moves", "pushes"];
const AMPLE = { goal: "moves", seconds: 600 };

/** One number that orders solutions by the goal, and then by the other count. */
function cost(goal, moves, pushes = moves.replace(/[a-z]/g, "").length) {
  return goal === "moves" ? moves.length * 1e4 + pushes : pushes * 1e4 + moves.length;
}

/** Larger boards are left out, to keep the plain searches quick. */
const MOST_STATES = 6000;

/**
 * Plain searches of single steps, which give up past `MOST_STATES`. By a goal, states are taken level by level
 * in order of cost, so the first win is the best. With none they are taken depth first, for a rambling win.
 */
function firstWin(board, goal) {
  const goals = cellsWith(board, Square.Goal);
  const seen = new Set();
  const byCost = new Map([[0, [startOf(board)]]]);
  while (byCost.size > 0) {
    const least = Math.min(...byCost.keys());
    for (let state; (state = byCost.get(least).pop());) {
      if (state.pushes > 0 && goals.every((cell) => state.boxes.includes(cell))) return state.moves;
      const key = state.boxes.reduce(
        (sum, box) => sum + 2 ** box,
        (state.player * 2 + Math.sign(state.pushes)) * 2 ** 32,
      );
      if (seen.has(key)) continue;
      if (seen.add(key).size > MOST_STATES) return undefined;
      for (const next of successors(board, state)) {
        const rank = goal ? cost(goal, next.moves, next.pushes) : 0;
        if (!byCost.has(rank)) byCost.set(rank, []);
        byCost.get(rank).push(next);
      }
    }
    byCost.delete(least);
  }
}

function withClock(step, work) {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += step));
  try {
    return work();
  } finally {
    clock.mockRestore();
  }
}

const nightShift = builtInCartridge("sokoban");
const lastLevel = decodeSokobanLevel(nightShift.levels.at(-1));

/** Six boxes in an open room, each pushed two squares down, in an order that wastes walks. */
const room = readBoard(["@       ", " $$$$$$ ", "        ", " ...... ", "        ", "        "]);
const wasteful = [1, 6, 2, 5, 3, 4]
  .map((x) => `${"r".repeat(x)}DDuu${"l".repeat(x)}`)
  .join("")
  .slice(0, -6);

describe("optimise", () => {
  it.each(GOALS)("proves the same fewest %s as a breadth-first search on small boards", (goal) => {
    const seen = { shortened: 0, spareBoxes: 0, startsSolved: 0 };
    const agrees = (board) => {
      const given = firstWin(board);
      const best = given && firstWin(board, goal);
      if (!best) return;
      const { moves, proven } = optimise(board, given, { ...AMPLE, goal });
      expect([proven, winsAtLastMove(board, moves)]).toEqual([true, true]);
      expect(cost(goal, moves)).toBe(cost(goal, best));
      const [boxes, goals] = [Square.Box, Square.Goal].map((bit) => cellsWith(board, bit));
      seen.shortened += moves.length < given.length;
      seen.spareBoxes += boxes.length > goals.length;
      seen.startsSolved += goals.every((cell) => boxes.includes(cell));
    };
    fc.assert(fc.property(smallBoards, agrees), { seed: 1982, numRuns: 250 });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
  });

  it("trades moves against pushes as the goal says", () => {
    const board = readBoard(["     ", " .   ", "  .* ", "  $$ ", "   *@"]);
    const [fewestMoves, fewestPushes] = ["uuLLrrddLUdLUlUdldRR", "uuulldlddrUluurrrddLLdlUU"];
    const size = (given, goal) => cost(goal, optimise(board, given, { ...AMPLE, goal }).moves);
    expect(size(fewestPushes, "moves")).toBe(cost("moves", fewestMoves));
    expect(size(fewestMoves, "pushes")).toBe(cost("pushes", fewestPushes));
  });

  it("reports each improvement, each better than the last, and ends with the best", () => {
    const reports = [];
    const { moves } = optimise(room, wasteful, { ...AMPLE, onImprovement: (better) => reports.push(better) });
    const costs = [wasteful, ...reports].map((each) => cost("moves", each));
    expect(reports.length).toBeGreaterThan(1);
    expect(reports.every((each) => winsAtLastMove(room, each))).toBe(true);
    expect(costs).toEqual([...new Set(costs)].toSorted((a, b) => b - a));
    expect(cost("moves", moves)).toBe(costs.at(-1));
  });

  it.each([
    ["time", () => withClock(100, () => optimise(room, wasteful, { ...AMPLE, seconds: 1 }))],
    ["memory", () => optimise(room, wasteful, { ...AMPLE, seconds: Infinity, megabytes: 0.1 })],
    ["memory to begin with", () => optimise(room, wasteful, { ...AMPLE, megabytes: 0 })],
  ])("gives a shorter solution, unproven, when it has too little %s", (_, run) => {
    const { moves, proven } = run();
    expect([proven, winsAtLastMove(room, moves)]).toEqual([false, true]);
    expect(moves.length).toBeLessThan(wasteful.length);
  });

  it("finds the pushes whatever the letters' case", () => {
    expect(optimise(readBoard(["#@ $ .#"]), "RLRrr", AMPLE)).toEqual({ moves: "rRR", proven: true });
  });

  it.each(["", "rR", "lrRR", "rRxR"])("refuses %j, which does not win", (moves) => {
    expect(() => optimise(readBoard(["#@ $ .#"]), moves, AMPLE)).toThrow("do not win");
  });

  it("lets the machine refuse a win that overlooks a walled-off goal", () => {
    const level = { ...lastLevel, ...readBoard(["@$.#$."]) };
    expect(() => optimiseLevel(level, nightShift.rom, "R", AMPLE)).toThrow("does not win");
  });
});

describeCorpus("optimise, on published solutions", () => {
  it.each(GOALS)("is never worse in %s, and wins on the machine", (goal) => {
    const { levels } = openPack([corpusFile("sokoban/microban.txt")]).pack;
    const solutions = new TextDecoder().decode(corpusFile("sokoban/microban.lurd").bytes).trim().split(/\s+/);
    for (const index of [0, 92, 143, 152, 154]) {
      const options = { goal, seconds: 1 };
      const { moves } = withClock(20, () =>
        optimiseLevel(levels[index], nightShift.rom, solutions[index], options),
      );
      expect(cost(goal, moves)).toBeLessThanOrEqual(cost(goal, solutions[index]));
    }
  });
});
