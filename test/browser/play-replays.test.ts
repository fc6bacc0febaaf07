import { existsSync } from "node:fs";
import { GifReader } from "omggif";
import { expect, it } from "vitest";
import { describeWith } from "../corpus.ts";
import { cartridgeOf } from "../harness.ts";
import { datOf, sokoban, tileWorldVerdict, TWORLD } from "../replay/games.ts";
import { axeViolations, describeBrowser } from "./harness.ts";
import { play } from "./play-helpers.ts";
import { soon } from "./shell-steps.ts";

describeBrowser("replays", () => {
  it("watches, steps, seeks and takes over a solution, then exports the win", async () => {
    const game = await play(sokoban("########", "#      #", "#@  $ .#", "########", "Solution", "urrdRR"));
    const { page } = game;
    await game.menu("Watch the solution");
    await game.counts("Moves", 6);
    await game.button("Play").waitFor();
    await page.getByRole("slider", { name: "Position" }).fill("14");
    await game.counts("Moves", 2);
    await game.button("Step forward").click();
    await game.counts("Moves", 3);
    await game.button("Step back").click();
    await game.counts("Moves", 2);
    await page.getByRole("combobox", { name: "Replay speed" }).selectOption("4");
    expect(await axeViolations(page)).toEqual([]);
    await game.button("Take over").click();
    await game.type("drrr");
    await game.button("Replay").click();
    await game.button("Export").click();
    expect(String(await game.save("LURD"))).toBe("urdrRR\n");
    await game.button("Export").click();
    expect(new GifReader(await game.save("GIF")).numFrames()).toBeGreaterThan(5);
    await game.button("Stop watching").click();
    await game.button("Play again").click();
    await game.menu("Watch your best");
    await game.counts("Pushes", 2);
    await page.keyboard.press("Escape");
    await soon(() => game.counter("Moves")).toBe(0);
  });

  describeWith(existsSync(TWORLD), `no Tile World at ${TWORLD}`, "in Tile World", () => {
    const dat = datOf([
      "## ## ## ## ## ## ##",
      "## FOPL .. IC IC .. ##",
      "## .. ## ## ## TA ##",
      "## ## ## ## ## ## ##",
    ]);

    it.each(["ms", "lynx"])("a TWS from real key presses wins under %s rules", async (rules) => {
      const game = await play(cartridgeOf([dat], { rules }));
      await game.type("du");
      await game.advance(1);
      await game.page.keyboard.down("ArrowRight");
      await game.advance(2);
      await game.page.keyboard.up("ArrowRight");
      await game.type("d");
      await game.button("Replay").click();
      await game.button("Export").click();
      expect(tileWorldVerdict(dat, rules, await game.save("TWS"))).toEqual({ valid: 1, invalid: 0 });
    });
  });
});
