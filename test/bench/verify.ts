/** Times `tilecart verify` and `tworld -b` in turn, as whole processes. Arguments: runs, then engines. */
import { join } from "node:path";
import { CORPUS } from "../corpus.ts";
import { CLI, median, scratchFolder, timeProcess, tworldTimer } from "./timing.ts";

const SETS = ["CCLP1-ms", "CCLP2-ms", "CCLP3-ms", "CCLP1-lynx", "CCLXP2-lynx", "CCLP3-lynx"];
const [runs = "7", ...named] = process.argv.slice(2);
const engines = named.length > 0 ? named : ["webassembly"];
const scratch = scratchFolder();

function contenders(set) {
  const [pack, rules] = set.split("-");
  const [dat, tws] = [`${pack}.dat`, `${set}.tws`].map((name) => join(CORPUS, "chips", name));
  const cartridge = join(scratch, `${set}.cart`);
  timeProcess(process.execPath, [CLI, "convert", dat, "--rules", rules, "-o", cartridge], /149 levels/);
  const verify = (file, engine) => () =>
    timeProcess(process.execPath, [CLI, "verify", file, tws, "--engine", engine], /149 of 149 won/);
  return [tworldTimer(set), ...engines.map((engine) => verify(dat, engine)), verify(cartridge, engines[0])];
}

function printRow(label, [peer, ...ours]) {
  const cell = (time, baseline) => `${time.toFixed(0)} ms (${(time / baseline).toFixed(2)}×)`;
  const cells = [...ours.slice(0, -1).map((time) => cell(time, peer)), cell(ours.at(-1), ours[0])];
  console.log(`| ${[label, `${peer.toFixed(0)} ms`, ...cells].join(" | ")} |`);
}

console.log(
  `Medians of ${runs} runs. A DAT's ratio is to tworld, and a cartridge's to its DAT on ${engines[0]}.\n`,
);
console.log(`| Set | tworld | ${engines.join(" | ")} | cartridge |\n|${" --- |".repeat(engines.length + 3)}`);
const rows = SETS.map((set) => {
  const timers = contenders(set);
  const rounds = Array.from({ length: Number(runs) }, () => timers.map((time) => time()));
  const row = timers.map((_, column) => median(rounds.map((round) => round[column])));
  printRow(set, row);
  return row;
});
const total = (some) => some[0].map((_, column) => some.reduce((sum, row) => sum + row[column], 0));
printRow("MS", total(rows.slice(0, 3)));
printRow("Lynx", total(rows.slice(3)));
printRow("All", total(rows));
