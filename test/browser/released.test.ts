/** The fixtures are the database and the exported file of one profile, which was played in release 0.1. */
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { textFile } from "../harness.ts";
import { describeBrowser, visit } from "./harness.ts";
import { downloaded, drop, expectMarks, fillDatabase, goTo, press, sees } from "./shell-steps.ts";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const FILE = fixture("progress-0.1.0.json");
const RECORDS = Object.entries(JSON.parse(fixture("database-0.1.0.json")));
const CARTRIDGES = Object.entries(JSON.parse(FILE).cartridges).map(([id, text]) => [
  id,
  new Uint8Array(Buffer.from(text, "base64")),
]);
const [YARD, HALLS] = ["yard-34d6acc8", "hall-1-and-2-more-5a6f29c8"];
const winsAmong = (records) => Object.fromEntries(records.filter(([key]) => key.startsWith("best/")));

async function openWith(records, cartridges) {
  const { page } = await visit({ hash: "#/help" });
  await page.locator("main").waitFor();
  await fillDatabase(page, "tilecart-cartridges", "cartridges", cartridges);
  await fillDatabase(page, "tilecart", "records", records);
  await page.reload();
  return page;
}

async function expectEveryWin(page) {
  await goTo(page, "#/pack/sokoban");
  await sees(page, "Moves 3 · Pushes 2");
  for (const [address, marks] of [
    [`${HALLS}?rules=lynx`, "s--"],
    [`${HALLS}?rules=ms`, "ss-"],
    [YARD, "ss-"],
  ]) {
    await goTo(page, `#/pack/${address}`);
    await expectMarks(page, marks);
  }
  await sees(page, "Moves 3 · Pushes 1");
  await goTo(page, "#/settings");
  const { records } = JSON.parse(new TextDecoder().decode((await downloaded(page, "Export")).bytes));
  expect(Object.keys(winsAmong(RECORDS))).toHaveLength(6);
  expect(winsAmong(Object.entries(records))).toEqual(winsAmong(RECORDS));
}

describeBrowser("what release 0.1 stored opens with every win", () => {
  it("in its profile, where the solutions in a pack can become the player's", async () => {
    const page = await openWith(RECORDS, CARTRIDGES);
    await expectEveryWin(page);
    await goTo(page, `#/pack/${YARD}`);
    await press(page, "Mine or to watch");
    await press(page, "See which win");
    await page.getByRole("dialog", { name: "Replayed" }).getByRole("button", { name: "Mine" }).click();
    await expectMarks(page, "sss");
  });

  it("from its progress file", async () => {
    const { page } = await visit();
    await drop(page, [textFile(FILE, "tilecart-progress.json")]);
    await sees(page, "New or better results: 6. New packs: 2.");
    await expectEveryWin(page);
  });

  it("when its cartridges are added again", async () => {
    const page = await openWith(
      RECORDS.filter(([key]) => !key.startsWith("pack/")),
      [],
    );
    await drop(
      page,
      CARTRIDGES.map(([id, bytes]) => ({ name: `${id}.cart`, bytes })),
    );
    await sees(page, "3 of 3 solutions win.");
    await expectEveryWin(page);
  });
});
