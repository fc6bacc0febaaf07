import fc from "fast-check";
import { expect, it } from "vitest";
import { Square } from "../../roms/sokoban/layout.ts";
import { SYMMETRIES, symmetryOf, turnTiles, undoing } from "../../tools/game/editing/turning.ts";
import { sokobanEditing } from "../../tools/games/sokoban/editing.ts";
import { paddedRows, readBoard } from "../../tools/games/sokoban/formats/board.ts";
import { carrySolution, puzzleOf } from "../../tools/games/sokoban/play/puzzle.ts";
import { solve } from "../../tools/games/sokoban/solver/solve.ts";
import { scratch } from "../cli/cli.ts";
import { cheapestStates, smallBoards, winsAtLastMove } from "./solver/oracle.ts";

const keyOf = (picture) => puzzleOf(readBoard(picture.split("|")))?.key;

/** Walled in, with scraps outside, and with the player on another square of the same area. */
function disguised(board, walk) {
  const areas = cheapestStates(board, -1);
  const cells = board.cells.map((cell) => cell & ~Square.Player);
  cells[areas[walk % areas.length].player] |= Square.Player;
  const wall = "#".repeat(board.width + 2);
  return readBoard(["* #", wall, ...paddedRows({ ...board, cells }).map((row) => `#${row}# *`), wall]);
}

it("knows a puzzle under all eight symmetries, and carries its solution over", () => {
  let carried = 0;
  const agrees = (board, walk) => {
    const puzzle = puzzleOf(board);
    const { moves } = solve(board, { seconds: 60, megabytes: 16 });
    for (const turns of SYMMETRIES) {
      const copy = turnTiles(sokobanEditing, disguised(board, walk), turns);
      expect(puzzleOf(copy).key).toBe(puzzle.key);
      if (moves)
        expect([winsAtLastMove(copy, carrySolution(moves, puzzle, puzzleOf(copy))), ++carried > 0]).toEqual([
          true,
          true,
        ]);
    }
  };
  fc.assert(fc.property(smallBoards, fc.nat(), agrees), { seed: 8, numRuns: 60 });
  expect(carried).toBeGreaterThan(100);
});

it("tells a puzzle from one with another goal within the player's reach", () => {
  const differs = (board, pick) => {
    const floor = cheapestStates(board, -1).map(({ player }) => player);
    const cells = board.cells.slice();
    cells[floor[pick % floor.length]] ^= Square.Goal;
    expect(puzzleOf({ ...board, cells }).key).not.toBe(puzzleOf(board).key);
  };
  fc.assert(fc.property(smallBoards, fc.nat(), differs), { seed: 8, numRuns: 60 });
});

it("goes by the player's area, and takes a fixed box on a goal for a wall", () => {
  expect(keyOf("@ $ .")).not.toBe(keyOf("  $@."));
  expect(keyOf("**####|*@ $.#|######")).toBe(keyOf("@ $."));
  expect(keyOf("@ * $.")).not.toBe(keyOf("@ # $."));
  expect([keyOf("$."), keyOf("@@$.")]).toEqual([undefined, undefined]);
});

it("numbers the symmetries, and undoes each", () => {
  expect(SYMMETRIES.map(symmetryOf)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect(SYMMETRIES.map((turns) => symmetryOf([...turns, ...undoing(turns)]))).toEqual(Array(8).fill(0));
});

it("`duplicates` lists each group, by file name and by the level's number there", async () => {
  const [hall, turned, other] = [
    "######\n#@ $.#\n######",
    "###\n#.#\n#$#\n#@#\n# #\n###",
    "#####\n#@$.#\n#####",
  ];
  const { call, json } = scratch({
    "p/a.txt": [other, "#####\n#@$?.#\n#####", hall].join("\n\n"),
    "p/b.sok": `${turned}\nTitle: Up\u001b[2J\n\n#######\n#@ $ .#\n#######`,
    "notes.txt": "Nothing here",
  });
  const groups = [
    [
      { pack: "a.txt", level: 3 },
      { pack: "b.sok", level: 1 },
    ],
  ];
  expect(await json("duplicates p p/b.sok")).toEqual({ groups });
  const { status, stdout } = await call("duplicates p");
  expect([status, stdout.includes("\u001b")]).toEqual([1, false]);
  expect(stdout).toContain(
    "1 puzzle comes more than once in 4 levels, but part of the input could not be read",
  );
  expect(await call("duplicates p/b.sok --json")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("[]"),
  });
  expect(await call("duplicates notes.txt")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no Sokoban levels"),
  });
});
