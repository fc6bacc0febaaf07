/** Adding packs, solutions and progress in Chromium: how long each takes, and the longest that a key waits meanwhile. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { boardRows } from "../../tools/games/sokoban/formats/board.ts";
import { readSite, serveSite } from "../../tools/node/server.ts";
import { openPack } from "../../tools/packs/open.ts";
import { writePack } from "../../tools/packs/write.ts";
import { launchChromium } from "../browser/harness.ts";
import { corpusFile } from "../corpus.ts";
import { scratchFolder } from "./timing.ts";

const [PACKS, LEVELS_EACH] = [100, 100];
const folder = scratchFolder();
const bytesOf = (text) => new TextEncoder().encode(text);

/** The Microban levels with their public solutions. Each round has one more wall, so that all levels differ. */
function solvedLevels() {
  const solved = ["microban", "microban-2", "microban-3", "microban-4"].flatMap(
    (name) => openPack(["txt", "lurd"].map((kind) => corpusFile(`sokoban/${name}.${kind}`))).pack.levels,
  );
  return Array.from({ length: PACKS * LEVELS_EACH }, (_, index) => {
    const level = solved[index % solved.length];
    const [top, ...rest] = boardRows(level);
    const board = [top.trimEnd() + "#".repeat(Math.floor(index / solved.length)), ...rest].join("\n");
    return { text: `${board}\nTitle: Room ${index + 1}\n`, moves: level.records[0].moves };
  });
}

function saved(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

function inputs() {
  const levels = solvedLevels();
  const packs = Array.from({ length: PACKS }, (_, at) =>
    levels.slice(at * LEVELS_EACH, (at + 1) * LEVELS_EACH),
  );
  const textOf = (some) => some.map(({ text }) => text).join("\n");
  const movesOf = (some) => some.map(({ moves }) => moves).join("\n");
  const zip = (name, write) =>
    zipSync(Object.fromEntries(packs.map((pack, at) => [name(at), bytesOf(write(pack))])));
  const whole = openPack([
    { name: "all.txt", bytes: bytesOf(textOf(levels)) },
    { name: "all.lurd", bytes: bytesOf(movesOf(levels)) },
  ]).pack;
  return {
    packs: saved(
      "packs.zip",
      zip((at) => `pack-${at + 1}.txt`, textOf),
    ),
    // Their names do not give their packs away.
    solutions: saved(
      "solutions.zip",
      zip((at) => `mine-${at + 1}.lurd`, movesOf),
    ),
    whole: saved("all.sok", writePack(whole, "sok").files[0].bytes),
    chips: ["CCLP1.dat", "CCLP1-ms.tws", "CCLP1-lynx.tws"].map((name) =>
      saved(name, corpusFile(`chips/${name}`).bytes),
    ),
  };
}

/** Runs in the page. A key's time stamp is from when the browser got it. */
function watchKeys() {
  addEventListener("keydown", ({ timeStamp }) => window.waits?.push(performance.now() - timeStamp));
}

/** Playwright's own searches by role or text would keep a large page busy. */
const shows = (page, selector, text) =>
  page.waitForFunction(
    ([where, what]) => document.querySelector(where)?.textContent.includes(what),
    [selector, text],
    { polling: 50, timeout: 120_000 },
  );
const press = (page, label) =>
  page.evaluate(
    (text) => [...document.querySelectorAll("dialog button")].find((one) => one.textContent === text).click(),
    label,
  );

/** Shift is pressed 50 times a second, until half a second after the work is done. */
async function measure(page, name, work) {
  await page.waitForTimeout(1000);
  await page.evaluate(() => (window.waits = []));
  const presses = [];
  const typing = setInterval(() => presses.push(page.keyboard.down("Shift")), 20);
  const start = performance.now();
  await work();
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  await page.waitForTimeout(500);
  clearInterval(typing);
  await Promise.all([...presses, page.keyboard.up("Shift")]);
  const waits = await page.evaluate(() => window.waits);
  if (waits.length === 0) throw new Error("no key reached the page");
  console.log(
    `${name}: ${seconds} s; the longest wait of ${waits.length} keys: ${Math.round(Math.max(...waits))} ms`,
  );
}

async function drop(page, files, expected) {
  const device = await page.context().newCDPSession(page);
  const data = { items: [], files: [files].flat(), dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await device.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  await shows(page, "dialog", expected);
}

async function run(): Promise<void> {
  const files = inputs();
  const [browser, server] = [await launchChromium(), await serveSite(readSite(), 0)];
  async function freshPage() {
    for (const context of browser.contexts()) await context.close();
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.addInitScript(watchKeys);
    await page.goto(server.url);
    await shows(page, "main", "Add a pack");
    return page;
  }
  const allWin = "10,000 of 10,000 solutions win";
  try {
    let page = await freshPage();
    await measure(page, "A zip of 100 packs", () => drop(page, files.packs, "100 packs are on the shelf"));
    await press(page, "OK");
    await measure(page, "Their 10,000 solutions, alone in 100 files", () =>
      drop(page, files.solutions, allWin),
    );
    await measure(page, "Making those mine", async () => {
      await press(page, "All are mine");
      await shows(page, ".pack-rows > li:last-child", "100 of 100 solved");
    });
    await page.goto(`${server.url}#/settings`);
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Export" }).click();
    const progress = join(folder, "progress.json");
    await (await download).saveAs(progress);

    page = await freshPage();
    await measure(page, "A progress file with all that", () => drop(page, progress, "New packs: 100"));
    page = await freshPage();
    await measure(page, "One pack with 10,000 solutions", () => drop(page, files.whole, allWin));
    await measure(page, "Making those mine", async () => {
      await press(page, "Mine");
      await shows(page, ".pack-header", "10,000 of 10,000 solved");
    });
    page = await freshPage();
    await measure(page, "CCLP1 with 298 solutions", () =>
      drop(page, files.chips, "149 of 149 solutions win"),
    );
  } finally {
    await browser.close();
    await server.close();
  }
}

await run();
