import { readFileSync } from "node:fs";
import fc from "fast-check";
import { deflateSync } from "fflate";
import { describe, expect, it } from "vitest";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { GAMES } from "../../tools/games/index.ts";
import { joinBytes, u32 } from "../../tools/io/bytes.ts";
import { InputError } from "../../tools/io/problem.ts";
import { decodeShare, encodeShare } from "../../tools/packs/share.ts";
import { playReplay } from "../../tools/replay/replay.ts";
import { crc32 } from "../../vm/cartridge/container.ts";
import { Machine } from "../../vm/machine.ts";

const [SOKOBAN, CHIPS] = readFileSync(
  new URL("../fixtures/editor/links-1.txt", import.meta.url),
  "utf8",
).split(/\s+/);

/** A link with a true checksum, whatever its body. */
function sealed(body) {
  const packed = deflateSync(body);
  return `1${Buffer.from(joinBytes([u32(crc32(packed)), packed])).toString("base64url")}`;
}

describe("a share link", () => {
  it.each([
    ["sokoban", "Hall", SOKOBAN],
    ["ms", "Beispiel", CHIPS],
  ])("of version 1 still opens, and its replay wins: %s", (name, title, payload) => {
    const { rules, level, replay } = decodeShare(GAMES, payload);
    const machine = new Machine({ ...builtInCartridge(rules), levels: [level] });
    playReplay(machine, 1, replay);
    expect([rules, level.title, machine.panel().outcome]).toEqual([
      name,
      expect.stringContaining(title),
      "won",
    ]);
  });

  it("carries the texts, the data and the replay, but no solution", () => {
    const level = { ...builtInCartridge("lynx").levels[0], title: "<b>Größe</b> 🎲", notes: "a\nb" };
    const replay = { seed: 0xfedcba98, options: 9, runs: [1, 3, 0, 70_000, 0xfffff40, 1] };
    const payload = encodeShare(GAMES, { rules: "lynx", level, replay });
    expect(payload).toMatch(/^1[\w-]+$/);
    expect(decodeShare(GAMES, payload)).toEqual({
      rules: "lynx",
      level: { ...level, solutions: [] },
      replay,
    });
    expect(decodeShare(GAMES, encodeShare(GAMES, { rules: "lynx", level })).replay).toBeUndefined();
  });

  it("outlasts wrapped lines and a full stop", () => {
    expect(
      decodeShare(GAMES, `${CHIPS.slice(0, 30)}%0A${CHIPS.slice(30, 50)}\r\n ${CHIPS.slice(50)}).`),
    ).toEqual(decodeShare(GAMES, CHIPS));
  });

  it("says that it is damaged wherever it is cut or changed", () => {
    for (let place = 0; place < CHIPS.length - 1; place++) {
      const changed = CHIPS.slice(0, place) + (CHIPS[place] === "A" ? "B" : "A") + CHIPS.slice(place + 1);
      for (const payload of [CHIPS.slice(0, place), changed])
        expect(() => decodeShare(GAMES, payload)).toThrow(/damaged/);
    }
    expect(() => decodeShare(GAMES, `3${CHIPS.slice(1)}`)).toThrow(/newer Tilecart/);
  });

  it("refuses a body that is too large, or a replay that is too long", () => {
    expect(() => decodeShare(GAMES, sealed(new Uint8Array(5 << 20)))).toThrow(/more than 4 MiB/);
    const replay = { seed: 0, options: 0, runs: [0, 2 ** 31] };
    expect(() => encodeShare(GAMES, { ...decodeShare(GAMES, SOKOBAN), replay })).toThrow(
      /too large for a link/,
    );
    const endless = [0, 0, 0, 0, 0, 0, 4, 1, 1, 0, 8, 0, 0, 1, 0, 255, 255, 255, 127];
    expect(() => decodeShare(GAMES, sealed(Uint8Array.from(endless)))).toThrow(/longer than a day/);
  });

  it("gives a level or an InputError for any body", () => {
    const holds = (body) => {
      try {
        expect(decodeShare(GAMES, sealed(body)).level.data.length).toBeGreaterThan(3);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    };
    fc.assert(fc.property(fc.uint8Array({ max: 5, maxLength: 40, size: "max" }), holds), {
      seed: 1,
      numRuns: 300,
    });
  });
});
