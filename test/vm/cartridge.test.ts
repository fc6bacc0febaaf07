import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { unlink } from "../../tools/packs/link.ts";
import { linkPack } from "../../tools/packs/link-built-in.ts";
import { openPack } from "../../tools/packs/open.ts";
import { crc32, openSections } from "../../vm/cartridge/container.ts";
import { encodeCartridge, packSections } from "../../vm/cartridge/encode.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { Machine } from "../../vm/machine.ts";
import { corpusFile, describeCorpus } from "../corpus.ts";
import { solutionsOf, verify } from "../harness.ts";
import { cartridgeWith, programOf } from "../program.ts";

const small = cartridgeWith(
  programOf("let n = 1; const T = [1, 2]; export function frame() { n += T[n & 1]; }"),
);
small.levels[0].solutions.push({ title: "Way", notes: "é", data: Uint8Array.of(114) });
small.rom.sounds.push({
  name: "beep",
  tones: [{ wave: "sine", at: 0, ms: 9, from: 440, to: 220, volume: 50 }],
});
const file = encodeCartridge(small);
const TAGS = ["PACK", "GAME", "CODE", "PALT", "TILE", "SNDS", "LEVL", "SOLN"];
const CONTENTS = TAGS.map((tag) => openSections(file)(tag));
const sections = () => new Map(TAGS.map((tag, at) => [tag, CONTENTS[at].slice()]));

describe("a cartridge", () => {
  it("reads back as it was written, and gives the same bytes again", () => {
    expect(decodeCartridge(file)).toEqual(small);
    expect(encodeCartridge(decodeCartridge(file))).toEqual(file);
  });

  it("keeps tiles that are stored as turns of others", () => {
    const { art } = builtInCartridge("ms").rom;
    const again = decodeCartridge(encodeCartridge({ ...small, rom: { ...small.rom, art } })).rom.art;
    expect(Buffer.compare(again.tiles, art.tiles)).toBe(0);
  });

  it("may have sections that we do not know", () => {
    expect(decodeCartridge(packSections(new Map([["XTRA", Uint8Array.of(1)], ...sections()])))).toEqual(
      small,
    );
  });

  it("is refused when cut short anywhere", () => {
    for (let length = 1; length < file.length; length++) {
      expect(() => decodeCartridge(file.subarray(0, length))).toThrow("truncated");
    }
  });

  it("is refused when any byte is changed", () => {
    for (let at = 0; at < file.length; at++) {
      expect(() => decodeCartridge(file.with(at, file[at] ^ 16))).toThrow(
        expect.objectContaining({ name: "CartridgeError" }),
      );
    }
  });

  it("is refused when it is from a newer Tilecart", () => {
    expect(() => decodeCartridge(file.with(6, 3))).toThrow(
      "format version 3, and this Tilecart reads up to 2",
    );
  });

  it("is refused when a section unpacks to more than it says", () => {
    const bomb = packSections(new Map([["PACK", new Uint8Array(1 << 24)]]));
    // The section's size is the four-byte varint after its tag.
    bomb[25] = 0;
    new DataView(bomb.buffer).setUint32(12, crc32(bomb.subarray(16)), true);
    expect(() => decodeCartridge(bomb)).toThrow("its PACK section does not unpack");
  });

  it("gives an error or runs, whatever its sections hold behind a good checksum", () => {
    fc.assert(
      fc.property(fc.constantFrom(...TAGS), fc.nat(60), fc.nat(255), (tag, place, byte) => {
        const all = sections();
        all.get(tag)[place % all.get(tag).length] = byte;
        try {
          const machine = new Machine(decodeCartridge(packSections(all)));
          machine.boot(1);
          machine.frame();
          machine.draw({ overview: true });
        } catch (error) {
          expect(`${error.name}: ${error.message}`).toMatch(/^CartridgeError|^MachineFault|no level 1/);
        }
      }),
      { seed: 7, numRuns: 200 },
    );
  });
});

it.each(["sokoban", "ms", "lynx"])(
  "opens a version 1 %s cartridge, which wins with its own ROM and today's",
  (rules) => {
    const stored = decodeCartridge(
      readFileSync(new URL(`../fixtures/cartridge-v1-${rules}.cart`, import.meta.url)),
    );
    for (const cartridge of [stored, linkPack(unlink(stored))]) {
      const verdicts = solutionsOf(cartridge, 1).map(
        (solution) => verify(new Machine(cartridge), 1, solution).outcome,
      );
      expect([cartridge.rom.rules, verdicts]).toEqual([rules, ["won"]]);
    }
  },
);

describeCorpus("cartridges of public packs", () => {
  it.each([
    ["sokoban/microban.txt", undefined, 16_000],
    ["chips/CCLP1.dat", "ms", 85_000],
    ["chips/CCLP1.dat", "lynx", 85_000],
  ])("hold %s (%s) within %i bytes, and give its levels back", (name, rules, limit) => {
    const { pack } = openPack([corpusFile(name)], { rules });
    const bytes = encodeCartridge(linkPack(pack));
    expect(bytes.length).toBeLessThanOrEqual(limit);
    expect(unlink(decodeCartridge(bytes))).toEqual(pack);
  });
});
