/**
 * How many levels the solver wins on one thread: solver [--seconds N] [--cpu] [--levels 1,2,3] [SET]...
 * With --cpu the limit counts the process's CPU time, which is fair on a busy machine.
 */
import { parseArgs } from "node:util";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { solveLevel } from "../../tools/games/sokoban/solver/verified-solve.ts";
import { openPack } from "../../tools/packs/open.ts";
import { corpusFile } from "../corpus.ts";
import { countCpuTime } from "./cpu-clock.ts";

const SETS = {
  xsokoban: { path: "sokoban-benchmark/xsokoban.xsb", every: 1 },
  microban: { path: "sokoban/microban.txt", every: 1 },
  sasquatch: { path: "sokoban/sasquatch.txt", every: 1 },
  sven: { path: "sokoban-benchmark/sven.xsb", every: 20 },
  grigr: { path: "sokoban-benchmark/grigr-special.xsb", every: 1 },
};

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: "string", default: "10" },
    cpu: { type: "boolean" },
    levels: { type: "string" },
  },
});
const unknown = positionals.find((name) => !Object.hasOwn(SETS, name));
if (unknown) {
  console.error(`There is no set "${unknown}". Choose from ${Object.keys(SETS).join(", ")}.`);
  process.exit(2);
}
const { rom } = builtInCartridge("sokoban");

function timed(level, number) {
  const start = performance.now();
  const { outcome, moves } = solveLevel(level, rom, { seconds: Number(options.seconds) });
  return { number, outcome, moves: moves.length, time: (performance.now() - start) / 1000 };
}

function total(results, field) {
  return results.reduce((sum, result) => sum + result[field], 0);
}

function report(name, results) {
  const solved = results.filter(({ outcome }) => outcome === "solved");
  const others = results.filter(({ outcome }) => outcome !== "solved");
  const slowest = solved.toSorted((a, b) => b.time - a.time).slice(0, 8);
  const clock = options.cpu ? "CPU" : "wall";
  console.log(
    `${name}: ${solved.length} of ${results.length} solved in ${options.seconds} s of ${clock} time each`,
  );
  console.log(`  solved levels: ${total(solved, "time").toFixed(1)} s, ${total(solved, "moves")} moves`);
  console.log(
    `  slowest: ${slowest.map(({ number, time }) => `${number} (${time.toFixed(1)} s)`).join(", ")}`,
  );
  if (others.length === 0) return;
  console.log(`  not solved: ${others.map(({ number, outcome }) => `${number} (${outcome})`).join(", ")}`);
  console.log(`  longest run: ${Math.max(...others.map(({ time }) => time)).toFixed(2)} s`);
}

if (options.cpu) countCpuTime();
for (const name of positionals.length > 0 ? positionals : Object.keys(SETS)) {
  const { path, every } = SETS[name];
  const { levels } = openPack([corpusFile(path)]).pack;
  const sample = levels.map((_, index) => index + 1).filter((number) => number % every === 0);
  const numbers = options.levels?.split(",").map(Number) ?? sample;
  report(
    name,
    numbers.map((number) => timed(levels[number - 1], number)),
  );
}
