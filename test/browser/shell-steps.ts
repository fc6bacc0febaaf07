/** What a player does in the menus, for the shell's tests. */
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { cartridgeOf, chipText, textFile } from "../harness.ts";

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

export async function playing(page, title = "") {
  await page.locator("[data-outcome=playing]", { hasText: title }).waitFor();
}

export async function win(page, title, keys = ["ArrowRight"]) {
  await playing(page, title);
  for (const key of keys) await page.keyboard.press(key);
  await page.locator("[data-outcome=won]").waitFor();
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

/** Waits until the level list shows these marks, one a level: "s" solved, "l" locked, "-" neither. */
export function expectMarks(page, marks) {
  const read = () =>
    page.$$eval(".level-grid .level-picture", (pictures) =>
      pictures.map(({ classList }) => classList[1]?.[0] ?? "-").join(""),
    );
  return expect.poll(read, { timeout: 30_000 }).toBe(marks);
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
