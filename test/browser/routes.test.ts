import { expect, it } from "vitest";
import { chips } from "../replay/games.ts";
import { axeViolations, describeBrowser } from "./harness.ts";
import { play } from "./play-helpers.ts";
import { downloaded, sees, textOf, won } from "./shell-steps.ts";

describeBrowser("the route tools", () => {
  it("open at a paste, play edited text, search seeds in workers, save a route and draw a ghost", async () => {
    const rows = ["FOPL GR .. .. .. GR .. TA", "## ## .. FOBB .. ## ## ##"];
    const game = await play(chips("ms", rows, { time: 50 }));
    const { page } = game;
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "R L");
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    });
    await page.getByRole("button", { name: "left, at 50.75" }).click();
    expect(await axeViolations(page)).toEqual([]);
    await game.button("Text").click();
    // The move at the position is selected, and R would restart the game if it reached it.
    await page.keyboard.type("6R");
    expect(await page.getByRole("textbox", { name: "Route" }).inputValue()).toBe("R 6R");
    await page.keyboard.press("Control+Enter");
    await game.button("Seeds").click();
    await game.button("Search").click();
    await sees(page, "of 10,000 win");
    await page.getByRole("button", { name: "Take seed" }).first().click();
    await won(page);
    await game.button("Text").click();
    const file = await downloaded(page, "Save for SuperCC");
    expect([file.name, JSON.parse(textOf(file)).Moves]).toEqual(["1_Test-MS.json", "r-r-r-r-r-r-r"]);
    await game.button("Ghost").click();
    await page.getByRole("button", { name: "Your best" }).click();
    await game.button("Close Route").click();
    await page.locator(".route-ghost canvas").waitFor();
  });
});
