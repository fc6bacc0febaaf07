import { encode } from "fast-png";
import { expect, it } from "vitest";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { chips } from "../replay/games.ts";
import { axeViolations, describeBrowser, PHONE } from "./harness.ts";
import { play, soon } from "./play-helpers.ts";
import { chipsCartridge, choose, downloaded, drop, goTo, press, sees } from "./shell-steps.ts";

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
  it("reaches all that is drawn, in every tab and after a reload, but no file", async () => {
    const cartridge = chipsCartridge(1);
    const { page, context, url, menu } = await play(cartridge);
    const other = await context.newPage();
    await other.goto(`${url}#/edit/game/1`);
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
    await expectTileset(page, "section:has(h2:text-is('Chips')) .legend canvas");
    await goTo(page, "#/pack/game");
    await expectTileset(page, ".picture.drawn");
    const { art } = decodeCartridge((await downloaded(page, "Download")).bytes).rom;
    expect(Buffer.compare(art.tiles, cartridge.rom.art.tiles)).toBe(0);

    await goTo(page, "#/settings");
    expect(new TextDecoder().decode((await downloaded(page, "Export")).bytes)).not.toContain("plain.png");
    await press(page, "Remove");
    await goTo(page, "#/play/game/1");
    await expectTileset(page, ".play-canvas", false);
    await menu("Expert tools");
    await choose(page, "Choose a tileset", [plainImage(56, 128)]);
    await expectTileset(page, ".play-canvas");
  });
});
