import { expect, it } from "vitest";
import { field, lamps, sokoban } from "../replay/games.ts";
import { axeViolations, describeBrowser, PHONE } from "./harness.ts";
import { fakeGamepad, play, tapPad } from "./play-helpers.ts";
import { soon, tap } from "./shell-steps.ts";
import { fingers, middleOf } from "./touch.ts";

/** The parts of the console that overlap each other or leave the window. */
function misplacedParts() {
  const names = [".play-head", ".play-bezel", ".play-panel", ".play-tools", ".play-cross"];
  const boxes = names.map((name) => document.querySelector(name).getBoundingClientRect());
  const overlap = (a, b) =>
    a !== b && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const isOutside = ({ left, top, right, bottom }) =>
    Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1;
  return names.filter(
    (_, index) => isOutside(boxes[index]) || boxes.some((box) => overlap(box, boxes[index])),
  );
}

describeBrowser("playing on any device", () => {
  it("takes the touch pad and swipes, and fits a phone either way up", async () => {
    const game = await play(sokoban("#########", "#       #", "#@    $.#", "#       #", "#########"), {
      context: PHONE,
    });
    const { page } = game;
    const gesture = await fingers(page);
    const touch = (...places) => gesture(...places.map((place) => [place]));
    await touch(await middleOf(game.button("Move right")));
    await game.counts("Moves", 1);
    await touch(await game.place(4, 7), await game.place(5, 7), await game.place(7, 7));
    await game.counts("Moves", 2);
    await touch(await middleOf(game.button("Undo")));
    await game.counts("Moves", 1);
    expect(await axeViolations(page)).toEqual([]);
    for (const [width, height] of [
      [320, 560],
      [390, 780],
      [667, 340],
      [820, 1100],
      [1100, 760],
      [780, 390],
    ]) {
      await page.setViewportSize({ width, height });
      await soon(() => page.evaluate(misplacedParts)).toEqual([]);
    }
    await touch(await game.place(6, 4), await game.place(7, 4));
    await game.card.getByText("Moves 5 · Pushes 1").waitFor();
  });

  it("offers the action key on the pad, in a game that may need it", async () => {
    const game = await play(await lamps(), { context: PHONE });
    await game.button("Action").tap();
    await game.counts("Lit", 1);
  });

  it("takes a gamepad", async () => {
    const game = await play(sokoban("######", "#@ $.#", "######"), { init: fakeGamepad });
    const pad = (control) => tapPad(game.page, control);
    await pad(15);
    await game.counts("Moves", 1);
    await pad(1);
    await game.counts("Moves", 0);
    await pad("tilt");
    await game.counts("Moves", 1);
    await pad(9);
    await game.page.getByRole("dialog").waitFor();
    await pad(1);
    await game.page.getByRole("dialog").waitFor({ state: "detached" });
    expect(await game.counter("Moves")).toBe(1);
    await pad(15);
    await game.card.waitFor();
    await pad(0);
    await soon(() => game.page.url()).not.toContain("/play/game/1");
  });

  it("takes a key and a gamepad's button at once after Escape closes a dialog", async () => {
    const game = await play(field("sokoban"), { init: fakeGamepad });
    const { page } = game;
    // Browsers report the closing late. Here it never comes, so the test does not depend on how late.
    await page.evaluate(() => addEventListener("close", (event) => event.stopPropagation(), true));
    await game.menu("How to play");
    await page.getByRole("dialog", { name: "How to play" }).waitFor();
    await tap(page, "Escape", "ArrowRight");
    await game.counts("Moves", 1);
    await tapPad(page, 14);
    await game.counts("Moves", 2);
  });

  it("remaps a key and goes to full screen, from the keyboard alone", async () => {
    const game = await play(field("sokoban"));
    const { page } = game;
    async function tabTo(target) {
      await target.waitFor();
      while (!(await target.evaluate((element) => element === document.activeElement)))
        await page.keyboard.press("Tab");
      await page.keyboard.press("Enter");
    }
    await page.keyboard.press("Escape");
    await tabTo(game.button("Settings"));
    await tabTo(page.getByText("Change the keys"));
    await tabTo(game.button("Right, key 2: D"));
    await page.keyboard.press("z");
    await game.button("Undo, key 1: U").waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await tap(page, ..."dzzf");
    await game.counts("Moves", 2);
    await soon(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
    await tabTo(game.button("Undo"));
    await game.counts("Moves", 1);
  });
});
