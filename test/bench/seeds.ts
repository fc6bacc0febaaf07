/** Times the three seed searches of the corpus's routes beside `tworld -b`, in processor time. Argument: runs. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { CORPUS } from "../corpus.ts";
import { CLI, median, timeProcess, tworldTimer } from "./timing.ts";

const COUNT = 20_000;
/** From the corpus's README: SuperCC's wins and seconds, on a machine where tworld took `TWORLD_SECONDS`. */
const SEARCHES = [
  { level: 20, wins: 2502, seconds: 4.5 },
  { level: 53, wins: 7318, seconds: 6.6 },
  { level: 108, wins: 1957, seconds: 0.9 },
];
const TWORLD_SECONDS = 0.082;
const runs = Number(process.argv[2] ?? 3);

const tworld = tworldTimer("CCLP1-ms");
const [dat, routes] = ["chips/CCLP1.dat", "routes/CCLP1-ms"].map((path) => join(CORPUS, path));
const search = ({ level, wins }: (typeof SEARCHES)[number]): number => {
  const route = join(
    routes,
    readdirSync(routes).find((name) => name.startsWith(`${level}_`))!,
  );
  const words = [CLI, "seeds", dat, route, ...`--level ${level} --count ${COUNT} --threads 1`.split(" ")];
  return timeProcess(process.execPath, words, new RegExp(`: ${wins} of ${COUNT} seeds`), {}, "processor");
};
const rounds = Array.from({ length: runs }, () => [
  median([1, 2, 3, 4, 5].map(() => tworld("processor"))),
  ...SEARCHES.map(search),
]);
const [peer, ...ours] = rounds[0].map((_, column) => median(rounds.map((round) => round[column])));

function printRow(label: string, milliseconds: number, seconds: number): void {
  const [own, theirs] = [milliseconds / peer, seconds / TWORLD_SECONDS];
  const cells = [`${(milliseconds / 1000).toFixed(2)} s`, `${own.toFixed(1)}×`, `${theirs.toFixed(0)}×`];
  console.log(`| ${[label, ...cells, (own / theirs).toFixed(2)].join(" | ")} |`);
}

console.log(`Medians of ${runs} runs. tworld -b takes ${peer.toFixed(0)} ms.\n`);
console.log(`| Level | seeds | To tworld | SuperCC to tworld | seeds to SuperCC |\n|${" --- |".repeat(5)}`);
SEARCHES.forEach(({ level, seconds }, index) => printRow(String(level), ours[index], seconds));
const sum = (values: number[]): number => values.reduce((one, other) => one + other);
printRow("All", sum(ours), sum(SEARCHES.map(({ seconds }) => seconds)));
