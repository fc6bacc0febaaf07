/**
 * The measure that orders Harbour Lights: difficulty [PACK]. It fails if a level is easier than the one before.
 *
 * A level's difficulty is B × log2(P). B is how often the stored solution takes up a box other than the one it last
 * pushed. P is how many positions the solver stores, as a geometric mean over the board's eight turns and mirror
 * images, since one search may be lucky. The solver goes by counted work, so every run gives the same figures.
 */
import { readFileSync } from "node:fs";
import { Square } from "../../roms/sokoban/layout.ts";
import { Budget } from "../../tools/games/sokoban/solver/budget.ts";
import { mazeOf } from "../../tools/games/sokoban/solver/maze.ts";
import { searchDirectionOf } from "../../tools/games/sokoban/solver/search-direction.ts";
import { findPushes } from "../../tools/games/sokoban/solver/search/portfolio.ts";
import { openPack } from "../../tools/packs/open.ts";

const [path = "roms/sokoban/packs/harbour-lights.sok"] = process.argv.slice(2);
const VIEWS = 8;

/** The bits of `view` mirror left to right, mirror top to bottom, and swap rows with columns. */
function turned({ width, height, cells }, view) {
  const result = new Uint8Array(cells.length);
  cells.forEach((cell, index) => {
    const [column, row] = [index % width, Math.floor(index / width)];
    const x = view & 1 ? width - 1 - column : column;
    const y = view & 2 ? height - 1 - row : row;
    result[view & 4 ? x * height + y : y * width + x] = cell;
  });
  return view & 4 ? { width: height, height: width, cells: result } : { width, height, cells: result };
}

function positionsStored(board) {
  const budget = new Budget({ seconds: Infinity });
  findPushes(searchDirectionOf(mazeOf(board), "push"), false, budget);
  return budget.positions;
}

function boxChanges({ width, cells }, moves) {
  const steps = { l: -1, r: 1, u: -width, d: width };
  let player = cells.findIndex((cell) => cell & Square.Player);
  let lastBox = -1;
  let changes = 0;
  for (const move of moves) {
    const step = steps[move.toLowerCase()];
    player += step;
    if (move in steps) continue;
    if (player !== lastBox) changes++;
    lastBox = player + step;
  }
  return changes;
}

const { levels } = openPack([{ name: path, bytes: readFileSync(path) }]).pack;
let previous = 0;
console.log("Level  Moves  Box changes  Positions  Difficulty  Title");
for (const [index, level] of levels.entries()) {
  const [{ moves }] = level.records;
  const logs = Array.from({ length: VIEWS }, (_, view) => Math.log2(positionsStored(turned(level, view))));
  const meanLog = logs.reduce((sum, log) => sum + log) / VIEWS;
  const changes = boxChanges(level, moves);
  const difficulty = changes * meanLog;
  const columns = [
    String(index + 1).padStart(5),
    String(moves.length).padStart(5),
    String(changes).padStart(11),
    (2 ** meanLog).toFixed(0).padStart(9),
    difficulty.toFixed(1).padStart(10),
    level.title,
  ];
  if (difficulty < previous) {
    columns.push("(out of order)");
    process.exitCode = 1;
  }
  console.log(columns.join("  "));
  previous = difficulty;
}
