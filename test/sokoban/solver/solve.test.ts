import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { readBoard } from "../../../tools/games/sokoban/formats/board.ts";
import { solve } from "../../../tools/games/sokoban/solver/solve.ts";
import { openPack } from "../../../tools/packs/open.ts";
import { corpusFile, describeCorpus } from "../../corpus.ts";
import { hugeBoard, isSolvable, smallBoards, winsAtLastMove } from "./oracle.ts";

const AMPLE = { seconds: 600 };

function solved(picture, options = {}) {
  return solve(readBoard(picture.split("|")), { ...AMPLE, ...options });
}

describe("solve", () => {
  it.each([
    ["a straight push", "#@ $ .#", "rRR"],
    ["a board with no walls", "@$.", "R"],
    ["a spare box in a corner", "$@$.", "R"],
    ["a spare box that must be pushed to a dead square", "### #|.$  #|###$#|###@#", "UUlL"],
    ["a walled-off box on its goal", "@$.#*", "R"],
    ["a walled-off loose box", "@$.#$", "R"],
    ["a board that starts solved", "@*  |    ", "RdrruL"],
    ["a board won by any push", "*#@$ ", "R"],
  ])("handles %s", (_, picture, moves) => {
    expect(solved(picture)).toEqual({ outcome: "solved", moves });
  });

  it.each([
    ["no goal", "@$ "],
    ["no player", " $."],
    ["too few boxes", "@$.."],
    ["a walled-off goal", "@$.#$."],
    ["a box against the edge", ".@$"],
    ["a solved start that cannot be restored", "@* "],
  ])("proves a board with %s unsolvable", (_, picture) => {
    expect(solved(picture)).toEqual({ outcome: "unsolvable", moves: "" });
  });

  it("needs no move when the goals are filled and a push has been made", () => {
    expect(solved("@* ", { pushed: true })).toEqual({ outcome: "solved", moves: "" });
  });

  it("agrees with an exhaustive search on small boards", () => {
    const counts = { solved: 0, unsolvable: 0 };
    const agrees = (board) => {
      const { outcome, moves } = solve(board, AMPLE);
      counts[outcome]++;
      if (outcome === "solved") expect(winsAtLastMove(board, moves)).toBe(true);
      else expect([outcome, isSolvable(board)]).toEqual(["unsolvable", false]);
    };
    fc.assert(fc.property(smallBoards, agrees), { seed: 1982, numRuns: 400 });
    expect(Math.min(counts.solved, counts.unsolvable)).toBeGreaterThan(100);
  });

  it("stops at the first look at the clock after its time, reporting progress until then", () => {
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 10));
    const reports = [];
    const result = solve(hugeBoard(), { seconds: 1, onProgress: (positions) => reports.push(positions) });
    clock.mockRestore();
    expect(result).toEqual({ outcome: "timeout", moves: "" });
    expect(now).toBe(1010);
    expect(reports).toHaveLength(10);
    expect(reports.at(-1)).toBeGreaterThan(reports[0]);
  });

  it("stops at its memory limit", () => {
    expect(solve(hugeBoard(), { seconds: Infinity, megabytes: 2 }).outcome).toBe("timeout");
  });

  it("solves a board that is too big for plans and matchings", () => {
    const board = readBoard([`@${" ".repeat(254)}`, ` $.${" * ".repeat(11)}`, ...Array(180).fill(" ")]);
    expect(winsAtLastMove(board, solve(board, AMPLE).moves)).toBe(true);
  });
});

describeCorpus("solve, on published levels", () => {
  it.each([
    ["sokoban/microban.txt", [1, 36, 93, 98, 144, 145, 146, 154, 155]],
    ["sokoban/sasquatch.txt", [1, 4, 41]],
    ["sokoban/escapology.slc", [1, 2, 3]],
    ["sokoban-benchmark/xsokoban.xsb", [1, 21, 57, 86]],
  ])("wins levels of %s", (name, numbers) => {
    const { levels } = openPack([corpusFile(name)]).pack;
    const lost = numbers.filter((n) => !winsAtLastMove(levels[n - 1], solve(levels[n - 1], AMPLE).moves));
    expect(lost).toEqual([]);
  });
});
