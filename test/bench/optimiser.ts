/** Solves levels and then shortens the solutions, on one thread. Arguments: seconds a level, then the goal. */
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { optimiseLevel } from "../../tools/games/sokoban/optimiser/verified-optimise.ts";
import { solveLevel } from "../../tools/games/sokoban/solver/verified-solve.ts";
import { openPack } from "../../tools/packs/open.ts";
import { corpusFile } from "../corpus.ts";
import { countCpuTime } from "./cpu-clock.ts";

const [seconds = "10", goal = "moves"] = process.argv.slice(2);
const { rom } = builtInCartridge("sokoban");

// The limits then count CPU time, so the results do not depend on what else the computer is doing.
countCpuTime();

function size(solutions) {
  const letters = solutions.join("");
  return `${letters.length} moves, ${letters.replace(/[a-z]/g, "").length} pushes`;
}

function measure(name, count) {
  const levels = openPack([corpusFile(name)]).pack.levels.slice(0, count);
  const limit = { seconds: Number(seconds) };
  const results = levels.flatMap((level, index) => {
    const { outcome, moves: before } = solveLevel(level, rom, limit);
    if (outcome !== "solved") return [];
    return [{ number: index + 1, before, ...optimiseLevel(level, rom, before, { ...limit, goal }) }];
  });
  const open = results.filter(({ proven }) => !proven);
  console.log(`${name}, levels 1 to ${count}, for ${goal} at ${seconds} s of CPU each`);
  console.log(`  ${results.length} solved:   ${size(results.map(({ before }) => before))}`);
  console.log(`  optimised: ${size(results.map(({ moves }) => moves))}`);
  console.log(`  proven shortest: ${results.length - open.length}`);
  console.log(`  not proven: ${open.map(({ number, moves }) => `${number} (${moves.length})`).join(", ")}`);
}

measure("sokoban-benchmark/xsokoban.xsb", 10);
measure("sokoban/microban.txt", 155);
