import { expect, it } from "vitest";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { cartridgeOf, chipText, textFile } from "../harness.ts";
import { sokoban } from "../replay/games.ts";
import { doubleClick, skipWaits } from "./clock.ts";
import { axeViolations, describeBrowser, PHONE, visit } from "./harness.ts";
import { fakeGamepad, play, tapPad } from "./play-helpers.ts";
import {
  answer,
  atHome,
  chipFiles,
  chipsCartridge,
  counts,
  downloadedCartridge,
  drop,
  expectMarks,
  goTo,
  hashOf,
  link,
  menu,
  openLevel,
  openSettings,
  playing,
  press,
  runTitles,
  sees,
  sokobanCartridge,
  soon,
  tap,
  watching,
  win,
} from "./shell-steps.ts";

async function givePassword(page, password) {
  await page.getByLabel(/password/i).fill(password);
  await page.keyboard.press("Enter");
}

const focused = (page) => page.evaluate(() => document.activeElement.textContent);

describeBrowser("the menus", () => {
  it("play a pack to its finish, continue with one key, and follow Back", async () => {
    const { page } = await visit({ cartridge: sokobanCartridge(2) });
    await win(page, "Room 1");
    expect(hashOf(page)).toBe("#/play/game/1");
    await goTo(page, "#/");
    await sees(page, "1 of 2 solved");
    await page.keyboard.press("Enter");
    await win(page, "Room 2");
    await page.keyboard.press("Enter");
    await sees(page, "Pack complete!");
    await link(page, "See results").click();
    await expectMarks(page, "ss");
    await sees(page, "Moves 1 · Pushes 1");
    await page.goBack();
    await page.goBack();
    await playing(page, "Room 2");
  });

  it("lock levels until a win, a password in any case, or the setting opens them", async () => {
    const cartridge = chipsCartridge(6);
    cartridge.levels[5].password = "";
    const { page } = await visit({ cartridge });
    await win(page, "Hall 1");
    await goTo(page, "#/pack/game");
    await expectMarks(page, "s-lll-");
    await givePassword(page, "nope");
    await sees(page, "No level of this pack has that");
    await givePassword(page, "3");
    await sees(page, "Play it anyway");
    await page.goBack();
    await expectMarks(page, "s-lll-");
    await givePassword(page, " pAsD ");
    await playing(page, "Hall 4");
    await page.goBack();
    await page.reload();
    await expectMarks(page, "s-l-l-");
    await openSettings(page);
    await page.getByLabel("Unlock all levels").check();
    await page.goBack();
    await expectMarks(page, "s-----");
  });

  it("open a pack's locked level for the asking, and a run's only for its password", async () => {
    const { page } = await visit({ cartridge: chipsCartridge(5), hash: "#/play/game/3" });
    await press(page, "Play it anyway");
    await playing(page, "Hall 3");
    await menu(page, "Skip this level");
    await playing(page, "Hall 4");
    await goTo(page, "#/run");
    await press(page, "Start the run");
    await playing(page, "Hall 1");
    await menu(page, "Skip this level");
    await page.getByLabel("Password").fill("pasb");
    expect(await page.getByText("Play it anyway").count()).toBe(0);
    await page.keyboard.press("Enter");
    await playing(page, "Hall 2");
  });

  it("end a pack at its last level, and leave later ones to their passwords", async () => {
    const { page } = await visit({ cartridge: { ...chipsCartridge(2), lastLevel: 1 } });
    await win(page, "Hall 1");
    await page.keyboard.press("Enter");
    await link(page, "See results").click();
    await expectMarks(page, "sl");
    const open = await visit({
      cartridge: { ...chipsCartridge(2), usePasswords: false },
      hash: "#/pack/game",
    });
    await expectMarks(open.page, "--");
  });

  it("do not let a level that cannot be played bar the next", async () => {
    const cartridge = cartridgeOf([textFile(chipText(["FOPL TA .."]), "a.lvl"), ...chipFiles(2)], {
      rules: "lynx",
    });
    cartridge.levels[0].data.fill(0, 9, 15);
    const { page } = await visit({ cartridge });
    await page.locator("[data-outcome=unplayable]").waitFor();
    await goTo(page, "#/pack/game");
    await expectMarks(page, "--l");
  });

  it("keep separate results for the MS and the Lynx rules", async () => {
    const { page } = await visit({ cartridge: chipsCartridge(2), hash: "#/pack/game" });
    await press(page, "Lynx rules");
    await page.locator(".cartridge", { hasText: "Lynx rules" }).waitFor();
    await openLevel(page, 1);
    await win(page, "Hall 1");
    expect(hashOf(page)).toBe("#/play/game/1?rules=lynx");
    await goTo(page, "#/pack/game");
    await expectMarks(page, "s-");
    await press(page, "MS rules");
    await expectMarks(page, "--");
  });

  it("play a run of five from two packs to the end, with a wrong and a right password", async () => {
    const { page } = await visit({ cartridge: sokobanCartridge(2), hash: "#/" });
    await link(page, "Five-level run").click();
    await page.getByRole("button", { name: "Room 2" }).click();
    await drop(page, chipFiles(4));
    await page.getByRole("button", { name: "Hall 4" }).waitFor();
    await press(page, "Move 3 earlier");
    await soon(() => runTitles(page)).toEqual(["Room 2", "Hall 2", "Hall 1", "Hall 3", "Hall 4"]);
    await press(page, "Start the run");
    await win(page, "Room 2");
    // No key: the win itself starts the next level.
    await skipWaits(page);
    await win(page, "Hall 2");
    await page.keyboard.press("Enter");
    await playing(page, "Hall 1");
    await page.reload();
    await playing(page, "Run: 3 of 5");
    await menu(page, "Skip this level");
    await givePassword(page, "PASA");
    await sees(page, "That is not this level's password");
    await givePassword(page, "pasc");
    await win(page, "Hall 3");
    await page.keyboard.press("Enter");
    await win(page, "Hall 4");
    await page.keyboard.press("Enter");
    await sees(page, "You won 4 of 5 levels");
    expect(await page.title()).toContain("End of the run");
    await expectMarks(page, "ss-ss");
    expect(await axeViolations(page)).toEqual([]);
  });

  it("list 100,000 levels a page at a time, and draw only those in view", async () => {
    const cartridge = sokobanCartridge(1);
    cartridge.levels = Array.from({ length: 100_000 }, () => ({ ...cartridge.levels[0], title: "" }));
    const { page } = await visit({ cartridge, hash: "#/pack/game" });
    await page.locator(".level-grid .drawn").first().waitFor();
    expect(await page.locator(".level-card").count()).toBe(200);
    expect(await page.locator(".level-grid .drawn").count()).toBeLessThan(50);
    await press(page, "Earlier levels");
    await sees(page, "99801–100000 of 100000");
    await page.getByLabel("Level number").fill("54321");
    await press(page, "Go");
    await playing(page, "54321");
  });

  it("call a pack complete only when every level is solved", async () => {
    const { page } = await visit({ cartridge: sokobanCartridge(3), hash: "#/play/game/3" });
    await win(page, "Room 3");
    await page.keyboard.press("Enter");
    await sees(page, "End of the pack");
    await sees(page, "1 of 3 solved");
  });

  it("come Back to the same place in a list", async () => {
    const { page } = await visit({ cartridge: sokobanCartridge(60), hash: "#/pack/game" });
    const card = page.locator(".level-card", { hasText: "Room 40" });
    await card.scrollIntoViewIfNeeded();
    const { y } = await card.boundingBox();
    await card.click();
    await win(page, "Room 40");
    await page.goBack();
    await soon(() => focused(page)).toContain("Room 40");
    expect((await card.boundingBox()).y).toBeCloseTo(y, 0);
  });

  it("count a double click once, whatever comes under its second half", async () => {
    const { page } = await visit({ cartridge: sokobanCartridge(3), hash: "#/run" });
    const twice = (name) => doubleClick(page.getByRole("button", { name }));
    for (const room of [1, 2, 3]) await twice(`Room ${room}`);
    await twice("Move 3 earlier");
    await twice("Remove 1");
    expect(await runTitles(page)).toEqual(["Room 3", "Room 2"]);
    await twice("Your own files");
    expect(await page.getByRole("dialog").count()).toBe(1);
  });

  it("start a run afresh under the pack's own rules, keep its locks, and ask before ending it", async () => {
    const { page } = await visit({ cartridge: sokoban("######", "#@ $.#", "######") });
    await playing(page);
    await page.keyboard.press("ArrowRight");
    await counts(page, "Moves", 1);
    await goTo(page, "#/run");
    await press(page, "Surprise me");
    await press(page, "Start the run");
    await counts(page, "Moves", 0);
    await page.goBack();
    await press(page, "Clear");
    await press(page, "Cancel");
    await press(page, "Clear");
    await answer(page, "Clear");

    const lynx = encodeCartridge(cartridgeOf(chipFiles(6), { name: "Halls", rules: "lynx" }));
    await drop(page, [{ name: "halls.cart", bytes: lynx }]);
    await page.getByRole("button", { name: "Hall 6" }).waitFor();
    await page.getByLabel(/^Pack/).selectOption("chips");
    await soon(() => page.getByLabel(/^Rules/).inputValue()).toBe("ms");
    await page.getByLabel(/^Pack/).selectOption({ label: "Halls" });
    await page.getByRole("button", { name: "Hall 3" }).click();
    await sees(page, "Halls, Lynx");
    await press(page, "Start the run");
    await sees(page, "give its password");
    await goTo(page, "#/play/game/1");
    await counts(page, "Moves", 1);
  });

  it("say what is wrong with an address", async () => {
    const { page } = await visit({ hash: "#/play/sokoban/9999" });
    await sees(page, "has no level 9999");
    await goTo(page, "#/play/gone-12345678/1");
    await sees(page, "is not on the shelf");
    await goTo(page, "#/constructor");
    await sees(page, "nothing at this address");
    await goTo(page, "#/share/AAAA");
    await sees(page, "This link cannot be opened");
  });

  it("share a level with its best replay, which waits to be asked for, spares the friend's attempt and is kept", async () => {
    const cartridge = sokoban("######", "#@ $.#", "######");
    const { page } = await visit({ cartridge });
    await win(page, "", ["ArrowRight", "ArrowRight"]);
    await menu(page, "Share this level");
    await page.getByLabel("With my best replay").check();
    const { hash } = new URL(await page.getByLabel("Link", { exact: true }).inputValue());
    const friend = await play(cartridge);
    await friend.type("r");
    await friend.counts("Moves", 1);
    await goTo(friend.page, hash);
    await playing(friend.page, "replay in the menu");
    await friend.counts("Moves", 1);
    expect(await friend.button("Stop watching").count()).toBe(0);
    await menu(friend.page, "Watch the shared replay");
    await watching(friend.page, "Shared level");
    expect(hashOf(friend.page)).toBe(hash);
    await friend.button("Stop watching").click();
    await friend.counts("Moves", 1);
    await menu(friend.page, "Keep on my shelf");
    await sees(friend.page, "1 of 1 solution wins.");
    await press(friend.page, "OK");
    const [level] = (await downloadedCartridge(friend.page)).levels;
    expect(level.solutions.map(({ data }) => new TextDecoder().decode(data))).toEqual(["rR"]);
  });

  it("open the editor on a level of a pack, and come back with Back from a test play and from there", async () => {
    const { page } = await visit({ cartridge: sokobanCartridge(2), hash: "#/play/game/2" });
    await playing(page, "Room 2");
    await menu(page, "Edit this level");
    await page.waitForFunction(() =>
      [...document.querySelectorAll("input")].some(({ value }) => value === "Room 2"),
    );
    for (const leave of [() => page.goBack(), () => page.keyboard.press("Escape")]) {
      await press(page, "Play");
      await playing(page, "Test play");
      await leave();
      await page.getByRole("button", { name: "Save" }).waitFor();
    }
    await page.goBack();
    await playing(page, "Room 2");
  });

  it("work with the arrow keys, Enter and Escape", async () => {
    const { page } = await visit({ cartridge: sokobanCartridge(3), hash: "#/pack/game/1" });
    await soon(() => focused(page)).toContain("Room 1");
    await page.keyboard.press("Escape");
    await atHome(page);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowUp");
    expect(await focused(page)).toContain("Tiny");
    await page.keyboard.press("Enter");
    await sees(page, "Play level 1");
    await tap(page, "ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Enter");
    await playing(page, "Room 3");
  });

  it("work with a gamepad", async () => {
    const { page } = await visit({
      cartridge: sokobanCartridge(3),
      hash: "#/pack/game/1",
      init: fakeGamepad,
    });
    await sees(page, "Room 2");
    await tapPad(page, 15);
    expect(await focused(page)).toContain("Room 2");
    await tapPad(page, 1);
    await atHome(page);
    await tapPad(page, 0);
    await playing(page, "Room 1");
  });

  it("fit a phone, stand still for reduced motion, and have no serious axe finding", async () => {
    const context = { ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" };
    const { page } = await visit({ cartridge: chipsCartridge(2), hash: "#/", context });
    const screens = [
      ["#/", "Add a pack"],
      ["#/pack/game", "Play level 1"],
      ["#/play/game/2", "Play it anyway"],
      ["#/run", "Surprise me"],
      ["#/help", "Opens when you have enough chips"],
      ["#/settings", "Unlock all levels"],
    ];
    for (const [hash, text] of screens) {
      await goTo(page, hash);
      await sees(page, text);
      const [width, moving] = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.getAnimations().length,
      ]);
      expect({ hash, width, moving, axe: await axeViolations(page) }).toEqual({
        hash,
        width: 390,
        moving: 0,
        axe: [],
      });
    }
  });
});
