/** What the inspector costs a running game in Chromium, against the same game with it closed. It needs a build. */
import { readSite, serveSite } from "../../tools/node/server.ts";
import { linkPack } from "../../tools/packs/link-built-in.ts";
import { openPack } from "../../tools/packs/open.ts";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { launchChromium } from "../browser/harness.ts";
import { corpusFile } from "../corpus.ts";

const SECONDS = 5;

const { pack } = openPack([corpusFile("chips/CCLP3.dat"), corpusFile("chips/CCLP3-lynx.tws")], {
  rules: "lynx",
});
const server = await serveSite(
  readSite(encodeCartridge(linkPack({ ...pack, levels: [pack.levels[35]] }))),
  0,
);
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const press = (name) => page.getByRole("button", { name }).first().click();

  async function sample() {
    const { metrics } = await devTools.send("Performance.getMetrics");
    const frame = Number(await page.getByRole("slider", { name: "Position" }).inputValue());
    return { busy: metrics.find(({ name }) => name === "TaskDuration").value, frame };
  }
  /** The same stretch of the solution each time. */
  async function measure(label) {
    await page.keyboard.press("r");
    await page.keyboard.press("p");
    const start = await sample();
    await page.waitForTimeout(1000 * SECONDS);
    const end = await sample();
    const frames = end.frame - start.frame;
    if (frames <= 0) throw new Error("the game did not run");
    console.log(
      `${label}: ${((1000 * (end.busy - start.busy)) / frames).toFixed(1)} ms a frame, over ${frames} frames`,
    );
  }

  await page.goto(`${server.url}#/play/game/1`);
  await press("Menu");
  await press("Watch");
  await measure("Warming up");
  await measure("Closed");
  await press("Menu");
  await press("Tools…");
  await press("Inspector");
  await page.locator(".inspector").waitFor();
  await measure("Registers");
  await press("Memory");
  await measure("Memory");
  await press(/^actorCount/);
  await measure("A map's grid");
} finally {
  await browser.close();
  await server.close();
}
