import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Tile } from "../../roms/chips/tiles.ts";
import { blankChipsLevel, chipsPackOf } from "../../tools/games/chips/level.ts";
import { packageFile } from "../../tools/node/files.ts";
import { openPack } from "../../tools/packs/open.ts";
import { writePack } from "../../tools/packs/write.ts";
import { chipText, textFile } from "../harness.ts";
import { advance } from "./clock.ts";
import { designer } from "./designer.ts";
import { axeViolations, describeBrowser, newProfile, PHONE, scratchFolder, visit } from "./harness.ts";
import { drop, goTo, menu, playing, textOf, watching, win, won } from "./shell-steps.ts";
import { fingers, middleOf } from "./touch.ts";

async function inEditor(options = {}) {
  const { page, ...rest } = await visit({ hash: "#/edit", ...options });
  return { page, ...rest, ...designer(page) };
}

function verifiedByCli({ name, bytes }) {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), bytes);
  const call = [packageFile("dist/node/cli.cjs"), "verify", join(folder, name), "--json"];
  return JSON.parse(execFileSync(process.execPath, call, { encoding: "utf8" }));
}

describeBrowser("making levels", () => {
  it("draws a level with a linked button and clone machine, wins it, and the CLI verifies its cartridge", async () => {
    const { page, begin, put, drag, keys, click, sees, save } = await inEditor();
    await begin("Chip's Challenge");
    await page.getByLabel("Name").fill("Bridge <b>");
    await page.getByLabel("Password", { exact: true }).fill("SPAN");
    // The clone falls into the water, and is the only way across.
    await put("Red button", [3, 2]);
    await put("Water", [5, 2]);
    await put("Block clone machine", [5, 1]);
    await put("Exit", [6, 2]);
    await sees("the red button at 3/2 has no link to a clone machine");
    await keys("k");
    await drag([3, 2], [5, 1]);
    await sees("No problems");
    expect(await axeViolations(page)).toEqual([]);

    await keys("p");
    await playing(page, "Bridge <b>");
    await page.keyboard.down("ArrowRight");
    await advance(page, 2);
    await page.keyboard.up("ArrowRight");
    await won(page);
    await keys("Escape");
    await sees("Solved in");

    const level = await save("Chip text");
    expect(level.name).toBe("01-bridge-b.lvl");
    expect(textOf(level)).toMatch(
      /^Bridge <b>\n15,11,0,0,SPAN\n.*\nWL,FO,FOPL,BE,FO,WT,TA,.*\nCB5\/1,5\/2\nBE3\/2,5\/1\n$/s,
    );
    expect(verifiedByCli(await save("Cartridge"))).toMatchObject({ total: 1, won: 1 });

    await drag([3, 2], [5, 1]);
    await sees("That edit broke the stored solution");
    await click("Undo");
    await sees("Solved in");
  });

  it("makes a Sokoban level by keyboard alone, solves it and shares it with a fresh profile", async () => {
    const { page, keys, sees, click, map } = await inEditor();
    await sees("New Sokoban pack");
    await keys("Tab Enter");
    await map.waitFor();
    await keys("3 ArrowDown ArrowDown ArrowRight ArrowRight ArrowRight Space 4 ArrowRight Space");
    await keys("1 l ArrowDown Space ArrowDown ArrowDown Enter");
    await sees("4/5 Wall");
    await keys("Control+z");
    await sees("4/5 Floor");
    await keys("2 Shift+ArrowUp ?");
    expect(await axeViolations(page)).toEqual([]);
    await keys("Escape");
    await click("Is it solvable?");
    await sees("Yes, in 1 move and 1 push.");
    await click("OK");
    await click("Pack");
    await page.locator("summary:visible").click();
    await page.getByLabel("Pack author").fill("Someone");
    await click("Share");
    const field = page.getByRole("textbox", { name: "Link" });
    const bare = await field.inputValue();
    await page.getByLabel("With its solution").check();
    const withSolution = await field.inputValue();

    const friend = await (await newProfile()).newPage();
    await friend.goto(withSolution);
    await menu(friend, "Watch the shared replay");
    await watching(friend, /Pushes\s*1/);
    await friend.goto(bare.slice(0, -5));
    await friend.getByText("this link is damaged").waitFor();
    await friend.goto(bare);
    await win(friend, /Level 1.*by Someone/);
  });

  it("lets a search be cancelled, and proves a level unsolvable", async () => {
    const { page, open, click, sees, keys } = await inEditor();
    await open(textFile("#####\n#@$.#\n#####\n\n#####\n#$@.#\n#####\n"));
    await page.evaluate(() => {
      const { terminate } = Worker.prototype;
      Worker.prototype.terminate = function () {
        window.ended = true;
        terminate.call(this);
      };
      // Keeps the question from the worker, so that the search is still on however fast the computer is.
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = () => (window.asked = Worker.prototype.postMessage = postMessage);
    });
    await click("Is it solvable?");
    await page.waitForFunction(() => !!window.asked);
    await click("Cancel");
    await page.waitForFunction(() => window.ended);
    await keys("PageDown");
    await click("Is it solvable?");
    await sees("No: the solver has proved");
  });

  it("draws with one finger, undoes a quick stroke, and zooms with two without drawing", async () => {
    const { page, begin, click, placeOf, sees, save } = await inEditor({ context: PHONE });
    const gesture = await fingers(page);
    const touch = async (...steps) =>
      gesture(...(await Promise.all(steps.map((cells) => Promise.all(cells.map(placeOf))))));
    const row = (y, ...columns) => columns.map((x) => [x, y]);
    await begin("Sokoban");
    await click("Box", "radio");
    await touch(row(3, 3), row(3, 5));
    const undo = await middleOf(page.getByRole("button", { name: "Undo", exact: true }));
    await touch(row(4, 1), row(4, 3), row(4, 5));
    await gesture([undo]);
    await touch(row(4, 4), row(4, 4, 6), row(4, 3, 7));
    await click("Move the view");
    await page.touchscreen.tap(...(await placeOf([1, 4])));
    await sees("3/4 Floor");
    expect(await axeViolations(page)).toEqual([]);
    expect(await page.evaluate(() => document.querySelector(".editor").scrollWidth <= innerWidth)).toBe(true);
    expect(textOf(await save("XSB"))).toContain("# @     #\n#  $$$  #\n#       #\n");
  });

  it("shows a DAT's oddities, leads to a problem, and saves the same bytes", async () => {
    const { page, open, click, sees, save, drag } = await inEditor();
    const level = { ...blankChipsLevel(32, 32), title: "Odd", password: "ODDS" };
    level.upper.set([Tile.Player, Tile.Bug, Tile.Ball, Tile.Tank, Tile.Wall, Tile.RedButton]);
    level.lower[4] = Tile.Exit;
    level.monsterOrder = [2, 1, 20].map((x) => ({ x, y: 0 }));
    level.cloneLinks = [{ from: { x: 5, y: 0 }, to: { x: 40, y: 40 } }];
    const [dat] = writePack(chipsPackOf([level]), "dat").files;
    await open(dat);
    await click("Pack");
    await click("Cell");
    await page.getByRole("button", { name: "leaves the map" }).click();
    await sees("Red button 5/0 to 40/40");
    await click("Move the view");
    await drag([1, 0]);
    expect(await page.getByLabel("monster order").inputValue()).toBe("2");
    await drag([4, 0]);
    await sees("Lower: Exit");
    expect((await save("DAT")).bytes).toEqual(dat.bytes);

    await page.getByLabel("Layer", { exact: true }).selectOption("lower");
    await click("Chip", "radio");
    await drag([4, 0]);
    await page.getByLabel("Format to check for").selectOption("lvl");
    await sees("chip text cannot hold the buried tile at 4/0");
    const [saved] = openPack([await save("DAT")]).pack.levels;
    expect([saved.upper[4], saved.lower[4], saved.monsterOrder]).toEqual([
      Tile.Wall,
      Tile.Chip,
      level.monsterOrder,
    ]);
  });

  it("names no command-line option among a format's losses", async () => {
    const { page, open, sees } = await inEditor();
    await open(textFile(chipText(["FOPL TA FOFG"]), "frog.lvl"));
    await page.getByLabel("Format to check for").selectOption("dat");
    await sees(/the frog at 2\/0 would not take a shortest path$/i);
  });

  it("draws, solves, plays and saves in the legacy bundle", async () => {
    const { page, begin, put, click, keys, sees, save } = await inEditor({ legacy: true });
    await begin("Sokoban");
    await put("Box", [3, 2]);
    await put("Goal", [4, 2]);
    await click("Is it solvable?");
    await sees("Yes, in 1 move and 1 push.");
    await click("OK");
    await click("Play");
    await win(page, "Level 1");
    await keys("Escape");
    expect(textOf(await save("XSB"))).toContain("# @$.   #");
  });

  it("arranges and resizes a pack's levels, and puts it on the shelf", async () => {
    const { page, begin, click, put, sees } = await inEditor();
    await begin("Sokoban");
    await click("Resize");
    await page.getByLabel("Width").fill("255");
    await page.getByLabel("Height").fill("255");
    await page.keyboard.press("Enter");
    await sees("255 × 255 cells");
    await click("Pack");
    await page.getByLabel("Pack title").fill("Crates");
    for (const name of [
      "Add a level",
      "Copy the level",
      "Move the level up",
      "Previous level",
      "Remove the level",
    ])
      await click(name);
    expect(await page.getByRole("listbox").getByRole("option").allTextContents()).toEqual([
      "1. Level 2 (copy)",
      "2. Level 2",
    ]);
    await click("Save");
    expect(await axeViolations(page)).toEqual([]);
    await click("Put on the shelf");
    await sees("is on the shelf");
    await sees("Draft kept");
    await page.reload();
    await put("Box", [3, 3]);
    await click("Save");
    await click("Put on the shelf");
    await sees("is on the shelf");
    await click("Packs");
    await click("Back");
    await page.getByRole("link", { name: "Crates" }).first().waitFor();
    expect(await page.getByText("Crates", { exact: true }).count()).toBe(1);
  });

  it("edits a pack from the shelf again and again, with one card and one draft", async () => {
    const { page } = await visit();
    const { click, put, sees } = designer(page);
    await drop(page, [textFile("Title: Mine\n\n#######\n#@$ . #\n#     #\n#######\n")]);
    for (const column of [1, 2, 3]) {
      await click("Edit", "link");
      await put("Wall", [column, 2]);
      await click("Save");
      await click("Put on the shelf");
      if (column === 1) await click("Replace it");
      await sees("is on the shelf");
      await sees("Draft kept");
      await goTo(page, "#/");
      await page.getByRole("link", { name: "Mine" }).click();
    }
    await goTo(page, "#/edit");
    await click("Packs");
    await sees("Drafts");
    expect(await page.locator(".editor-drafts li").count()).toBe(1);
  });

  it("ticks only the levels that are won, and takes shortcuts in their list", async () => {
    const { page, open, click, keys, sees } = await inEditor();
    const hall = (title, record) => `${title}\n\n######\n#@ $.#\n######\n\n${record}\n\n`;
    await open(
      textFile(
        hall("Won", "Solution\nrR") + hall("Begun", "Saved game\nr") + hall("Lost", "Solution\nll"),
        "a.sok",
      ),
    );
    await click("Pack");
    const list = page.getByRole("listbox");
    await page.locator("select[aria-busy=false]").waitFor();
    expect(await list.getByRole("option").allTextContents()).toEqual(["1. Won ✓", "2. Begun", "3. Lost"]);
    await click("Remove the level");
    await list.getByRole("option").last().click();
    await keys("Control+z");
    await sees("1 of 3");
    await list.dispatchEvent("keydown", { key: "н", code: "KeyY", ctrlKey: true, bubbles: true });
    await sees("1 of 2");
  });

  it("says what a format leaves out, and will not save an empty TWS", async () => {
    const { page, begin, click, sees } = await inEditor();
    await begin("Chip's Challenge");
    await click("Pack");
    await page.locator("summary:visible").click();
    await page.getByLabel("Pack author").fill("Someone");
    await click("Save");
    await page.getByRole("radio", { name: /^DAT/ }).check();
    await sees(/\.ccx/i);
    await page.getByRole("radio", { name: /^TWS/ }).check();
    await sees("no level has a solution");
    expect(await page.getByRole("dialog").getByRole("button", { name: "Save" }).isDisabled()).toBe(true);
  });
});
