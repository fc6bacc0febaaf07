/**
 * "tilecart/testing": framebuffer snapshots for Vitest. Importing it adds the matcher.
 *
 *     expect(loadGame("pack.sok").press("rrd")).toMatchFrame("after-the-push");
 */
import { dirname, resolve } from "node:path";
import { expect } from "vitest";
import { compareFrame } from "./snapshots.ts";
import { type Frame, TestGame } from "./test-game.ts";

export { loadCartridge } from "./load-cartridge.ts";
export { type Frame, loadGame, type LoadOptions, type TestGame } from "./test-game.ts";

declare global {
  // The Assertion of every Vitest extends Chai's. Its own Matchers has other type parameters in 4 than in 5.
  namespace Chai {
    interface Assertion {
      /** Compares with `__frames__/NAME.png` beside the test, or with a path from there that ends in ".png". */
      toMatchFrame: (name: string) => void;
    }
  }
}

expect.extend({
  toMatchFrame(received: TestGame | Frame, name: string) {
    if (this.isNot) throw new Error("toMatchFrame cannot be used with .not");
    const frame = received instanceof TestGame ? received.frame() : received;
    if (!frame?.pixels) throw new TypeError("toMatchFrame takes a game from loadGame, or its frame()");
    const path = resolve(
      dirname(this.testPath ?? "."),
      /\.png$/i.test(name) ? name : `__frames__/${name}.png`,
    );
    const fault = compareFrame(frame, path, this.snapshotState.snapshotUpdateState);
    return { pass: fault === "", message: () => fault };
  },
});
