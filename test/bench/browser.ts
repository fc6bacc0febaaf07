/** The player in Chromium, on the busiest level of CCLP3 or CC2LP1: the time a frame takes, and an hour's history and seeks. */
import { join } from "node:path";
import { build } from "vite";
import { games } from "../../tools/build/rom-modules.ts";
import { inlineWorkers } from "../../tools/build/web.ts";
import { packageFile, readPath } from "../../tools/node/files.ts";
import { linkPack } from "../../tools/packs/link-built-in.ts";
import { openPack } from "../../tools/packs/open.ts";
import { playReplay } from "../../tools/replay/replay.ts";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { Machine } from "../../vm/machine.ts";
import { Register } from "../../vm/registers.ts";
import { launchChromium } from "../browser/harness.ts";
import { CORPUS, corpusFile } from "../corpus.ts";
import { solutionsOf } from "../harness.ts";

const STRETCH_FRAMES = 1200;

/** Milliseconds for each whole stretch of a solution. */
function stretchTimes(machine, level, replay) {
  const times = [];
  let last;
  playReplay(machine, level, replay, () => {
    if (machine.read(Register.Frame) % STRETCH_FRAMES !== 1) return;
    const now = performance.now();
    if (last) times.push(now - last);
    last = now;
  });
  return times;
}

function filesFor(rules) {
  if (rules === "cc2") return readPath(join(CORPUS, "cc2/CC2LP1"));
  return [corpusFile("chips/CCLP3.dat"), corpusFile(`chips/CCLP3-${rules}.tws`)];
}

/** Each level's costliest stretch, costliest first. The best of three passes keeps out warm-up and noise. */
function busiestStretches(rules) {
  const { pack } = openPack(filesFor(rules), { rules });
  const cartridge = linkPack(pack);
  const machine = new Machine(cartridge);
  const replays = pack.levels.map((_, index) => solutionsOf(cartridge, index + 1)[0].replay);
  const passes = [0, 1, 2].map(() =>
    replays.map((replay, index) => stretchTimes(machine, index + 1, replay)),
  );
  const stretches = pack.levels.flatMap((level, index) => {
    const replay = replays[index];
    const times = passes[0][index].map((_, at) => Math.min(...passes.map((pass) => pass[index][at])));
    const cost = Math.max(...times);
    return times.length > 0 ? { pack, level, replay, cost, from: times.indexOf(cost) * STRETCH_FRAMES } : [];
  });
  return stretches.sort((a, b) => b.cost - a.cost);
}

/** The level alone and without its time limit, so that it can last an hour. */
function jobOf({ pack, level, replay, from }) {
  const bytes = encodeCartridge(linkPack({ ...pack, levels: [{ ...level, time: 0, solutions: [] }] }));
  return { bytes: [...bytes], replay, from, frames: STRETCH_FRAMES };
}

async function addPageCode(page) {
  const lib = { entry: packageFile("test/bench/browser-page.ts"), formats: ["iife"], name: "bench" };
  const config = {
    configFile: false,
    logLevel: "error",
    plugins: [games(), inlineWorkers()],
  };
  const [{ output }] = await build({ ...config, build: { lib, write: false } });
  await page.addStyleTag({ content: output.find(({ fileName }) => fileName.endsWith(".css")).source });
  await page.addScriptTag({ content: output[0].code });
}

function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => `${sorted[Math.ceil(share * sorted.length) - 1].toFixed(1)} ms`;
  return `median ${at(0.5)}, 99th percentile ${at(0.99)}, longest ${at(1)}`;
}

/** The page's processor time for each picture. Unlike the clock's, it leaves out waiting for the compositor's threads. */
async function processorTimes(page, job) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.evaluate((given) => window.bench.frameTimes(given), job);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  return traceEvents.filter(({ name }) => name === "FireAnimationFrame").map(({ tdur }) => tdur / 1000);
}

async function measure(page, rules) {
  const stretches = busiestStretches(rules);
  const name = ({ level }) => `${rules}, level ${level.number} (${level.title})`;
  const { times, needless } = await page.evaluate((job) => window.bench.frameTimes(job), jobOf(stretches[0]));
  console.log(`${name(stretches[0])}: frame, draw and blit: ${spread(times)}; ${needless} needless renders`);
  const busy = await processorTimes(page, jobOf(stretches[0]));
  console.log(`${name(stretches[0])}: the same in processor time, ${busy.length} pictures: ${spread(busy)}`);
  for (const stretch of stretches) {
    const hour = await page.evaluate((job) => window.bench.hourOfPlay(job), jobOf(stretch));
    if (!hour) continue;
    const megabytes = (hour.historyBytes / 1e6).toFixed(1);
    return console.log(`${name(stretch)}: an hour's history: ${megabytes} MB; seek: ${spread(hour.seeks)}`);
  }
}

async function run(): Promise<void> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await addPageCode(page);
    for (const rules of process.argv.length > 2 ? process.argv.slice(2) : ["ms", "lynx", "cc2"])
      await measure(page, rules);
  } finally {
    await browser.close();
  }
}

await run();
