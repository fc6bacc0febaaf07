import { existsSync } from "node:fs";
import { decode } from "fast-png";
import { GifReader } from "omggif";
import { describe, expect, it } from "vitest";
import { replayTws } from "../../tools/games/chips/moves.ts";
import { replayGif } from "../../tools/media/image/gif.ts";
import { encodePng } from "../../tools/media/image/png.ts";
import { stepsReplay } from "../../tools/replay/steps.ts";
import { Machine } from "../../vm/machine.ts";
import { click, Key, SCREEN_SIZE } from "../../vm/registers.ts";
import { describeWith } from "../corpus.ts";
import { cartridgeOf } from "../harness.ts";
import {
  chips,
  coloursOf,
  datOf,
  field,
  sessionOf,
  sokoban,
  tap,
  ticks,
  tileWorldVerdict,
  TWORLD,
} from "./games.ts";

function readGif(bytes) {
  const reader = new GifReader(bytes);
  const last = new Uint8Array(4 * SCREEN_SIZE ** 2);
  const pictures = Array.from({ length: reader.numFrames() }, (_, index) => {
    reader.decodeAndBlitFrameRGBA(index, last);
    return reader.frameInfo(index);
  });
  const hundredths = pictures.slice(0, -1).reduce((sum, { delay }) => sum + delay, 0);
  return { pictures, hundredths, last: Buffer.from(last) };
}

describe("pictures", () => {
  const machine = new Machine(sokoban("#######", "#@ $ .#", "#######"));

  it("keeps every palette index in a PNG", () => {
    machine.boot(1);
    const { palette } = machine.cartridge.rom.art;
    const png = decode(encodePng(machine.draw(), palette));
    expect([png.width, png.height, png.palette.flat()]).toEqual([288, 288, [...palette]]);
    expect(Buffer.compare(png.data, machine.draw())).toBe(0);
  });

  it("films a replay at real speed, in small patches, and ends on the win", () => {
    const { pictures, hundredths, last } = readGif(replayGif(machine, 1, stepsReplay("r.....rr")));
    expect(machine.panel().outcome).toBe("won");
    expect(last.equals(coloursOf(machine))).toBe(true);
    // Seven steps of 0.2 s, and the winning push's 0.1 s, to the next picture.
    expect(hundredths).toBe(155);
    expect(pictures.slice(1).every(({ width, height }) => width <= 96 && height <= 32)).toBe(true);
  });

  it("takes fewer pictures of a long replay, but keeps its length", () => {
    const walker = new Machine(field("ms"));
    const { pictures, hundredths, last } = readGif(
      replayGif(walker, 1, stepsReplay("rrrlll".repeat(50)), { maxPictures: 17 }),
    );
    expect(pictures.length).toBeLessThanOrEqual(18);
    expect(hundredths).toBe(6000);
    expect(last.equals(coloursOf(walker))).toBe(true);
  });
});

describeWith(existsSync(TWORLD), `no Tile World at ${TWORLD}`, "a TWS from live play", () => {
  const dat = datOf([
    "## ## ## ## ## ## ## ## ## ## ## ##",
    "## FOPL .. .. IC IC .. .. .. .. .. ##",
    "## .. .. .. ## ## ## .. .. .. .. ##",
    "## ## ## ## ## ## ## ## ## ## TA ##",
    "## ## ## ## ## ## ## ## ## ## ## ##",
  ]);

  it.each(["ms", "lynx"])(
    "wins in Tile World under %s rules, with holds, chords, clicks and undo",
    (rules) => {
      const session = sessionOf(cartridgeOf([dat], { rules }));
      for (const input of [Key.Down, Key.Up, Key.Up, click(1, 0), Key.Wait]) tap(session, input, 7);
      ticks(session, 40);
      tap(session, Key.Down, 30);
      session.undo();
      session.press(Key.Right);
      ticks(session, 200);
      session.press(Key.Down);
      ticks(session, 100);
      expect(session.machine.panel().outcome).toBe("won");
      const tws = replayTws(session.machine, 1, session.attempt().replay);
      expect(tileWorldVerdict(dat, rules, tws)).toEqual({ valid: 1, invalid: 0 });
    },
  );
});

it("refuses a TWS that would not win, because a click was too far away", () => {
  const session = sessionOf(chips("ms", [`FOPL${" ..".repeat(11)} TA`]));
  tap(session, click(12, 0), 300);
  expect(session.machine.panel().outcome).toBe("won");
  expect(() => replayTws(session.machine, 1, session.attempt().replay)).toThrow("up to 9 cells away");
});
