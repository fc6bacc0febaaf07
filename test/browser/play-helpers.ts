/** The play screen, in the player's verbs. */
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { visit } from "./harness.ts";

const ARROWS = { l: "ArrowLeft", u: "ArrowUp", r: "ArrowRight", d: "ArrowDown" };

export const soon = (read) => expect.poll(read, { timeout: 20_000, interval: 25 });

/** Opens the cartridge's first level. `options` are those of `visit`. */
export async function play(cartridge, options = {}) {
  const visited = await visit({ cartridge, hash: "#/play/game/1", ...options });
  const { page } = visited;
  await page.locator(".play-canvas").waitFor();
  const button = (name) => page.getByRole("button", { name, exact: true });
  const counter = async (label) =>
    Number(await page.locator(`.play-counters dt:text-is("${label}") + dd`).textContent());
  return {
    ...visited,
    button,
    counter,
    card: page.locator(".play-card"),
    counts: (label, value) => soon(() => counter(label)).toBe(value),
    /** Each of `lurd` is its arrow, and any other letter is itself. */
    async type(letters) {
      // Sent together, so that a busy computer cannot turn a tap into a hold.
      for (const key of [...letters].map((letter) => ARROWS[letter] ?? letter)) {
        await Promise.all([page.keyboard.down(key), page.keyboard.up(key)]);
      }
    },
    async menu(entry) {
      await button("Menu").click();
      await page.getByRole("dialog").getByRole("button", { name: entry }).click();
    },
    /** Lets the page show so many pictures. */
    pictures: (count) =>
      page.evaluate(async (left) => {
        while (left-- > 0) await new Promise(requestAnimationFrame);
      }, count),
    /** The middle of one of the screen's 9 × 9 cells, on the page. */
    async place(column, row) {
      const { x, y, width } = await page.locator(".play-canvas").boundingBox();
      return [x + ((column + 0.5) * width) / 9, y + ((row + 0.5) * width) / 9];
    },
    async save(format) {
      const [download] = await Promise.all([page.waitForEvent("download"), button(format).click()]);
      return readFileSync(await download.path());
    },
    async pixels() {
      const base64 = await page.locator(".play-canvas").evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
      });
      return Buffer.from(base64, "base64");
    },
  };
}

/** An `init` for a gamepad, which `tapPad` presses. */
export function fakeGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  window.pad = { connected: true, mapping: "standard", axes: [0, 0], buttons };
  navigator.getGamepads = () => [null, window.pad];
  // Counted in pictures, so that a busy computer cannot turn a tap into a hold.
  window.tapPad = async (control) => {
    for (const isDown of [true, false]) {
      if (control === "tilt") window.pad.axes[0] = isDown ? 0.9 : 0.1;
      else buttons[control].pressed = isDown;
      await new Promise(requestAnimationFrame);
    }
  };
}
