import { expect, it } from "vitest";
import { packageFile } from "../../tools/node/files.ts";
import { compileGame } from "../../tools/node/game-folder.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { scratch } from "../cli/cli.ts";
import { fixture } from "../model/profile.ts";
import { designer } from "./designer.ts";
import { describeBrowser } from "./harness.ts";
import { fakeGamepad, play, tapPad } from "./play-helpers.ts";
import { menu, textOf, watching } from "./shell-steps.ts";

describeBrowser("the tutorial's game", () => {
  it("is lost, undone, won and replayed, and has its stored solution", async () => {
    const game = await play(compileGame(packageFile("docs/own-game")));
    await game.type("rdl");
    await game.card.getByText("Stranded").waitFor();
    await game.type("zz");
    await game.counts("Ice left", 4);
    await game.type("rdll");
    await game.card.getByText("Solved!").waitFor();
    for (const replay of ["Watch your best", "Watch the solution"]) {
      await game.page.reload();
      await game.counts("Ice left", 5);
      await game.menu(replay);
      await watching(game.page);
      await game.counts("Ice left", 0);
    }
  });

  it("gets a new level in the editor, which is won, saved and verified", async () => {
    const { page } = await play(compileGame(packageFile("docs/own-game")));
    const { click, put, keys, save, sees } = designer(page);
    await menu(page, "Edit this level");
    await click("Pack");
    await click("Add a level");
    await put("Rock", [1, 2], [2, 2], [1, 3], [2, 3], [3, 3], [4, 3]);
    await click("Play");
    await sees("Test play");
    await keys("ArrowRight ArrowRight ArrowRight ArrowDown ArrowLeft");
    await sees("This win is now the level's solution.");
    await keys("Escape");
    await sees("Draft kept");
    await page.reload();

    await page.getByLabel("Another character").press("x");
    await put("Character x", [0, 0]);
    await sees("0/0 Character x");
    await keys("Control+z");

    const text = textOf(await save("levels.txt"));
    expect(text).toContain("; Level 3\n; solution: rrrdl\n######\n#@---#\n###--#\n######\n######\n");
    const { stdout, status } = scratch({ "ice.cart": (await save("Cartridge")).bytes }).tilecart(
      "verify ice.cart",
    );
    expect([stdout, status]).toEqual([expect.stringContaining("3 of 3 won"), 0]);
  });
});

describeBrowser("a game with named buttons and a wider view", () => {
  it("is clicked in that view, and played by keys and gamepad", async () => {
    const game = await play(decodeCartridge(fixture("cartridge-v2.cart")), { init: fakeGamepad });
    const canvas = game.page.locator(".play-canvas");
    const { width } = await canvas.boundingBox();
    await canvas.click({ position: { x: 0.95 * width, y: 5 } });
    await game.counts("Column", 9);
    await game.type("eee");
    await game.counts("Flames", 3);
    await game.type("6");
    await game.counts("Flames", 2);
    await game.menu("Settings");
    await game.page.getByText("Change the keys").click();
    await game.button("Actions on Z, X and C").click();
    await game.button("Change").click();
    await game.page.getByRole("button", { name: "Undo, key 1: U" }).press("Escape");
    await game.menu("How to play");
    await game.page.getByRole("row", { name: "Douse X 6 Left trigger" }).waitFor();
    await game.page.keyboard.press("Escape");
    await game.page.getByRole("dialog").waitFor({ state: "detached" });
    await tapPad(game.page, 6);
    await game.counts("Flames", 1);
    await tapPad(game.page, 7);
    await game.card.getByText("Solved!").waitFor();
  });
});
