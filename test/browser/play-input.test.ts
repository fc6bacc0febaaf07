import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { cartridgeOf, textFile } from "../harness.ts";
import { chips, field, sokoban } from "../replay/games.ts";
import { doubleClick } from "./clock.ts";
import { describeBrowser, PHONE } from "./harness.ts";
import { play } from "./play-helpers.ts";
import { counts, sokobanCartridge, soon, win } from "./shell-steps.ts";

const SOLVED = ["########", "#      #", "#@  $ .#", "########", "Solution", "urrdRR"];

function longestLessonHint() {
  const folder = join(import.meta.dirname, "../../roms/chips/levels");
  const { levels } = cartridgeOf(
    readdirSync(folder)
      .filter((name) => name.endsWith(".lvl"))
      .map((name) => textFile(readFileSync(join(folder, name), "utf8"), name)),
  );
  return levels.map(({ hint }) => hint).sort((a, b) => b.length - a.length)[0];
}

async function showsOnPhones({ page }, selector) {
  for (const [width, height] of [
    [667, 331],
    [360, 640],
    [844, 340],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.locator(selector).waitFor();
  }
}

describeBrowser("the play screen's input and messages", () => {
  it("keeps the arrows after clicks, opens the menu over a replay, and offers the way back", async () => {
    const game = await play(sokoban(...SOLVED));
    const { page } = game;
    await page.getByRole("region", { name: "Panel" }).click();
    await game.type("urrrr");
    await game.counts("Moves", 5);
    await game.menu("Watch the solution");
    await game.button("Play").waitFor();
    await page.getByRole("slider").click({ position: { x: 1, y: 10 } });
    await game.counts("Moves", 0);
    await game.type("rr");
    await game.counts("Moves", 2);
    await game.menu("Close");
    // The Rewind and Restart buttons take this one's place.
    await doubleClick(game.button("Take over"));
    await game.advance(0.1);
    expect(await game.counter("Moves")).toBe(2);
    await game.button("Back to your last attempt").click();
    await game.counts("Moves", 5);
    await game.button("Snapshots").click();
    await page.getByRole("button", { name: "Load Earlier attempt" }).click();
    await game.counts("Moves", 2);
  });

  it("does not let a double click on a card start the clock", async () => {
    const game = await play(chips("ms", ["FOPL WT TA"], { time: 100 }));
    await game.type("r");
    await doubleClick(game.button("Try again"));
    await game.advance(0.2);
    await game.advance(2);
    expect(await game.counter("Time")).toBe(100);
  });

  it("shows the longest lesson hint whole on phones, and offers the rest of a longer text", async () => {
    const hint = longestLessonHint();
    const game = await play(chips("ms", ["FOPL HE .. TA"], { hint }), { context: PHONE });
    await game.type("r");
    await game.page.locator(".play-hint", { hasText: hint }).waitFor();
    await showsOnPhones(game, ".play-hint p");
    const wordy = await play(chips("ms", ["FOPL HE .. TA"], { hint: `${"And on. ".repeat(60)}The end.` }), {
      context: PHONE,
    });
    await wordy.type("r");
    await wordy.button("Read the hint").tap();
    await wordy.page.getByRole("dialog").getByText("The end.").waitFor();
  });

  it("shows a hinted box that is off the screen, and keeps the hint on the way there", async () => {
    const game = await play(
      sokoban("#".repeat(24), `#@${" ".repeat(18)}$ .#`, `#${" ".repeat(22)}#`, "#".repeat(24)),
      { context: PHONE },
    );
    const isWhole = () => game.button("Whole board").getAttribute("aria-pressed");
    await game.type("h");
    await game.button("Do it").waitFor();
    const [mark, canvas] = await Promise.all(
      [".play-marks .push", ".play-canvas"].map((name) => game.page.locator(name).boundingBox()),
    );
    expect([await isWhole(), mark.x > canvas.x, mark.x < canvas.x + canvas.width]).toEqual([
      "true",
      true,
      true,
    ]);
    await showsOnPhones(game, ".play-advice p");
    await game.type("dr");
    await game.counts("Moves", 2);
    await game.button("Do it").tap();
    await game.counts("Pushes", 1);
    expect([await isWhole(), await game.page.locator(".play-note").textContent()]).toEqual([
      "false",
      "A win now counts as assisted.",
    ]);
  });

  it("binds a gamepad that has no standard layout, says when a key is taken, and gives Esc back", async () => {
    const init = () => {
      window.pad = { id: "Old pad 1.0", mapping: "", axes: [1, -1], buttons: [] };
      window.clock.isStopped = true;
      navigator.getGamepads = () => [window.pad];
    };
    const game = await play(field("sokoban"), { init });
    const { page } = game;
    /** Each position lasts until the page has read it. */
    async function tilt() {
      for (const value of [1, -1]) {
        await page.evaluate((to) => (window.pad.axes[1] = to), value);
        await game.advance(0.05);
        // The settings poll on a shorter timer, and timers fire in order on any computer.
        await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
      }
    }
    await game.menu("Settings");
    await page.getByText("Set up the gamepad").click();
    await game.button("Down, gamepad: none").click();
    await tilt();
    await game.button("Down, gamepad: Axis 1+").waitFor();
    await page.getByText("Change the keys").click();
    await game.button("Menu, key 1: Esc").click();
    await page.keyboard.press("r");
    await page.getByText("R was taken from Restart. It now has none.").waitFor();
    await game.button("Menu, key 1: R").click();
    await page.keyboard.press("Escape");
    await game.button("Menu, key 1: Esc").waitFor();
    await game.button("Close").click();
    await game.advance(0.1);
    expect(await game.counter("Moves")).toBe(0);
    await tilt();
    await game.counts("Moves", 1);
  });

  it("leaves the keyboard and the wheel with the page that frames it, until a click that makes no move", async () => {
    const host =
      '<!doctype html><input><script>document.querySelector("input").focus()</script><iframe src="./#/play/game/1" width="900" height="600"></iframe><p style="height: 300vh">';
    const game = await play(field("sokoban", 20), {
      prepare: (site) => site.set("/host.html", Buffer.from(host)),
    });
    const { page } = game;
    await page.goto(`${game.url}host.html`);
    const frame = page.frameLocator("iframe");
    await frame.locator(".play-canvas").waitFor();
    await page.keyboard.type("was");
    expect(await page.locator("input").inputValue()).toBe("was");
    await frame.locator(".play-board").hover();
    await page.mouse.wheel(0, 40);
    await soon(() => page.evaluate("scrollY")).toBe(40);
    await frame.locator(".play-board").click({ position: { x: 200, y: 200 } });
    await game.type("r");
    await counts(frame, "Moves", 1);
    await game.type("z");
    await counts(frame, "Moves", 0);
  });

  it("has at most eight buttons in its menu, none of them the console's, also after a win", async () => {
    const cartridge = sokobanCartridge(2);
    cartridge.levels[0].story = [{ isEpilogue: true, paragraphs: [[{ text: "The end." }]] }];
    const game = await play(cartridge);
    const names = (within) =>
      within
        .getByRole("button")
        .evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.querySelector("span")?.textContent));
    const own = await names(game.page.locator(".play-case"));
    await win(game.page);
    await game.button("Continue").click();
    await game.button("Menu").click();
    await game.button("Tools…").waitFor();
    const entries = await names(game.page.getByRole("dialog"));
    expect(entries).toEqual([
      "How to play",
      "Watch your best",
      "Read the story",
      "Share this level",
      "Settings",
      "Tools…",
      "Close",
    ]);
    expect([own.length, own.filter((name) => entries.includes(name))]).toEqual([11, []]);
  });
});
