import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { textFile } from "../harness.ts";
import { blockStorage, describeBrowser, visit } from "./harness.ts";
import {
  choose,
  downloaded,
  drop,
  expectMarks,
  exportProgress,
  goTo,
  link,
  playing,
  press,
  sees,
  sokobanCartridge,
  sokobanText,
  textOf,
  win,
} from "./shell-steps.ts";

const VERSION_1 = readFileSync(new URL("../fixtures/progress-1.json", import.meta.url), "utf8");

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

  const full = () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  };
  const silent = () => {
    indexedDB.open = () => ({});
    // The page's patience runs out at once.
    setInterval(window.clock.skipWaits, 50);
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
    expect(Object.keys(records).filter((key) => key.startsWith("win/"))).toHaveLength(1);
    expect(Object.keys(cartridges)).toHaveLength(1);
  });

  it("stores all of 600 solutions, or none if there is no room for the last", async () => {
    const wall = (extra) => "#".repeat(5 + extra);
    const room = (_, at) => `${wall(at % 30)}\n#@$.#\n${wall(Math.floor(at / 30))}\n`;
    const rooms = Array.from({ length: 600 }, room).join("\n");
    const { page } = await visit();
    async function winsStoredWithRoomFor(count) {
      await page.evaluate((left) => {
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (value, key) {
          if (key.startsWith("win/") && left-- <= 0) throw new DOMException("no room", "QuotaExceededError");
          return put.call(this, value, key);
        };
      }, count);
      await drop(page, [textFile(rooms, "rooms.txt"), textFile("R\n".repeat(600), "rooms.lurd")]);
      await sees(page, "600 of 600 solutions win");
      return page.evaluate(async () => {
        const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
        const database = await answer(indexedDB.open("tilecart"));
        const keys = await answer(database.transaction("records").objectStore("records").getAllKeys());
        return keys.filter((key) => key.startsWith("win/")).length;
      });
    }
    expect(await winsStoredWithRoomFor(599)).toBe(0);
    // The journal would bring back what was refused.
    await page.addInitScript(() => localStorage.clear());
    await page.reload();
    expect(await winsStoredWithRoomFor(600)).toBe(600);
  });

  it("exports its progress, which another browser imports", async () => {
    const { page } = await visit({ cartridge: sokobanCartridge(3, "Mine"), hash: "#/play/game/3" });
    await win(page, "Room 3");
    const exported = await exportProgress(page);
    const fresh = await visit({ cartridge: sokobanCartridge(3, "Mine"), hash: "#/settings" });
    await choose(fresh.page, "Import", [textFile(textOf(exported).slice(0, 200), "progress.json")]);
    await sees(fresh.page, "damaged or cut short");
    await press(fresh.page, "OK");
    await choose(fresh.page, "Import", [exported]);
    await sees(fresh.page, "Levels with new results: 1.");
    await goTo(fresh.page, "#/pack/game");
    await expectMarks(fresh.page, "--s");
  });
});
