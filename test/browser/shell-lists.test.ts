import { expect, it } from "vitest";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { cartridgeOf, textFile } from "../harness.ts";
import { axeViolations, describeBrowser, visit } from "./harness.ts";
import {
  chipsCartridge,
  downloaded,
  drop,
  goTo,
  link,
  playing,
  press,
  runTitles,
  sokobanCartridge,
  soon,
  sees,
  sokobanText,
  textOf,
  win,
} from "./shell-steps.ts";

const pageOf = (text, isEpilogue) => ({
  isEpilogue,
  paragraphs: [[{ text, italic: true, bold: false }]],
});

describeBrowser("records and lists", () => {
  it("tell a story round a level, score its win, and table it", async () => {
    const cartridge = chipsCartridge(3);
    cartridge.levels[0].story = [
      pageOf("<img src=x>", false),
      pageOf("Second", false),
      pageOf("After", true),
    ];
    cartridge.levels[1].story = [pageOf("Unwanted", false)];
    const { page } = await visit({ cartridge });
    await page.locator(".story em", { hasText: "<img src=x>" }).waitFor();
    await page.keyboard.press("Enter");
    await sees(page, "Second");
    await page.keyboard.press("Enter");
    await win(page, "Hall 1");
    await sees(page, "After");
    await page.getByLabel("Show stories").uncheck();
    await press(page, "Continue");
    await sees(page, "Score 1,500");
    await page.keyboard.press("n");
    await win(page, "Hall 2");
    expect(await page.locator(".story").count()).toBe(0);
    await page.keyboard.press("PageUp");
    await playing(page, "Hall 1");
    await goTo(page, "#/pack/game");
    await sees(page, "Total score 3,510");
    await press(page, "Table");
    await press(page, "Score");
    await press(page, "Score");
    const rows = textOf(await downloaded(page, "Save as CSV")).split("\r\n");
    expect(rows[1]).toMatch(/^2,"Hall 2","PASB",101,[\d.]+,2010,"Solved"$/);
    expect(await axeViolations(page)).toEqual([]);
  });

  it("open the run with five levels, which give way to the player's own choice", async () => {
    const { page } = await visit({ cartridge: chipsCartridge(6), hash: "#/run" });
    await soon(() => runTitles(page)).toEqual([1, 2, 3, 4, 5].map((number) => `Hall ${number}`));
    await page.getByRole("searchbox").fill("pas");
    await sees(page, "No level of this pack has that");
    await page.getByRole("searchbox").fill("pasc");
    await page.keyboard.press("Enter");
    await soon(() => runTitles(page)).toEqual(["Hall 3"]);
  });

  it("keep the page and the place of a list of unsolved levels after a win, by either way back", async () => {
    const { page } = await visit({ cartridge: sokobanCartridge(230), hash: "#/pack/game" });
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    await page.getByLabel("Show").selectOption("unsolved");
    await press(page, "Later levels");
    await link(page, "Room 220").click();
    await win(page, "Room 220");
    await press(page, "Levels");
    await soon(focused).toContain("Room 221");
    await page.getByRole("searchbox").fill("room 1");
    await link(page, "Room 12").click();
    await win(page, "Room 12");
    await page.goBack();
    await soon(focused).toContain("Room 13");
  });

  it("sort a long shelf, and find a level across its packs", async () => {
    const packs = ["Elm", "Ash", "Yew", "Fir"].map((title) => {
      const cartridge = cartridgeOf([
        textFile(sokobanText(2, title).replace("Room 2", `Under the ${title}`)),
      ]);
      return [`${title.toLowerCase()}-00000000`, Buffer.from(encodeCartridge(cartridge)).toString("base64")];
    });
    const file = {
      format: "tilecart-progress",
      version: 1,
      records: {},
      cartridges: Object.fromEntries(packs),
    };
    const { page } = await visit();
    await drop(page, [textFile(JSON.stringify(file), "progress.json")]);
    await press(page, "OK");
    await page.getByLabel("Sort by").selectOption("title");
    await page.locator(".shelf li:first-child", { hasText: "Ash" }).waitFor();
    await page.getByRole("searchbox").fill("yew");
    await sees(page, "1 pack and 1 level found");
    await press(page, "List");
    await page.locator(".pack-rows", { hasText: /^Yew0 of 2/ }).waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole("searchbox").fill("yew 2");
    await page.keyboard.press("Enter");
    await playing(page, "Under the Yew");
  });
});
