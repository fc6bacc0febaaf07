/** Sweeps each state of the play screen through many sizes in a wide font, and the first in the usual one too. */
import { expect, it } from "vitest";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { cartridgeOf, textFile } from "../harness.ts";
import { fixture } from "../model/profile.ts";
import { chips } from "../replay/games.ts";
import { describeBrowser, PHONE, visit } from "./harness.ts";
import { sweep } from "./layout-faults.ts";
import { playScreen } from "./play-helpers.ts";
import { watching } from "./shell-steps.ts";

const sizesIn = (text) => text.split(" ").map((size) => size.split("x").map(Number));
const PHONES = sizesIn(
  "320x480 320x568 360x640 375x553 390x664 390x720 430x839 480x320 568x320 667x331 750x342 932x430",
);
const SIZES = {
  touch: [...PHONES, ...sizesIn("540x540 768x1024 1024x600 1180x820")],
  mouse: sizesIn("320x480 400x300 600x800 700x530 900x521 1280x600 1366x768 1920x1080"),
};
/** Wider than Verdana, whichever font the system has. */
const WIDE_FONT = `.wide-font { --font: "DejaVu Sans", Verdana, sans-serif } .wide-font :not(.lettered) { letter-spacing: 0.02em }`;
const TITLE = "The Long and Winding Warehouse of Doctor Quay";
const HINT =
  "A key opens one door of its colour, but a green key lasts for ever. A plus marks a whole bunch of keys, so take them all.";

/** Opens the cartridge in a frame, which is much quicker to resize than a window. It is transparent, to save painting it. */
async function framed(cartridge, pointer, hash = "#/play/game/1") {
  const host = `<!doctype html><body style="margin:0"><iframe src="./${hash}" width=900 height=700 style="border:0;opacity:0"></iframe>`;
  const context = {
    ...(pointer === "touch" && PHONE),
    deviceScaleFactor: 2,
    viewport: { width: 1920, height: 1080 },
  };
  const prepare = (site) =>
    site.set("/host.html", Buffer.from(`<meta name="viewport" content="width=device-width">${host}`));
  const { page } = await visit({ cartridge, context, prepare, path: "host.html" });
  const frame = page.frames()[1];
  await frame.locator("main").waitFor();
  await frame.addStyleTag({ content: WIDE_FONT });
  await frame.evaluate(() => (document.querySelector(".play-screen")?.focus(), document.fonts.ready));
  let fonts = [false, true];
  async function check(state, within = ".play") {
    for (const isWide of fonts) {
      await frame.evaluate((on) => document.documentElement.classList.toggle("wide-font", on), isWide);
      const faults = await page.evaluate(sweep, {
        sizes: SIZES[pointer],
        isTouch: pointer === "touch",
        within,
      });
      expect.soft(faults, `${state}${isWide ? ", in a wide font" : ""}`).toEqual([]);
    }
    fonts = [true];
    await page.locator("iframe").evaluate((element) => Object.assign(element, { width: 900, height: 700 }));
  }
  return { ...playScreen(page, frame), frame, check };
}

describeBrowser("the play screen at any size", () => {
  it.each(["touch", "mouse"])(
    "has nothing clipped, covered or too small in Sokoban, by %s",
    async (pointer) => {
      const room = (width) =>
        `${"#".repeat(width)}\n#${" ".repeat(width - 2)}#\n#@ $ .${" ".repeat(width - 7)}#\n${"#".repeat(width)}`;
      const level = (width) =>
        `${room(width)}\nTitle: ${TITLE}\nAuthor: Someone with a long name\n${HINT}\n\nSolution (par)\nrRR\n\n`;
      const game = await framed(
        cartridgeOf([textFile(`Title: A pack of some length\n\n${level(7)}${level(20)}`, "a.sok")]),
        pointer,
      );
      await game.check("the start");
      await game.type("udh");
      await game.button("Do it").waitFor();
      await game.check("a hint");
      await game.type("h");
      await game.type("Rudrrr");
      await game.card.waitFor();
      await game.type("Rrrr");
      await game.card.getByText("New best").waitFor();
      await game.check("a new best");
      await game.type("Ru");
      await game.counts("Moves", 1);
      await game.type("R");
      await game.frame.getByText("Back to your last attempt").waitFor();
      await game.check("a best and an earlier attempt");
      await game.type("n");
      await game.frame.locator("[data-whole=true]").waitFor();
      await game.check("the whole board");
      await game.type("v");
      await game.frame.locator("[data-whole=false]").waitFor();
      await game.check("a large board");
      await game.type("j");
      await game.button("Play forwards").waitFor();
      await game.check("playing backwards");
      await game.type("g");
      for (const tab of ["Board", "Moves", "Solutions", "Solver"]) {
        await game.button(tab).click();
        await game.check(`the tools' ${tab}`, ".play-dock");
      }
    },
  );

  it.each(["touch", "mouse"])(
    "has nothing clipped, covered or too small in a timed game, by %s",
    async (pointer) => {
      const cartridge = chips("lynx", ["FOPL HE WT", "FO2/0/0/0 TA ##"], { time: 999, hint: HINT });
      cartridge.levels[0].title = TITLE;
      const game = await framed(cartridge, pointer);
      await game.check("the start");
      await game.type("r");
      await game.frame.getByText(HINT).first().waitFor();
      await game.check("a hint");
      await game.type("p");
      await game.card.waitFor();
      await game.check("a pause");
      await game.type("r");
      await game.card.getByText("You drowned").waitFor();
      await game.check("a loss");
      await game.type("Rtd");
      await game.frame.getByRole("group", { name: "Step by ticks" }).waitFor();
      await game.check("step mode");
      await game.type("r");
      await game.card.getByText("Assisted").waitFor();
      await game.check("a win");
      await game.button("Replay").click();
      await watching(game.frame);
      await game.check("a replay");
      await game.type("g");
      for (const tab of ["Moves", "Text", "Seeds", "Ghost"]) {
        await game.button(tab).click();
        await game.check(`the route's ${tab}`, ".play-dock");
      }
    },
  );

  it("has room on the pad for Wait and three named buttons", async () => {
    const cartridge = decodeCartridge(fixture("cartridge-v2.cart"));
    cartridge.rom.buttons[1] = "Switch";
    const game = await framed(cartridge, "touch");
    for (const name of ["Light", "Light", "Switch"]) await game.button(name).tap();
    await game.counts("Flames", 1);
    await game.check("four buttons");
  });

  it("has room for a finger on the editor's top buttons", async () => {
    const game = await framed(chips("ms", ["FOPL TA"]), "touch", "#/edit/game/1");
    await game.frame.locator(".editor-bar").waitFor();
    await game.check("the editor", ".editor-bar > :not(.editor-heading)");
  });
});
