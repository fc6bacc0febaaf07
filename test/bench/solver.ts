/** How many of Microban's and Sasquatch's levels the solver wins. Arguments: seconds a level, then packs. */
import { builtInCartridge } from "../../tools/core/built-in-roms.ts";
import { openPack } from "../../tools/core/open.ts";
import { solveLevel } from "../../tools/games/sokoban/solver/verified-solve.ts";
import { corpusFile } from "../corpus.ts";

const [seconds = "10", ...named] = process.argv.slice(2);
const { rom } = builtInCartridge("sokoban");

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function timed(level, index) {
  const [start, cpuStart] = [performance.now(), cpuSeconds()];
  const { outcome, moves } = solveLevel(level, rom, { seconds: Number(seconds) });
  const time = (performance.now() - start) / 1000;
  return { number: index + 1, outcome, moves: moves.length, time, cpu: cpuSeconds() - cpuStart };
}

function total(results, field) {
  return results.reduce((sum, result) => sum + result[field], 0);
}

for (const name of named.length > 0 ? named : ["microban.txt", "sasquatch.txt"]) {
  const results = openPack([corpusFile(`sokoban/${name}`)]).pack.levels.map(timed);
  const solved = results.filter(({ outcome }) => outcome === "solved");
  const others = results.filter(({ outcome }) => outcome !== "solved");
  const slowest = solved.toSorted((a, b) => b.time - a.time).slice(0, 5);
  console.log(`${name}: ${solved.length} of ${results.length} solved at ${seconds} s each`);
  console.log(
    `  all levels: ${total(results, "time").toFixed(1)} s, ${total(results, "cpu").toFixed(1)} s of CPU`,
  );
  console.log(`  solved levels: ${total(solved, "time").toFixed(1)} s, ${total(solved, "moves")} moves`);
  console.log(
    `  slowest: ${slowest.map(({ number, time }) => `${number} (${time.toFixed(1)} s)`).join(", ")}`,
  );
  if (others.length === 0) continue;
  console.log(`  not solved: ${others.map(({ number, outcome }) => `${number} (${outcome})`).join(", ")}`);
  console.log(`  longest run: ${Math.max(...others.map(({ time }) => time)).toFixed(2)} s`);
}
