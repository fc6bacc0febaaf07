/** The whole board on the built play screen, at 1920 × 1080 in Chromium, against the 16.7 ms that a frame lasts. */
import { lurdReplay, pushesMade } from "../../tools/games/sokoban/moves.ts";
import { readSite, serveSite } from "../../tools/node/server.ts";
import { linkPack } from "../../tools/packs/link-built-in.ts";
import { openPack } from "../../tools/packs/open.ts";
import { playReplay } from "../../tools/replay/replay.ts";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { Machine } from "../../vm/machine.ts";
import { launchChromium } from "../browser/harness.ts";
import { corpusFile } from "../corpus.ts";
import { textFile } from "../harness.ts";

const WARM_UP = 60;
const FRAMES = WARM_UP + Number(process.argv[2] ?? 1200);
const ARROWS = { l: "ArrowLeft", u: "ArrowUp", r: "ArrowRight", d: "ArrowDown" };

const inner = Array.from({ length: 47 }, (_, y) => `#${(y % 2 ? " $ ." : "    ").repeat(12)}#`);
const FIFTY = textFile(["#".repeat(50), `#${"@".padEnd(48)}#`, ...inner, "#".repeat(50)].join("\n"));

/** The fewest moves that end in a push. */
function wayToPush(cartridge) {
  const machine = new Machine(cartridge);
  const [ways, seen] = [[""], new Set()];
  for (const way of ways) {
    playReplay(machine, 1, lurdReplay(way));
    if (pushesMade(machine) > 0) return way;
    const place = JSON.stringify(machine.panel().player);
    if (!seen.has(place)) ways.push(...Object.keys(ARROWS).map((letter) => way + letter));
    seen.add(place);
  }
  throw new Error("no box can be pushed");
}

/** It runs before the page's scripts, so this loop has the first turn in each picture. */
function startClock() {
  window.framesPlayed = 0;
  (function loop() {
    requestAnimationFrame(loop);
    window.pictureStart = performance.now();
    window.onPicture?.();
  })();
}

/** In the page. Five times a second it undoes the push or makes it again. Its loop has the last turn in a picture. */
async function measure({ frames, pushKey, isPanning }) {
  const [times, starts, pushCounts] = [[], [], new Set()];
  const board = document.querySelector(".play-board");
  const lefts = new Set();
  window.onPicture = () => {
    const frame = window.framesPlayed++;
    const [key, code] = frame % 24 === 0 ? ["z", "KeyZ"] : [pushKey, pushKey];
    if (frame % 12 === 0)
      for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { key, code }));
    if (isPanning) board.dispatchEvent(new WheelEvent("wheel", { deltaX: frame % 120 < 60 ? 12 : -12 }));
  };
  while (times.length < frames) {
    starts.push(await new Promise(requestAnimationFrame));
    times.push(performance.now() - window.pictureStart);
    pushCounts.add(document.querySelectorAll(".play-counters dd")[1].textContent);
    lefts.add(document.querySelector(".play-marks").style.left);
  }
  window.onPicture = undefined;
  if (pushCounts.size < 2 || (isPanning && lefts.size < 10)) throw new Error("the board did not move");
  return { times, starts };
}

/** In the page. A click chooses the cell, and a second lets it go. The time runs until the marks are laid out. */
async function timeChoosing([column, row]) {
  const board = document.querySelector(".play-board");
  const { x, y, width } = document.querySelector(".play-marks").getBoundingClientRect();
  const place = {
    clientX: x + (column + 0.5) * width,
    clientY: y + (row + 0.5) * width,
    pointerId: 1,
    isPrimary: true,
  };
  const times = [];
  for (let round = 0; round < 21; round++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    for (const type of ["pointerdown", "pointerup"]) board.dispatchEvent(new PointerEvent(type, place));
    while (!document.querySelector(".play-marks .chosen"))
      await new Promise((resolve) => scheduler.postTask(resolve));
    document.querySelector(".play-marks .dot, .play-marks .option").getBoundingClientRect();
    times.push(performance.now() - start);
    for (const type of ["pointerdown", "pointerup"]) board.dispatchEvent(new PointerEvent(type, place));
    // The second click on a goal walks there.
    for (const type of ["keydown", "keyup"])
      dispatchEvent(new KeyboardEvent(type, { key: "z", code: "KeyZ" }));
  }
  return `first ${times[0].toFixed(1)} ms, median ${times.sort((a, b) => a - b)[10].toFixed(1)} ms`;
}

function report(title, { times, starts }) {
  const sorted = times.slice(WARM_UP).sort((a, b) => a - b);
  const at = (share) => `${sorted[Math.ceil(share * sorted.length) - 1].toFixed(1)} ms`;
  const rate = (1000 * (sorted.length - 1)) / (starts.at(-1) - starts[WARM_UP]);
  console.log(
    `${title}: median ${at(0.5)}, 99th percentile ${at(0.99)}, longest ${at(1)}; ${rate.toFixed(1)} Hz`,
  );
}

async function openWhole(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, serviceWorkers: "block" });
  await page.addInitScript(startClock);
  await page.goto(`${url}#/play/game/1`);
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("Warn me when a Sokoban box is stuck").check();
  await page.getByLabel("Show the whole board").selectOption("always");
  await page.keyboard.press("Escape");
  await page.locator(".play-board").waitFor();
  return page;
}

const browser = await launchChromium();
try {
  for (const [name, file, zoomedCell] of [
    ["50 × 50", FIFTY, 64],
    ["Aeternus", corpusFile("sokoban/aeternus.slc"), 32],
  ]) {
    const cartridge = linkPack(openPack([file]).pack);
    const keys = [...wayToPush(cartridge)].map((letter) => ARROWS[letter]);
    const server = await serveSite(readSite(encodeCartridge(cartridge)), 0);
    const page = await openWhole(browser, server.url);
    const choices = file === FIFTY ? { "the player": [1, 1], "a box": [22, 23], "a goal": [24, 23] } : {};
    for (const [what, cell] of Object.entries(choices))
      console.log(`${name}, choosing ${what}: ${await page.evaluate(timeChoosing, cell)}`);
    for (const key of keys) await page.keyboard.press(key);
    const job = { frames: FRAMES, pushKey: keys.at(-1) };
    report(`${name}, fitted`, await page.evaluate(measure, job));
    while ((await page.locator(".play-marks").boundingBox()).width < zoomedCell) {
      await page.getByRole("button", { name: "Zoom in" }).click();
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    report(
      `${name}, panning at ${zoomedCell} pixels`,
      await page.evaluate(measure, { ...job, isPanning: true }),
    );
    await page.close();
    await server.close();
  }
} finally {
  await browser.close();
}
