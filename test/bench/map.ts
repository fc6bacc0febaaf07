/** The whole board at 1920 × 1080 in Chromium, against the 16.7 ms that a frame lasts. */
import { build } from "vite";
import { linkPack } from "../../tools/core/built-in-roms.ts";
import { openPack } from "../../tools/core/open.ts";
import { packageFile } from "../../tools/node/files.ts";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { launchChromium } from "../browser/harness.ts";
import { corpusFile } from "../corpus.ts";
import { textFile } from "../harness.ts";

const inner = Array.from({ length: 47 }, (_, y) => `#${(y % 2 ? " $ ." : "    ").repeat(12)}#`);
const FIFTY = textFile(["#".repeat(50), `#${"@".padEnd(48)}#`, ...inner, "#".repeat(50)].join("\n"));

const lib = { entry: packageFile("test/bench/map-page.ts"), formats: ["iife"], name: "bench" };
const [{ output }] = await build({ configFile: false, logLevel: "error", build: { lib, write: false } });
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await page.addScriptTag({ content: output[0].code });
  for (const [name, file] of [
    ["50 × 50", FIFTY],
    ["Aeternus", corpusFile("sokoban/aeternus.slc")],
  ]) {
    const bytes = [...encodeCartridge(linkPack(openPack([file]).pack))];
    for (const isPanning of [false, true]) {
      const times = await page.evaluate((job) => window.bench.frameTimes(job), { bytes, isPanning });
      times.sort((a, b) => a - b);
      const at = (share) => `${times[Math.ceil(share * times.length) - 1].toFixed(1)} ms`;
      console.log(
        `${name}, ${isPanning ? "panning" : "fitted"}: median ${at(0.5)}, 99th percentile ${at(0.99)}`,
      );
    }
  }
} finally {
  await browser.close();
}
