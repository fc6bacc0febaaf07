/**
 * "tilecart/testing": framebuffer snapshots for Vitest. Importing it adds the matcher.
 *
 *     expect(loadGame("pack.sok").press("rrd")).toMatchFrame("after-the-push");
 */
import { dirname, resolve } from "node:path";
import { expect } from "vitest";
import { compareFrame } from "./snapshots.ts";
import { type Frame, TestGame } from "./test-game.ts";

export { type Frame, loadGame, type LoadOptions, type TestGame } from "./test-game.ts";

declare module "vitest" {
  // oxlint-disable-next-line no-explicit-any -- it must repeat Vitest's own declaration
  interface Matchers<T = any> {
    /** Compares with `__frames__/NAME.png` beside the test, or with a path from there that ends in ".png". */
    toMatchFrame: (name: string) => T;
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
