import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, it } from "vitest";
import { packs as SHELF } from "../../roms/shelf.json";
import { readTws, writeTws } from "../../tools/games/chips/formats/tws.ts";
import { openPack, writePack } from "../../tools/index.ts";
import { corpusFile, describeCorpus, describeWith } from "../corpus.ts";
import { textFile } from "../harness.ts";
import { axeViolations, describeBrowser, openTab, scratchFolder, visit } from "./harness.ts";
import {
  addPack,
  atHome,
  chipFiles,
  downloaded,
  downloadedCartridge,
  drop,
  expectMarks,
  goTo,
  link,
  openLevel,
  playing,
  press,
  sees,
  seesAdded,
  shelfTitles,
  sokobanText,
  soon,
  textOf,
  win,
} from "./shell-steps.ts";

const TWORLD = "/usr/games/tworld";
const HALL = "Title: Tiny\n\n######\n# @$.#\n######\n\n#######\n# @$ .#\n#######\n";

/** As the community counts it, from the times that the TWS records. */
function scoreOf(levels, rules) {
  const points = levels.map(({ number, time, solutions }) => {
    const seconds = Math.floor(solutions.find((solution) => solution.rules === rules).time / 20);
    return 500 * number + (time > 0 ? 10 * (time - seconds) : 0);
  });
  return points.reduce((sum, one) => sum + one).toLocaleString("en");
}

/** Ten levels and their solutions. The conformance tests replay all 149. */
function startOfCclp1() {
  const { pack } = openPack([corpusFile("chips/CCLP1.dat")]);
  const [dat] = writePack({ ...pack, levels: pack.levels.slice(0, 10) }, "dat").files;
  const solutions = ["ms", "lynx"].map((rules) => {
    const file = corpusFile(`chips/CCLP1-${rules}.tws`);
    const records = readTws(file, []).records.filter(({ number }) => number <= 10);
    return { name: file.name, bytes: writeTws(rules, records) };
  });
  return [{ ...dat, name: "CCLP1.dat" }, ...solutions];
}

describeBrowser("moving in and out", () => {
  describeCorpus("with CCLP1", () => {
    describeWith(existsSync(TWORLD), "Tile World is not installed", "and Tile World", () => {
      it("takes both TWS files as the player's own, and exports solutions that Tile World finds valid", async () => {
        const files = startOfCclp1();
        const { levels } = openPack(files).pack;
        const folder = scratchFolder();
        writeFileSync(join(folder, "CCLP1.dat"), files[0].bytes);
        const { page } = await visit();
        await drop(page, files);
        for (const name of ["MS", "Lynx"])
          await sees(page, `10 of 10 solutions win under the ${name} rules.`);
        await sees(page, "0 of 10 solved");
        await press(page, "All are mine");
        for (const [name, rules] of [
          ["MS", "ms"],
          ["Lynx", "lynx"],
        ]) {
          await press(page, `${name} rules`);
          await sees(page, `Total score ${scoreOf(levels, rules)}`);
          await sees(page, "10 of 10 solved");
          await expectMarks(page, "s".repeat(10));
          await press(page, "Export my solutions");
          const tws = await downloaded(page, "Export");
          await sees(page, `Exported solutions for 10 levels of "CCLP1" under the ${name} rules.`);
          writeFileSync(join(folder, tws.name), tws.bytes);
          writeFileSync(join(folder, "set.dac"), `file=CCLP1.dat\nruleset=${rules}\n`);
          const places = ["-L", "-D", "-S"].flatMap((flag) => [flag, folder]);
          const { stdout } = spawnSync(TWORLD, ["-b", ...places, "set.dac", join(folder, tws.name)]);
          expect(String(stdout)).toMatch(/Valid solutions: +10\s+Invalid solutions: +0/);
        }
      });
    });
  });

  it("makes 100 cartridges of a zip of 100 packs, and finds one level by name", async () => {
    const packs = Array.from({ length: 100 }, (_, at) => {
      const text = sokobanText(3, `Pack ${at + 1}`).replace("Room 2", at === 72 ? "Lost Needle" : "Room 2");
      return [`packs/${at + 1}.sok`, textFile(text).bytes];
    });
    const { page } = await visit();
    await drop(page, [{ name: "packs.zip", bytes: zipSync(Object.fromEntries(packs)) }]);
    await sees(page, "100 packs are on the shelf, with 300 levels.");
    await press(page, "OK");
    await page.getByLabel("Find a pack, an author or a level").fill("needle");
    await link(page, /Lost Needle.*Pack 73/).click();
    await playing(page, "Lost Needle");
  });

  it("joins packs on request, and leaves the one that was there before", async () => {
    const [old, fresh] = [2, 3].map((count) => textFile(sokobanText(count, `Of ${count}`), `${count}.sok`));
    const { page } = await visit();
    await drop(page, [old]);
    await sees(page, "is on the shelf");
    await drop(page, [old, fresh]);
    await press(page, "Join into one pack");
    await seesAdded(page, 5);
    await goTo(page, "#/");
    await soon(async () => (await shelfTitles(page)).slice(SHELF.length)).toEqual(["Of 2", "2 and 1 more"]);
  });

  it("lets solutions be mine, to watch and removed, in step with another tab", async () => {
    const { page, context } = await visit();
    await drop(page, [textFile(HALL)]);
    await openLevel(page, 1);
    await win(page, "", ["ArrowLeft", "ArrowRight", "ArrowRight"]);
    await goTo(page, "#/");
    await drop(page, [textFile("R\nRR\n", "old.lurd")]);
    await sees(page, "2 of 2 solutions win.");
    expect(await axeViolations(page)).toEqual([]);
    await press(page, "Mine");
    await press(page, "OK");
    const other = await openTab(context, page.url());
    await sees(other, "Moves 1 · Pushes 1 · imported");
    await press(other, "Export my solutions");
    await other.getByLabel("Format").selectOption("LURD");
    expect(textOf(await downloaded(other, "Export"))).toBe("R\nRR\n");

    await press(page, "Mine or to watch");
    await press(page, "To watch");
    await expectMarks(other, "s-");
    await press(page, "Mine");
    await expectMarks(other, "ss");
    await press(page, "Remove old.lurd");
    await page.getByRole("dialog", { name: "Remove these" }).getByRole("button", { name: "Remove" }).click();
    await sees(page, "No solutions have been added");
    await expectMarks(other, "s-");
    await sees(other, "Moves 3 · Pushes 1");
    const { levels } = await downloadedCartridge(other);
    expect(levels.flatMap(({ solutions }) => solutions)).toEqual([]);
  });

  it("takes solutions that are dropped while their pack is still being read", async () => {
    function init() {
      const { arrayBuffer } = Response.prototype;
      let finishFirst;
      Response.prototype.arrayBuffer = async function () {
        if (finishFirst) setTimeout(finishFirst, 1000);
        else await new Promise((resolve) => (finishFirst = resolve));
        return arrayBuffer.call(this);
      };
    }
    const { page } = await visit({ init });
    await drop(page, [textFile(HALL)]);
    await drop(page, [textFile("R\nRR\n", "old.lurd")]);
    await sees(page, "2 of 2 solutions win.");
  });

  it("adds nothing if the player cancels", async () => {
    const { page } = await visit();
    // A request that is never answered holds the job at the point where it needs the ROM.
    await page.route("**/*game_lynx*", () => {});
    const dat = writePack(openPack(chipFiles(2), { rules: "lynx" }).pack, "dat").files;
    await addPack(page, [textFile(sokobanText(2), "a.sok"), ...dat]);
    await page.getByRole("progressbar").waitFor();
    await press(page, "Cancel");
    await sees(page, "Nothing was added.");
    await soon(() => page.workers().length).toBe(0);
    await page.reload();
    await atHome(page);
    expect(await page.locator(".cartridge").count()).toBe(SHELF.length);
  });
});
