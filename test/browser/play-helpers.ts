/** The play screen, in the player's verbs. */
import { advance } from "./clock.ts";
import { visit } from "./harness.ts";
import { advice, card, counter, counts, downloaded, menu, tap } from "./shell-steps.ts";

const ARROWS = { l: "ArrowLeft", u: "ArrowUp", r: "ArrowRight", d: "ArrowDown" };

/** The verbs of a play screen that fills the page, or lies `within` an element of it. */
export function playScreen(page, within = page) {
  return {
    page,
    button: (name) => within.getByRole("button", { name, exact: true }),
    counter: (label) => counter(within, label),
    counts: (label, value) => counts(within, label, value),
    card: card(within),
    advice: advice(within),
    menu: (entry) => menu(within, entry),
    /** Each of `lurd` is its arrow, and any other letter is itself. */
    type: (letters) => tap(page, ...[...letters].map((letter) => ARROWS[letter] ?? letter)),
    advance: (seconds, hertz) => advance(page, seconds, hertz),
  };
}

/** Opens the cartridge's first level. `options` are those of `visit`. */
export async function play(cartridge, options = {}) {
  const visited = await visit({ cartridge, hash: "#/play/game/1", ...options });
  const { page } = visited;
  await page.locator(".play-canvas").waitFor();
  return {
    ...visited,
    ...playScreen(page),
    /** The middle of one of the screen's 9 × 9 cells, on the page. */
    async place(column, row) {
      const { x, y, width } = await page.locator(".play-canvas").boundingBox();
      return [x + ((column + 0.5) * width) / 9, y + ((row + 0.5) * width) / 9];
    },
    async save(format) {
      return Buffer.from((await downloaded(page, format)).bytes);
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
}

/** `control` is a button's number, or "tilt" for the stick to the right. */
export function tapPad(page, control) {
  return page.evaluate((which) => {
    // A screen that has just opened must see the control at rest first.
    for (const isDown of [false, true, false]) {
      if (which === "tilt") window.pad.axes[0] = isDown ? 0.9 : 0.1;
      else window.pad.buttons[which].pressed = isDown;
      window.clock.frame(1000 / 60);
    }
  }, control);
}
