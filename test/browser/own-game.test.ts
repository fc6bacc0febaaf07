import { expect, it } from "vitest";
import { packageFile } from "../../tools/node/files.ts";
import { compileGame } from "../../tools/node/game-folder.ts";
import { describeBrowser } from "./harness.ts";
import { play } from "./play-helpers.ts";

describeBrowser("the tutorial's game", () => {
  it("is lost, undone, won and replayed, and has its stored solution", async () => {
    const game = await play(await compileGame(packageFile("docs/own-game")));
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
      await game.page.locator("[data-controls=replay][data-outcome=won]").waitFor();
      expect(await game.counter("Ice left")).toBe(0);
    }
  });
});
