import { decode } from "fast-png";
import { expect, it } from "vitest";
import { mapPng } from "../../tools/media/image/map.ts";
import { Machine } from "../../vm/machine.ts";
import { sokoban } from "../replay/games.ts";
import { axeViolations, describeBrowser, PHONE } from "./harness.ts";
import { play } from "./play-helpers.ts";
import { soon } from "./shell-steps.ts";
import { fingers, middleOf } from "./touch.ts";

/** The hero is in cell 1/1, a box in 2/2, and its goal in 4/2. */
function hall(width, height) {
  const rows = Array.from(
    { length: height - 2 },
    (_, y) => `#${(["@", " $ ."][y] ?? "").padEnd(width - 2)}#`,
  );
  return sokoban("#".repeat(width), ...rows, "#".repeat(width));
}

async function playWhole(cartridge, options) {
  const game = await play(cartridge, options);
  /** The marks' layer covers the first cell. */
  const firstCell = () => game.page.locator(".play-marks").boundingBox();
  return {
    ...game,
    firstCell,
    cellSize: async () => Math.round((await firstCell()).width),
    async middleOf(column, row) {
      const { x, y, width } = await firstCell();
      return [x + (column + 0.5) * width, y + (row + 0.5) * width];
    },
  };
}

function colourAt({ data, palette, width, channels }, x, y) {
  const at = (y * width + x) * channels;
  const [red, green, blue] = palette?.[data[at]] ?? data.subarray(at, at + 3);
  return (red << 16) | (green << 8) | blue;
}

describeBrowser("the whole board", () => {
  it("opens a large board whole, with no glimpse of the screen, and remembers the other choice", async () => {
    function init() {
      const look = () => {
        window.sawScreen ||= !!document.querySelector("canvas.play-canvas");
        window.clock.realAnimationFrame(look);
      };
      look();
    }
    const game = await playWhole(hall(19, 11), { init });
    const { page } = game;
    expect(await page.evaluate(() => window.sawScreen)).toBe(false);
    expect(await game.cellSize()).toBe(48);
    expect(await axeViolations(page)).toEqual([]);
    await game.type("v");
    await page.locator("[data-whole=false]").waitFor();
    await game.button("Levels").click();
    await page.goBack();
    await page.getByRole("img", { name: "Map of the whole board" }).waitFor();
  });

  it.each([1.25, 2.625])("shows the map's own pixels at a pixel ratio of %s", async (deviceScaleFactor) => {
    const cartridge = hall(80, 5);
    const context = { viewport: { width: 1000, height: 400 }, deviceScaleFactor };
    const game = await playWhole(cartridge, { context });
    await game.type("v");
    await game.page.locator(".play-board").waitFor();
    await game.page.addStyleTag({ content: ".play-ring { display: none }" });
    const box = await game.firstCell();
    const [x, y, width] = [box.x, box.y, box.width].map((length) => length * deviceScaleFactor);
    const machine = new Machine(cartridge);
    machine.boot(1);
    const wanted = decode(mapPng(machine, { cell: Math.round(width) }));
    const shown = decode(await game.page.screenshot());
    const shareWrong = (left, top) =>
      wanted.data.filter((_, at) => {
        const [column, row] = [at % wanted.width, Math.floor(at / wanted.width)];
        return colourAt(wanted, column, row) !== colourAt(shown, left + column, top + row);
      }).length / wanted.data.length;
    // With an emulated ratio the browser rounds a canvas's place to CSS pixels, and blends its rim.
    const near = (edge) => [-1, 0, 1].map((step) => Math.round(edge) + step);
    const shares = near(x).flatMap((left) => near(y).map((top) => shareWrong(left, top)));
    expect(Math.min(...shares)).toBeLessThan(0.03);
    expect(shareWrong(Math.round(x) + 4, Math.round(y))).toBeGreaterThan(0.15);
  });

  it("zooms and pans, follows the hero, and takes clicks and drags where it then is", async () => {
    const game = await playWhole(hall(70, 60));
    const { mouse, keyboard } = game.page;
    const fitted = await game.firstCell();
    expect(await game.page.locator(".play-ring").isVisible()).toBe(true);
    await game.type("0=");
    await soon(game.cellSize).toBe(32);
    await game.advance(0.5);
    const zoomed = await game.firstCell();
    await mouse.move(...(await game.middleOf(12, 12)));
    await mouse.down();
    await mouse.move(...(await game.middleOf(7, 8)));
    await mouse.up();
    await keyboard.press("Shift+ArrowRight");
    await soon(async () => zoomed.x - (await game.firstCell()).x).toBeGreaterThan(5 * 32);
    expect(await game.counter("Moves")).toBe(0);
    await game.type("d");
    // The hero is near the map's corner, so following ends with that in the screen's.
    const { x, y } = await game.page.locator(".play-screen").boundingBox();
    await soon(game.firstCell).toEqual({ ...zoomed, x, y });
    await mouse.move(...(await game.middleOf(2, 2)));
    await mouse.down();
    await mouse.move(...(await game.middleOf(3, 2)));
    await mouse.up();
    await game.counts("Pushes", 1);
    await mouse.click(...(await game.middleOf(2, 4)));
    await game.counts("Moves", 4);
    await mouse.wheel(0, -100);
    await soon(game.cellSize).toBeGreaterThan(32);
    await game.button("Fit the board").click();
    await soon(game.firstCell).toEqual(fitted);
  });

  it("keeps the screen where cells would be too small to touch, and zooms by a pinch", async () => {
    const game = await playWhole(hall(30, 12), { context: PHONE });
    await game.page.locator("[data-whole=false]").waitFor();
    await game.button("Whole board").tap();
    await soon(game.cellSize).toBe(13);
    const gesture = await fingers(game.page);
    const [x, y] = await game.middleOf(15, 6);
    const at = (...offsets) => offsets.map((offset) => [x + offset, y]);
    await gesture(at(-40, 40), at(-120, 120));
    await soon(game.cellSize).toBe(38);
    expect(await game.counter("Moves")).toBe(0);
    const menu = await middleOf(game.button("Menu"));
    await gesture(at(-120, -40), at(-60, 20), at(0, 80), at(60, 140));
    await gesture([menu]);
    await game.page.getByRole("dialog").waitFor();
  });
});
