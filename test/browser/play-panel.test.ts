import { expect, it } from "vitest";
import { cartridgeOf, textFile } from "../harness.ts";
import { axeViolations, describeBrowser, PHONE } from "./harness.ts";
import { play } from "./play-helpers.ts";
import { goTo, playing, sokobanCartridge, soon, win } from "./shell-steps.ts";

const lamps = (page) =>
  page.$$eval(".play-lamps i", (all) =>
    all.map(({ classList }) => "-sHS"[classList.contains("lit") + 2 * classList.contains("here")]).join(""),
  );

describeBrowser("the panel", () => {
  it("lights a lamp for each win, among the fifty levels around this one", async () => {
    const { page } = await play(sokobanCartridge(53));
    expect(await lamps(page)).toBe("H".padEnd(50, "-"));
    await goTo(page, "#/play/game/52");
    await win(page, "Room 52");
    await soon(() => lamps(page)).toBe("-S-");
    expect(await page.locator(".play-panel").innerText()).toMatch(/Your best: Moves 1.*1 of 53 solved/s);
    await page.keyboard.press("Enter");
    await playing(page, "Room 53");
    expect(await lamps(page)).toBe("-sH");
  });

  it("shows the par that a level's maker set, and marks only the wins that reach it", async () => {
    const text = "######\n#    #\n#@$ .#\n######\n\nSolution 2/2\nRR\n\nSolution (par)\nudRR\n";
    const { card, counter, type } = await play(cartridgeOf([textFile(text, "a.sok")]));
    expect(await counter("Par")).toBe(4);
    for (const [moves, badges] of [
      ["ududrr", []],
      ["udrr", ["Par"]],
      ["rr", ["Under par"]],
    ]) {
      await type(moves);
      await card.waitFor();
      expect(await card.locator(".play-badge.par").allTextContents()).toEqual(badges);
      await card.getByRole("button", { name: "Play again" }).click();
    }
  });

  it("sets titles in the console's lettering, unless it lacks one of their letters", async () => {
    const text = ["Quay 7", "Kaiföhr"].map(
      (title, at) => `#####\n#@$.#\n${"#".repeat(5 + at)}\nTitle: ${title}\n`,
    );
    const { page } = await play(cartridgeOf([textFile(text.join("\n"), "a.sok")]), { context: PHONE });
    const fonts = async () => {
      const session = await page.context().newCDPSession(page);
      await session.send("DOM.enable");
      await session.send("CSS.enable");
      const { root } = await session.send("DOM.getDocument");
      const heading = await session.send("DOM.querySelector", { nodeId: root.nodeId, selector: "h1" });
      return (await session.send("CSS.getPlatformFontsForNode", heading)).fonts.map(
        (font) => font.isCustomFont,
      );
    };
    await soon(fonts).toEqual([true]);
    expect(await page.locator("h1").innerText()).toBe("Quay 7");
    expect(await axeViolations(page)).toEqual([]);
    await goTo(page, "#/play/game/2");
    await playing(page, "Kaiföhr");
    await soon(fonts).toEqual([false]);
  });
});
