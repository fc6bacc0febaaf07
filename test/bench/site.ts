/** Builds a site of 100 packs, and sets its time against `convert --each` and its first load against our own site's. */
import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { serveSite, type Site } from "../../tools/node/server.ts";
import { launchChromium } from "../browser/harness.ts";
import { CORPUS } from "../corpus.ts";
import { CLI, median, scratchFolder, timeProcess } from "./timing.ts";

const COUNT = 100;
const SOURCES = [
  "chips/CCLP1.dat",
  "chips/CCLP2.dat",
  ...["microban", "microban-2", "microban-3", "microban-4", "sasquatch"].map((name) => `sokoban/${name}.txt`),
  "sokoban/sokevo.sok",
  "sokoban/novoban.xsb",
  "sokoban/kokoban.slc",
];
const scratch = scratchFolder();
const packs = join(scratch, "packs");
mkdirSync(packs);
for (let at = 0; at < COUNT; at++) {
  const source = SOURCES[at % SOURCES.length];
  copyFileSync(join(CORPUS, source), join(packs, `pack-${at}${extname(source)}`));
}

function time(name: string, words: string[], expected: RegExp): number {
  const once = (run: number): number =>
    timeProcess(
      process.execPath,
      [CLI, ...words, packs, "-o", join(scratch, name + run)],
      expected,
      {},
      "processor",
    );
  return median([0, 1, 2].map(once));
}

const site = time("site", ["site"], new RegExp(`${COUNT} packs`));
const baseline = time("carts", ["convert", "--each", "--to", "cart"], /levels/);
console.log(
  `${COUNT} packs: ${site.toFixed(0)} ms of processor time, ${(site / baseline).toFixed(2)} × convert --each --to cart`,
);

const browser = await launchChromium();

/** Every response, gzipped, from an empty cache to the home screen. */
async function firstLoad(folder: string): Promise<number> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files: Site = new Map();
  for (const name of names.filter((one) => statSync(join(folder, one)).isFile()))
    files.set(`/${name.replaceAll(sep, "/")}`, readFileSync(join(folder, name)));
  let sent = 0;
  const get = files.get.bind(files);
  files.get = (path) => ((sent += get(path) ? gzipSync(get(path)!).length : 0), get(path));
  const server = await serveSite(files, 0);
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(server.url, { waitUntil: "networkidle" });
  await page.close();
  await server.close();
  return sent;
}

const [ours, theirs] = [await firstLoad("dist/web"), await firstLoad(join(scratch, "site0"))];
console.log(`First load: ${theirs} bytes, ${(theirs / ours).toFixed(2)} × the ${ours} of our own site`);
await browser.close();
