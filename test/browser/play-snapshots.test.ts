import { expect, it } from "vitest";
import { sokoban } from "../replay/games.ts";
import { axeViolations, describeBrowser } from "./harness.ts";
import { play } from "./play-helpers.ts";

describeBrowser("snapshots and the seek bar", () => {
  it("saves, renames, loads and deletes a snapshot, and seeks in the game under way", async () => {
    const game = await play(sokoban("########", "#      #", "#@  $ .#", "########", "Saved game", "urrrr"));
    const { page } = game;
    await game.type("rr");
    await game.button("Snapshots").click();
    await page.getByLabel("Save this position as").fill("<b>Near</b>");
    await page.keyboard.press("Enter");
    await game.button("Rename <b>Near</b>").click();
    await page.getByLabel("Name", { exact: true }).fill("By the box");
    await page.keyboard.press("Enter");
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole("button", { name: "Load Saved game" }).click();
    await game.counts("Moves", 5);
    await page.reload();
    await game.button("Snapshots").click();
    await page.getByRole("button", { name: "Load By the box" }).click();
    await game.counts("Moves", 2);
    await page.getByRole("slider", { name: "Position" }).fill("0");
    await game.counts("Moves", 0);
    await game.type("yyc");
    await page.getByText("Saved “Snapshot 1”.").waitFor();
    await game.button("Snapshots").click();
    await game.button("Delete By the box").click();
    await game.button("Delete").click();
    await game.button("Delete By the box").waitFor({ state: "detached" });
    expect(await page.locator(".snapshot b").allTextContents()).toEqual([
      "Snapshot 1",
      "Earlier attempt",
      "Saved game",
    ]);
  });
});
