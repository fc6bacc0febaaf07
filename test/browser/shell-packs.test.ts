import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, it } from "vitest";
import { openPack, writePack } from "../../tools/index.ts";
import { writeTws } from "../../tools/games/chips/formats/tws.ts";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { textFile } from "../harness.ts";
import { describeBrowser, openTab, scratchFolder, visit } from "./harness.ts";
import {
  addPack,
  atHome,
  chipFiles,
  choose,
  downloaded,
  downloadedCartridge,
  drop,
  expectMarks,
  exportProgress,
  goTo,
  hashOf,
  openLevel,
  playing,
  press,
  removePack,
  sees,
  seesAdded,
  sokobanCartridge,
  sokobanText,
  win,
} from "./shell-steps.ts";

const MARKUP = `<img src=x onerror="window.ran=1"></script><b>&amp;`;

function hallsFolder() {
  const folder = join(scratchFolder(), "Halls");
  mkdirSync(folder);
  for (const { name, bytes } of chipFiles(3)) writeFileSync(join(folder, name), bytes);
  return folder;
}

describeBrowser("bringing a pack", () => {
  it("converts a picked file with its solutions, keeps it, hands it back, and removes it", async () => {
    const { page } = await visit();
    await addPack(page, [textFile(sokobanText(2), "tiny.txt"), textFile("R\nR\n", "tiny.lurd")]);
    await seesAdded(page, 2);
    await page.reload();
    const { name, bytes } = await downloaded(page, "Download");
    expect(name).toBe("tiny.cart");
    expect(decodeCartridge(bytes).levels.map(({ solutions }) => solutions.length)).toEqual([1, 1]);
    await removePack(page);
    await page.reload();
    await atHome(page);
    expect(await page.getByText("Tiny").count()).toBe(0);
  });

  it("takes a folder, a dropped zip, and solutions that come later", async () => {
    const folder = hallsFolder();
    const { page } = await visit();
    await addPack(page, folder);
    await sees(page, '"Halls" is on the shelf, with 3 levels');

    const solution = { rules: "ms", seed: 0, stepping: 0, slide: 0, time: 0, moves: [0, 8] };
    const tws = { name: "mine.tws", bytes: writeTws("ms", [{ number: 2, password: "PASB", solution }]) };
    await choose(page, "Add solutions", [tws]);
    await sees(page, 'were added to "Halls"');
    await press(page, "OK");
    const { levels } = await downloadedCartridge(page);
    expect(levels.map(({ solutions }) => solutions.length)).toEqual([0, 1, 0]);

    await drop(page, [
      { name: "more.zip", bytes: zipSync({ "a/tiny.sok": textFile(sokobanText(4)).bytes }) },
    ]);
    await sees(page, '"Tiny" is on the shelf, with 4 levels');
  });

  it("takes a dropped folder, with the folders in it and without what is hidden", async () => {
    const folder = hallsFolder();
    mkdirSync(join(folder, "more"));
    writeFileSync(join(folder, "more", "hall-10.lvl"), chipFiles(4)[3].bytes);
    writeFileSync(join(folder, ".hidden.lvl"), chipFiles(5)[4].bytes);
    const { page, context } = await visit();
    await atHome(page);
    const device = await context.newCDPSession(page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await device.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    await sees(page, '"Halls" is on the shelf, with 4 levels');
    expect(await page.locator(".level-card > b").allTextContents()).toEqual([
      "Hall 1",
      "Hall 2",
      "Hall 3",
      "Hall 4",
    ]);
  });

  it("keeps a pack's solutions when it comes again with others, as files or in a progress file", async () => {
    const solvedBy = (moves) => [textFile(`Title: Tiny\n\n######\n# @$.#\n######\n\nSolution\n${moves}\n`)];
    const { page } = await visit();
    const solutions = async () => {
      const [level] = (await downloadedCartridge(page)).levels;
      return level.solutions.map(({ data }) => new TextDecoder().decode(data));
    };
    await drop(page, solvedBy("R"));
    await press(page, "OK");
    const address = hashOf(page);
    const exported = await exportProgress(page);
    await goTo(page, address);
    await removePack(page);
    for (const moves of ["lrR", "lrlrR", "lrR"]) {
      await goTo(page, "#/");
      await atHome(page);
      await drop(page, solvedBy(moves));
      await press(page, "OK");
    }
    await drop(page, [exported]);
    await press(page, "OK");
    expect((await solutions()).sort()).toEqual(["R", "lrR", "lrlrR"]);
  });

  it("keeps the credits of a CCX when the DAT comes again, and shows them in another tab", async () => {
    const { page, context } = await visit();
    const [dat] = writePack(openPack(chipFiles(2)).pack, "dat").files;
    await drop(page, [{ ...dat, name: "halls.dat" }]);
    await sees(page, "Play level 1");
    const other = await openTab(context, page.url());
    await sees(other, "Play level 1");
    await drop(page, [textFile('<levelset description="Grand Halls" author="Ada"></levelset>', "halls.ccx")]);
    await sees(other, "By Ada.");
    await drop(page, [{ ...dat, name: "halls.dat" }]);
    await seesAdded(page, 2);
    expect(await page.locator(".pack-header").textContent()).toMatch(/By Ada\..*Grand Halls/);
  });

  it("takes pasted text, and shows problems with their place", async () => {
    const { page } = await visit();
    await atHome(page);
    await page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, sokobanText(1));
    await sees(page, "with 1 level.");
    const [good, bad] = chipFiles(2);
    const broken = textFile(new TextDecoder().decode(bad.bytes).replace("TA", "ZZ"), bad.name);
    await drop(page, [good, broken]);
    await sees(page, /Error: hall-2\.lvl:4:6.*ZZ/);
    await press(page, "OK");
    await expectMarks(page, "-");
    await drop(page, [{ name: "cut.cart", bytes: encodeCartridge(sokobanCartridge(1)).slice(0, 99) }]);
    await sees(page, "cut.cart: the cartridge is truncated");
  });

  it("keeps progress with the level, whatever the pack is called or numbered", async () => {
    const { page } = await visit();
    const [first, second] = chipFiles(2);
    await drop(page, [second]);
    await openLevel(page, 1);
    await win(page, "Hall 2");
    await drop(page, [first, { ...second, name: "renamed.lvl" }]);
    await expectMarks(page, "-s");
  });

  it("plays a cartridge with its own ROM, and keeps markup in its texts as text", async () => {
    const cartridge = sokobanCartridge(1);
    const legend = [{ pictures: ["box", "constructor"], name: MARKUP, text: MARKUP }];
    const rom = { ...cartridge.rom, rules: MARKUP, name: `Own ${MARKUP}`, help: MARKUP, legend };
    const levels = [{ ...cartridge.levels[0], title: MARKUP }];
    const bytes = encodeCartridge({
      ...cartridge,
      title: MARKUP,
      author: MARKUP,
      notes: MARKUP,
      rom,
      levels,
    });
    const { page } = await visit();
    const isHarmless = () => page.evaluate(() => !window.ran && !document.querySelector("img:not(.picture)"));
    await drop(page, [{ name: `${MARKUP}.cart`, bytes }]);
    await page.getByRole("heading", { name: MARKUP, exact: true }).waitFor();
    expect((await downloaded(page, "Download")).name).toMatch(/^[a-z\d-]+\.cart$/);
    expect(await isHarmless()).toBe(true);
    await openLevel(page, 1);
    await playing(page, MARKUP);
    expect(await isHarmless()).toBe(true);
    for (const hash of ["#/", "#/help"]) {
      await goTo(page, hash);
      await sees(page, `Own ${MARKUP}`);
      expect(await isHarmless()).toBe(true);
    }
  });
});
