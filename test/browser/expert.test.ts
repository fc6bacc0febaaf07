import { encode } from "fast-png";
import { expect, it } from "vitest";
import { chips } from "../replay/games.ts";
import { axeViolations, describeBrowser, openTab, PHONE } from "./harness.ts";
import { play } from "./play-helpers.ts";
import { chipsCartridge, choose, downloadedCartridge, drop, goTo, press, sees, soon } from "./shell-steps.ts";

const COLOUR = [200, 10, 90, 255];

/** Every tile is of one colour. */
function plainImage(width, height) {
  const data = new Uint8Array(4 * width * height).map((_, at) => COLOUR[at % 4]);
  return { name: "plain.png", bytes: encode({ width, height, data }) };
}

/** Waits until the middle of a canvas has the tileset's colour, or has not. */
function expectTileset(page, selector, isShown = true) {
  const middle = (canvas) =>
    canvas
      .getContext("2d")
      .getImageData(canvas.width >> 1, canvas.height >> 1, 1, 1)
      .data.join();
  return soon(async () => (await page.locator(selector).first().evaluate(middle)) === COLOUR.join()).toBe(
    isShown,
  );
}

describeBrowser("the expert tools", () => {
  it("choose a start, step by touch and by key, and show the start in the replay", async () => {
    const cartridge = chips("lynx", ["FOPL .. TA", "## ## ##", "FOPG .. .."], { time: 50 });
    const game = await play(cartridge, { context: PHONE });
    const { page } = game;
    await game.menu("Expert tools");
    await page.getByRole("combobox", { name: "Step" }).selectOption({ label: "Odd + 1" });
    await page.getByRole("combobox", { name: "First random slide" }).selectOption({ label: "West" });
    expect(await axeViolations(page)).toEqual([]);
    await game.button("Done").tap();
    await game.button("Step mode").tap();
    await game.button("Half a move forward").tap();
    await game.type(".].,i");
    await sees(page, "50.75");
    await soon(() => page.locator(".expert-monster").allTextContents()).toEqual(["1"]);
    await game.type("rr");
    await game.button("Replay").tap();
    await sees(page, /^Odd \+ 1 step · slide west · seed \d+$/);
    expect(await axeViolations(page)).toEqual([]);
  });
});

describeBrowser("a tileset", () => {
  it("reaches all that is drawn, in every tab and after a reload, but no cartridge", async () => {
    const cartridge = chipsCartridge(1);
    const { page, context, url } = await play(cartridge);
    const other = await openTab(context, `${url}#/edit/game/1`);
    await expectTileset(other, ".editor-picture", false);
    await drop(page, [plainImage(56, 128)]);
    await expectTileset(other, ".editor-picture");
    await other.close();
    await expectTileset(page, ".play-canvas");
    await expectTileset(page, ".play-slots canvas");
    await drop(page, [plainImage(50, 50)]);
    await sees(page, "this image is 50 × 50 pixels; a tileset is");

    await page.goto(`${url}#/play/chips/1?rules=lynx`);
    await page.reload();
    await expectTileset(page, ".play-canvas");
    await goTo(page, "#/help");
    await expectTileset(page, "section:has(h2:text-is('Collect chips')) .legend canvas");
    await goTo(page, "#/pack/game");
    await expectTileset(page, ".picture.drawn");
    const { art } = (await downloadedCartridge(page)).rom;
    expect(Buffer.compare(art.tiles, cartridge.rom.art.tiles)).toBe(0);

    await goTo(page, "#/settings");
    await press(page, "Remove");
    await goTo(page, "#/play/game/1");
    await expectTileset(page, ".play-canvas", false);
    await goTo(page, "#/settings");
    await choose(page, "Choose a tileset", [plainImage(56, 128)]);
    await sees(page, "Your tileset is plain.png");
    await goTo(page, "#/play/game/1");
    await expectTileset(page, ".play-canvas");
  });
});
