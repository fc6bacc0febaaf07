/**
 * How many levels the solver wins on one thread:
 * solver [--seconds N] [--cpu] [--levels 1,2,3] [--without PART] [SET]...
 * With --cpu the limit counts the process's CPU time, which is fair on a busy machine.
 * A set may be one pack of the mixed sample, such as sokhard. For PART, see solver-parts.ts.
 */
import { parseArgs } from "node:util";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { solveLevel } from "../../tools/games/sokoban/solver/verified-solve.ts";
import { openPack } from "../../tools/packs/open.ts";
import { corpusFile } from "../corpus.ts";
import { countCpuTime } from "./cpu-clock.ts";
import { PARTS } from "./solver-parts.ts";

const MIXED = ["grigr-2001", "sasquatch-2", "sasquatch-4", "sasquatch-6", "sokhard"];
/** The levels of a benchmark pack whose numbers leave this remainder. */
const sample = (name, every = 1, remainder = 0) => ({
  name,
  path: `sokoban-benchmark/${name}.xsb`,
  every,
  remainder,
});
const SETS = {
  mixed: MIXED.map((name) => sample(name, 3)),
  // These only check that a gain on the mixed sample is general. Do not tune to them.
  "held-out": MIXED.map((name) => sample(name, 3, 2)),
  xsokoban: [sample("xsokoban")],
  microban: [{ ...sample("microban"), path: "sokoban/microban.txt" }],
  sasquatch: [{ ...sample("sasquatch"), path: "sokoban/sasquatch.txt" }],
  sven: [sample("sven", 20)],
  grigr: [sample("grigr-special")],
};
const CHOICES = { ...SETS, ...Object.fromEntries(SETS.mixed.map((pack) => [pack.name, [pack]])) };

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: "string", default: "10" },
    cpu: { type: "boolean" },
    levels: { type: "string" },
    without: { type: "string" },
  },
});

function choose(table, kind, name) {
  if (Object.hasOwn(table, name)) return table[name];
  console.error(`There is no ${kind} "${name}". Choose from ${Object.keys(table).join(", ")}.`);
  process.exit(2);
}

const sets = (positionals.length > 0 ? positionals : Object.keys(SETS)).map((name) => ({
  name,
  packs: choose(CHOICES, "set", name),
}));
if (options.without) choose(PARTS, "part", options.without)();
const seconds = Number(options.seconds);
const { rom } = builtInCartridge("sokoban");

function timed(level, label) {
  const start = performance.now();
  const { outcome, moves } = solveLevel(level, rom, { seconds });
  const time = (performance.now() - start) / 1000;
  // The solver reports both limits as a timeout.
  const ending = outcome === "timeout" && time < seconds ? "out of memory" : outcome;
  return { label, outcome: ending, moves: moves.length, time };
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
  console.log(`  slowest: ${slowest.map(({ label, time }) => `${label} (${time.toFixed(1)} s)`).join(", ")}`);
  if (others.length === 0) return;
  console.log(`  not solved: ${others.map(({ label, outcome }) => `${label} (${outcome})`).join(", ")}`);
  console.log(`  longest run: ${Math.max(...others.map(({ time }) => time)).toFixed(2)} s`);
}

if (options.cpu) countCpuTime();
for (const { name, packs } of sets) {
  const results = packs.flatMap((pack) => {
    const { levels } = openPack([corpusFile(pack.path)]).pack;
    const all = levels.map((_, index) => index + 1);
    const chosen = options.levels?.split(",").map(Number);
    return all
      .filter((number) => chosen?.includes(number) ?? number % pack.every === pack.remainder)
      .map((number) => timed(levels[number - 1], packs.length > 1 ? `${pack.name} ${number}` : number));
  });
  report(name, results);
}
