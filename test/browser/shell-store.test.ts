import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { textFile } from "../harness.ts";
import { blockStorage, describeBrowser, visit } from "./harness.ts";
import {
  choose,
  downloaded,
  drop,
  expectMarks,
  fillDatabase,
  goTo,
  link,
  playing,
  press,
  sees,
  sokobanCartridge,
  sokobanText,
  win,
} from "./shell-steps.ts";

const VERSION_1 = readFileSync(new URL("../fixtures/progress-1.json", import.meta.url), "utf8");

/** The fixture has won level 1 of "Tiny", left level 2 half done, knows Hall 4's password and has a run. */
async function expectVersion1(page) {
  await goTo(page, "#/");
  await link(page, /Tiny.*1 of 2 solved/).click();
  await expectMarks(page, "s-");
  await sees(page, "Under way");
  await goTo(page, "#/");
  await link(page, /Halls/).click();
  await expectMarks(page, "s-l-");
  await goTo(page, "#/run");
  await page.locator(".lineup", { hasText: "Hall 2" }).waitFor();
}

describeBrowser("the store", () => {
  it("keeps the attempt under way, the better win and the settings through reloads", async () => {
    const { page } = await visit({ cartridge: sokobanCartridge(1), hash: "#/" });
    await drop(page, [textFile("#######\n# @$ .#\n#######")]);
    await link(page, "Play level 1").click();
    await playing(page);
    await page.keyboard.press("KeyM");
    await page.keyboard.press("ArrowRight");
    await page.locator("[data-outcome]", { hasText: /Pushes\s*1/ }).waitFor();
    await page.reload();
    await win(page, "", ["ArrowRight"]);
    await page.reload();
    await win(page, "", ["ArrowLeft", "ArrowRight", "ArrowRight", "ArrowRight"]);
    await page.goBack();
    await page.reload();
    await sees(page, "Moves 2 · Pushes 2");
    await link(page, "Settings").click();
    expect(await page.getByLabel("Mute", { exact: true }).isChecked()).toBe(true);
  });

  it("merges the wins of two tabs", async () => {
    const { page, context, url } = await visit({ cartridge: sokobanCartridge(3), hash: "#/play/game/1" });
    await playing(page);
    const other = await context.newPage();
    await other.goto(`${url}#/play/game/2`);
    await win(other, "Room 2");
    await goTo(other, "#/pack/game");
    await win(page, "Room 1");
    await expectMarks(other, "ss-");
    await page.goto(`${url}?again#/pack/game`);
    await expectMarks(page, "ss-");
  });

  it("asks for lasting storage at the first win, and not before", async () => {
    const init = () =>
      void ((navigator.storage ?? {}).persist = async () => (window.asked = (window.asked ?? 0) + 1));
    const { page } = await visit({ cartridge: sokobanCartridge(2), init });
    await playing(page);
    expect(await page.evaluate(() => window.asked)).toBeUndefined();
    await win(page, "Room 1");
    await page.keyboard.press("Enter");
    await win(page, "Room 2");
    expect(await page.evaluate(() => window.asked)).toBe(1);
  });

  it("keeps a run when a file brings another, unless the player prefers that", async () => {
    const { page } = await visit({ cartridge: sokobanCartridge(1, "Mine"), hash: "#/run" });
    await press(page, "Surprise me");
    for (const [answer, title] of [
      ["OK", "Room 1"],
      ["Use the file's instead", "Hall 2"],
    ]) {
      await drop(page, [textFile(VERSION_1, "progress.json")]);
      await sees(page, "The file has another run");
      await press(page, answer);
      await expect.poll(() => page.locator(".lineup li b").allTextContents()).toEqual([title]);
    }
  });

  it("does not write over a better win that it has not heard of", async () => {
    const init = () => delete window.BroadcastChannel;
    const { page, context, url } = await visit({
      hash: "#/play/sokoban/1",
      init,
    });
    const right = ["ArrowRight", "ArrowRight", "ArrowRight"];
    await playing(page);
    const other = await context.newPage();
    await other.goto(`${url}#/play/sokoban/1`);
    await win(other, "", right);
    await win(page, "", ["ArrowUp", "ArrowDown", ...right]);
    await page.goto(`${url}?again#/pack/sokoban`);
    await sees(page, "Moves 3 · Pushes 2");
  });

  const full = () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  };
  const silent = () => {
    indexedDB.open = () => ({});
    // The page's patience runs out sooner.
    const later = setTimeout;
    window.setTimeout = (run, delay, ...rest) => later(run, delay / 20, ...rest);
  };
  it.each([
    ["may be lost", silent],
    ["blocks storage", blockStorage],
    ["storage is full", full],
  ])("plays on and exports when it must say: %s", async (message, init) => {
    const { page } = await visit({ init });
    await drop(page, [textFile(sokobanText(2))]);
    await link(page, "Play level 1").click();
    await win(page, "Room 1");
    await page.goBack();
    await expectMarks(page, "s-");
    await page.locator(".notice", { hasText: message }).getByRole("link").click();
    const { records, cartridges } = JSON.parse(
      new TextDecoder().decode((await downloaded(page, "Export")).bytes),
    );
    expect(Object.keys(records).filter((key) => key.startsWith("best/"))).toHaveLength(1);
    expect(Object.keys(cartridges)).toHaveLength(1);
  });

  it("imports a file of version 1 beside what is there, and exports it all again", async () => {
    const { page } = await visit({ cartridge: sokobanCartridge(3, "Mine"), hash: "#/play/game/3" });
    await win(page, "Room 3");
    await goTo(page, "#/settings");
    await choose(page, "Import", [textFile(VERSION_1, "progress.json")]);
    await sees(page, "New or better results: 2. New packs: 2.");
    await press(page, "OK");
    const exported = await downloaded(page, "Export");

    const fresh = await visit({ cartridge: sokobanCartridge(3, "Mine"), hash: "#/pack/game" });
    await drop(fresh.page, [exported]);
    await press(fresh.page, "OK");
    await expectMarks(fresh.page, "s-s");
    await fresh.page.reload();
    await expectVersion1(fresh.page);
  });

  it("refuses a file that is foreign, cut short or newer, and skips what is damaged in one", async () => {
    const { page } = await visit({ hash: "#/settings" });
    const damaged = JSON.parse(VERSION_1);
    const best = Object.keys(damaged.records).find((key) => key.startsWith("best/"));
    damaged.records[best].value.replay.runs = [2, 1e15];
    damaged.cartridges["../x"] = "AAAA";
    damaged.drafts = { a: { updated: 1, source: 0, format: "sok", index: 0, bytes: "AA!A!A" } };
    const cases = [
      ["[1, 2]", "not a file of Tilecart progress"],
      [VERSION_1.slice(0, 500), "damaged or cut short"],
      [VERSION_1.replace(/"version": ?1/, '"version":2'), "has version 2"],
      [
        JSON.stringify(damaged),
        /results: 1\. New packs: 2.*no pack can have this name.*the draft is damaged.*the record is damaged/s,
      ],
    ];
    for (const [text, message] of cases) {
      await choose(page, "Import", [textFile(text, "progress.json")]);
      await page.getByRole("dialog").filter({ hasText: message }).waitFor();
      await press(page, "OK");
    }
  });

  it("opens a database of version 1, and leaves a newer one alone", async () => {
    const { page } = await visit({ hash: "#/settings" });
    await sees(page, "Unlock all levels");
    const { records, cartridges } = JSON.parse(VERSION_1);
    const packs = Object.entries(cartridges).map(([id, text]) => [
      id,
      new Uint8Array(Buffer.from(text, "base64")),
    ]);
    const shelf = packs.map(([id]) => [`pack/${id}`, { time: 1, value: id }]);
    await fillDatabase(page, "tilecart-cartridges", "cartridges", packs);
    await fillDatabase(page, "tilecart", "records", [...Object.entries(records), ...shelf, ["version", 1]]);
    await page.reload();
    await expectVersion1(page);

    await fillDatabase(page, "tilecart", "records", [["version", 2]]);
    await page.reload();
    await sees(page, "A newer Tilecart wrote the saved progress");
    await press(page, "Surprise me");
    await press(page, "Clear");
    await fillDatabase(page, "tilecart", "records", [["version", 1]]);
    await page.reload();
    await page.locator(".lineup", { hasText: "Hall 2" }).waitFor();
  });
});
