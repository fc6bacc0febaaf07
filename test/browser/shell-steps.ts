/** What a player does and reads, step by step. Tests go through these, so a new layout or wording is one change. */
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { cartridgeOf, chipText, textFile } from "../harness.ts";
import { PATIENCE_MS, skipWaits } from "./clock.ts";

/** Each level is won by one step to the right, and they all differ. */
export function sokobanText(count, title = "Tiny") {
  const board = (index) => `${"#".repeat(5 + index)}\n#@$.#\n#####\nTitle: Room ${index + 1}\n`;
  return `Title: ${title}\n\n${Array.from({ length: count }, (_, index) => board(index)).join("\n")}`;
}

/** Likewise. Level 1 is "Hall 1" with the password PASA, level 2 has PASB, and so on. */
export function chipFiles(count) {
  return Array.from({ length: count }, (_, index) => {
    const text = chipText(["FOPL TA .."], { time: 100 + index })
      .replace("Test", `Hall ${index + 1}`)
      .replace("TEST", `PAS${"ABCDEFGH"[index]}`);
    return textFile(text, `hall-${index + 1}.lvl`);
  });
}

export const sokobanCartridge = (count, title) => cartridgeOf([textFile(sokobanText(count, title))]);
export const chipsCartridge = (count) => cartridgeOf(chipFiles(count), { name: "Halls" });

export const link = (page, name) => page.getByRole("link", { name }).first();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
export const sees = (page, text) => page.getByText(text).first().waitFor();
export const goTo = (page, hash) => page.evaluate((address) => (location.hash = address), hash);
export const hashOf = (page) => new URL(page.url()).hash;

/** Polls `read` until the matcher that follows passes. */
export const soon = (read) => expect.poll(read, { timeout: PATIENCE_MS, interval: 50 });

/** Waits for a text that shows only after a long timer has fired. */
export async function afterWaits(page, text) {
  await soon(() => skipWaits(page).then(() => page.getByText(text).count())).toBeGreaterThan(0);
}

export async function tap({ keyboard }, ...keys) {
  for (const key of keys) await keyboard.press(key);
}

/** Presses a button of the dialog that is open. `name` may be a part of its name. */
export const answer = (page, name) => page.getByRole("dialog").getByRole("button", { name }).click();
export const atHome = (page) => sees(page, "Add a pack");
/** From the pack's page. */
export const openLevel = (page, number) => link(page, `Play level ${number}`).click();
export const openSettings = (page) => link(page, "Settings").click();
export const seesAdded = (page, levels) => sees(page, `is on the shelf, with ${levels} level`);
export const shelfTitles = (page) => page.locator(".cartridge-label > b").allTextContents();
export const runTitles = (page) => page.locator(".lineup li b").allTextContents();

/** Chooses an entry of the play screen's menu, or of a list in it. `within` is a page, or an embedded player's element. */
export async function menu(within, entry) {
  await press(within, "Menu");
  const dialog = within.getByRole("dialog");
  await dialog.waitFor();
  if ((await dialog.getByRole("button", { name: entry }).count()) === 0)
    await answer(within, entry.startsWith("Watch") ? "Replays" : "Tools");
  await answer(within, entry);
}

/** The play screen's counter with this label, such as "Moves". */
export async function counter(within, label) {
  return Number(await within.locator(`.play-counters dt:text-is("${label}") + dd`).textContent());
}

export const counts = (within, label, value) => soon(() => counter(within, label)).toBe(value);
/** What covers the game after a win, a loss or a fault, or in a pause. */
export const card = (within) => within.locator(".play-card");
/** The line for hints and warnings. */
export const advice = (within) => within.locator(".play-advice");
export const watching = (page, text = "") =>
  page.locator("[data-controls=replay]", { hasText: text }).waitFor();
export const won = (page) => page.locator("[data-outcome=won]").waitFor();

export async function playing(page, title = "") {
  await page.locator("[data-outcome=playing]", { hasText: title }).waitFor();
}

export async function win(page, title, keys = ["ArrowRight"]) {
  await playing(page, title);
  await tap(page, ...keys);
  await won(page);
}

/** Pretends that the player has gone to another tab, or come back. */
export function setHidden(page, value) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, value);
}

/** `files` are named files, or the path of a folder. */
export async function choose(page, label, files) {
  const chooser = page.waitForEvent("filechooser");
  await press(page, label);
  const upload = ({ name, bytes }) => ({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(bytes),
  });
  await (await chooser).setFiles(typeof files === "string" ? files : files.map(upload));
}

/** From the home screen. `files` are as in `choose`. */
export async function addPack(page, files) {
  await page.getByRole("button", { name: "Add a pack" }).click();
  await choose(page, typeof files === "string" ? "Choose a folder" : "Choose files", files);
}

/** From the pack's page. */
export async function removePack(page) {
  await press(page, "Remove");
  await answer(page, "Remove");
  await atHome(page);
}

export async function drop(page, files) {
  await page.locator("main").waitFor();
  await page.evaluate(
    (dropped) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of dropped) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    files.map(({ name, bytes }) => [name, [...bytes]]),
  );
}

export async function downloaded(page, label) {
  const download = page.waitForEvent("download");
  await press(page, label);
  const file = await download;
  return { name: file.suggestedFilename(), bytes: new Uint8Array(readFileSync(await file.path())) };
}

export const textOf = ({ bytes }) => new TextDecoder().decode(bytes);
/** From the pack's page. */
export const downloadedCartridge = async (page) =>
  decodeCartridge((await downloaded(page, "Download")).bytes);

export async function exportProgress(page) {
  await goTo(page, "#/settings");
  await sees(page, "Your progress");
  return downloaded(page, "Export");
}

/** Waits until the level list shows these marks, one a level: "s" solved, "l" locked, "-" neither. */
export function expectMarks(page, marks) {
  const read = () =>
    page.$$eval(".level-grid .level-picture", (pictures) =>
      pictures.map(({ classList }) => classList[1]?.[0] ?? "-").join(""),
    );
  return soon(read).toBe(marks);
}

/** Writes straight into the browser's database, as another release would have. */
export function fillDatabase(page, database, store, entries) {
  return page.evaluate(
    ([name, table, rows]) =>
      new Promise((resolve) => {
        const request = indexedDB.open(name);
        request.onupgradeneeded = () => request.result.createObjectStore(table);
        request.onsuccess = () => {
          const transaction = request.result.transaction(table, "readwrite");
          for (const [key, value] of rows) transaction.objectStore(table).put(value, key);
          transaction.oncomplete = () => resolve(request.result.close());
        };
      }),
    [database, store, entries],
  );
}
