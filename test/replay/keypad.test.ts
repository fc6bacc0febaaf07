import { describe, expect, it } from "vitest";
import { Pacer } from "../../tools/replay/pacer.ts";
import { Key, Register } from "../../vm/registers.ts";
import { field, sessionOf, tap, ticks } from "./games.ts";

const playerOf = (session) => session.machine.panel().player;

/** Key events at real times, as the page delivers them: `[milliseconds, key, isDown]`. */
function type(session, events, end) {
  const pacer = new Pacer();
  for (let now = 0; now <= end; now++) {
    ticks(session, pacer.framesBy(now, 1));
    for (const [, key, isDown] of events.filter(([time]) => time === now))
      session[isDown ? "press" : "release"](key);
  }
}

describe("the pacer", () => {
  it.each([30, 59.94, 60, 75, 120, 144])("gives 60 frames a second on a %s Hz display", (hertz) => {
    const pacer = new Pacer();
    let frames = 0;
    for (let now = 0; now < 10_000; now += 1000 / hertz) frames += pacer.framesBy(now, 1);
    expect(frames + pacer.framesBy(10_000, 1)).toBe(600);
  });

  it("gives one frame a picture at 60 Hz, though the times jitter", () => {
    const pacer = new Pacer();
    pacer.framesBy(0, 1);
    const counts = Array.from({ length: 600 }, (_, index) =>
      pacer.framesBy(Math.round(((index + 1) * 1000) / 60), 1),
    );
    expect(new Set(counts)).toEqual(new Set([1]));
  });

  it("follows the speed, drops a long backlog, and ignores a time in the past", () => {
    const pacer = new Pacer();
    const counts = [
      [0, 1],
      [100, 0.5],
      [200, 2],
      [60_000, 1],
      [59_000, 1],
      [60_100, 1],
    ].map(([now, speed]) => pacer.framesBy(now, speed));
    expect(counts).toEqual([0, 3, 12, 12, 0, 6]);
  });
});

describe.each(["sokoban", "ms", "lynx"])("the keypad under %s rules", (rules) => {
  const cartridge = field(rules);

  it("makes a tap of 10 to 150 ms one step, at every phase of a move", () => {
    const session = sessionOf(cartridge);
    const wrong = [];
    for (let length = 10; length <= 150; length += 10) {
      for (let phase = 0; phase < 200; phase += 9) {
        const start = 20 + phase;
        session.timeline.seek(0);
        type(
          session,
          [
            [0, Key.Wait, true],
            [1, Key.Wait, false],
            [start, Key.Right, true],
            [start + length, Key.Right, false],
          ],
          900,
        );
        if (playerOf(session).x !== 2) wrong.push({ length, phase, x: playerOf(session).x });
      }
    }
    expect(wrong).toEqual([]);
  });

  it.each([0, 20, 60, 130, 190])("makes every tap a step, in order, when they come %s ms apart", (gap) => {
    const session = sessionOf(cartridge);
    const keys = [
      Key.Right,
      Key.Right,
      Key.Up,
      Key.Right,
      Key.Down,
      Key.Down,
      Key.Right,
      Key.Right,
      Key.Left,
      Key.Up,
    ];
    const events = keys.flatMap((key, index) => [
      [index * gap, key, true],
      [index * gap + (gap >> 1), key, false],
    ]);
    type(session, events, 3000);
    expect(playerOf(session)).toEqual({ x: 5, y: 2 });
  });

  it("walks on while a key is held, and stops when it is let go", () => {
    const session = sessionOf(cartridge);
    type(
      session,
      [
        [0, Key.Right, true],
        [1950, Key.Right, false],
      ],
      4000,
    );
    expect(playerOf(session).x - 1).toBe(rules === "sokoban" ? 18 : 10);
  });

  it("obeys the newest of two held keys, and the older again afterwards", () => {
    const session = sessionOf(cartridge);
    session.press(Key.Right);
    ticks(session, 60);
    session.press(Key.Left);
    ticks(session, 150);
    expect(playerOf(session).x).toBe(1);
    session.release(Key.Left);
    ticks(session, 60);
    expect(playerOf(session).x).toBeGreaterThan(4);
  });

  it("runs no frame before the first key", () => {
    const session = sessionOf(cartridge);
    ticks(session, 100);
    expect(session.timeline.length).toBe(0);
    tap(session, Key.Right, 1);
    expect(session.timeline.length).toBe(1);
  });
});

it("makes a diagonal under the Lynx rules of two keys pressed together", () => {
  const session = sessionOf(field("lynx"));
  const taken = [];
  session.press(Key.Wait);
  session.release(Key.Wait);
  ticks(session, 1);
  [Key.Right, Key.Down].forEach((key) => session.press(key));
  for (let frame = 0; frame < 6; frame++) {
    ticks(session, 1);
    taken.push(session.machine.read(Register.Acted));
  }
  expect(taken.filter(Boolean)).toEqual([Key.Right | Key.Down]);
});
