import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  Actor,
  ARROWS_UNIT,
  BlobMode,
  Cover,
  Header,
  Item,
  LITERAL_KEYS,
  Option,
  Plane,
  Terrain,
} from "../../roms/cc2/layout.ts";
import { readC2m, writeC2m } from "../../tools/games/cc2/formats/c2m.ts";
import { pack, unpack } from "../../tools/games/cc2/formats/compression.ts";
import { readReplay, writeReplay } from "../../tools/games/cc2/formats/replay.ts";
import { blankCc2Level } from "../../tools/games/cc2/level.ts";
import { decodeCc2Level, encodeCc2Level } from "../../tools/games/cc2/level-data.ts";
import { RUN_ON_SUBTICKS } from "../../tools/games/cc2/limits.ts";
import { cc2Solution } from "../../tools/games/cc2/moves.ts";
import { isSameBytes } from "../../tools/io/bytes.ts";
import { describeProblem, InputError } from "../../tools/io/problem.ts";
import { Key } from "../../vm/registers.ts";
import { describeCorpus } from "../corpus.ts";
import { corpusLevels, corridor, rawC2m, walk } from "./sample-files.ts";

const FLOOR = { "MAP ": [1, 1, Terrain.Floor] };
const read = (sections, problems = []) => readC2m(rawC2m(sections), problems);
const reread = (level) => readC2m({ name: "a.c2m", bytes: writeC2m(level) }, []);
const hex = (bytes) => Buffer.from(bytes).toString("hex");
const optionsOf = (level) => level.keptSections.find(({ tag }) => tag === "OPTN").bytes;

describe("a C2M's map", () => {
  it("has a cell's tiles in any order, and goes to the ROM as planes", () => {
    const level = read({
      "MAP ": [2, 1, 0x81, 6, 9, 0x6d, 0x13, 0x7f, 0x26, 0x77, 0x41, 0x32, 0x4f, 0x78, 5, 0, 0, 0, 1],
      OPTN: [0x2c, 1, 1],
    });
    const { data } = encodeCc2Level({ ...level, number: 7 });
    expect([...data.subarray(0, Header.Size)]).toEqual([2, 1, 0, BlobMode.FourPatterns, 0x2c, 1, 0, 0, 7, 0]);
    expect([...data.subarray(Header.Size, Header.Size + 2 * Plane.Count)]).toEqual(
      [
        [Terrain.Track, Terrain.Floor],
        [0x41, 5],
        [0x32, 0],
        [Item.RedKey, 0],
        [3 + Cover.Canopy + Cover.BanSign, 0],
        [Actor.ArrowBlock, 0],
        [2 + 9 * ARROWS_UNIT, 0],
      ].flat(),
    );
  });

  it("may have old codes", () => {
    const { terrain, covers } = read({ "MAP ": [3, 1, 0x1b, 0x43, 0x1c, 1, 0x1d, 0x6d, 16, 1] });
    expect([...terrain, ...covers]).toEqual([Terrain.Cloner, 1, 1, 4, 2, 6 + Cover.Canopy]);
  });

  it("is written plain where it is too long to pack", () => {
    const level = blankCc2Level(125, 128);
    level.modifiers.fill(5);
    level.actors.fill(Actor.Ball);
    expect(isSameBytes(reread(level).actors, level.actors)).toBe(true);
  });
});

it.each([
  [{ "MAP ": [2, 1, 1, 0x53, 1] }, "unknown tile 0x53 at 1/0"],
  [{ "MAP ": [1, 1, 0, 1] }, "unknown tile 0x00 at 0/0"],
  [{ "MAP ": [1, 1, 0x76, 0x18, 0x5c] }, "unknown logic gate 0x18 at 0/0"],
  [{ "MAP ": [1, 1, 0x26, 0x27, 1] }, "two items in one cell at 0/0"],
  [{ "MAP ": [1, 2, 1, 0x16] }, "the map ends early at 0/1"],
  [{ "MAP ": [0, 5] }, "the map is empty"],
  [{ "MAP ": [127, 127] }, "a map of 127 × 127 is not supported: the limit is 16000 cells"],
  [{ TITL: "A\0" }, "the file has no map"],
  [{ OPTN: [0, 0, 2], ...FLOOR }, "byte 20: a split screen for two people is not supported"],
  [
    { PACK: [9, 0, 1, 1, 0x85, 2] },
    "byte 22: the packed map copies from 2 bytes back, where there is nothing",
  ],
  [{ PACK: [9, 0, 1, 1] }, "byte 22: the packed map ends after 1 of its 9 bytes"],
  [{ NOTE: "[JETLIFE]70000\0", ...FLOOR }, "byte 18: the period of [JETLIFE] is over 65535"],
  [{ JUNK: new Uint8Array(1 << 20), ...FLOOR }, "a C2M file may have at most 1 MiB"],
])("a C2M is refused by name and place: %#", (sections, message) => {
  expect(() => read(sections)).toThrow(new InputError({ file: "a.c2m", message }).message);
});

it.each([
  [
    { PRPL: [9, 0, 1, 1] },
    "error a.c2m: byte 22: the packed replay ends after 1 of its 9 bytes; the level is read without it",
  ],
  [
    { REPL: new Uint8Array(12_000).fill(0xfc) },
    "error a.c2m: byte 18: the replay is longer than 6 hours; the level is read without it",
  ],
  [{ NOTE: "[COM] 5 keys =\0" }, "warning a.c2m: byte 18: the script code after [COM] is not run"],
  [{ LXCM: [1] }, `warning a.c2m: byte 18: the section "LXCM" is another program's, and has no effect`],
])("a C2M is read, with a word about what is not: %#", (sections, said) => {
  const problems = [];
  expect(read({ ...sections, ...FLOOR }, problems).replays).toEqual([]);
  expect(problems.map((problem) => `${problem.severity} ${describeProblem(problem)}`)).toEqual([said]);
});

describe("a C2M's notes", () => {
  const NOTE =
    "Before\r\n[CLUE] ignored\r\nOne\r\nline\r\n[CLUE]\r\n[JETLIFE] 12\r\n[CLUE]\nThree\n[CLUE]\r\nAfter\0";

  it("give hints and the period of jet life", () => {
    expect(read({ NOTE, CLUE: "Caf\xe9\0", ...FLOOR })).toMatchObject({
      hint: "Café",
      moreHints: ["One\nline", "", "Three"],
      jetPeriod: 12,
      notes: "Before\n\nAfter",
    });
  });

  it("are written back as they were, unless they have changed", () => {
    const level = read({ NOTE, ...FLOOR });
    expect(Buffer.from(writeC2m(level)).toString("latin1")).toContain(NOTE);
    const changes = { notes: "New", moreHints: ["A", "B"], jetPeriod: 3 };
    expect(reread({ ...level, ...changes })).toMatchObject(changes);
  });
});

describe("a C2M's replay", () => {
  it("holds keys from the sum of the waits, and the last until it is given up", () => {
    const stored = Uint8Array.of(0, 7, 200, 0, 0x08, 14, 0x71, 0xfc, 0x80, 0, 0x06, 0xff, 0x10, 1);
    expect(cc2Solution(stored)).toMatchObject({
      recorded: 266,
      replay: {
        seed: 200,
        options: Option.StatedSeed | 3,
        runs: [
          LITERAL_KEYS | Key.Right,
          14,
          LITERAL_KEYS | Key.Up | Key.Action | Key.Action2 | Key.Action3,
          252,
          LITERAL_KEYS | Key.Down | Key.Left,
          RUN_ON_SUBTICKS,
        ],
      },
    });
  });

  it("is written with long waits in parts", () => {
    const replay = {
      seed: 9,
      options: Option.StatedSeed | 2,
      runs: [0, 600, LITERAL_KEYS | Key.Action3, 3, LITERAL_KEYS | Key.Left, 255],
    };
    expect(readReplay(writeReplay(replay))).toEqual({ ...replay, runs: [...replay.runs, 0, 0] });
  });

  it("has its MD5 among the options, which keep the editor's settings", () => {
    const level = read({ OPTN: [0, 0, 0, 0, 1, 1], "KEY ": [1, 2], ...FLOOR });
    const written = reread({ ...level, replays: [walk()] });
    expect(hex(optionsOf(written))).toBe(
      `000000010101${createHash("md5").update(walk()).digest("hex")}000001`,
    );
    expect(written.keptSections.at(-1)).toEqual({ tag: "KEY ", bytes: Uint8Array.of(1, 2) });
  });
});

it("what is packed unpacks", () => {
  const bytes = fc.oneof(fc.uint8Array({ size: "large", max: 1 }), fc.uint8Array({ size: "large" }));
  fc.assert(
    fc.property(bytes, (plain) => isSameBytes(unpack(pack(plain), expect.fail), plain)),
    { seed: 1 },
  );
});

it("a damaged C2M is read or refused, and what is read can be written", () => {
  const level = corridor(30, { moreHints: ["One", "Two"], hint: "Three", author: "Me" });
  level.items.fill(Item.Chip, 3, 9);
  level.modifiers.fill(10, 5, 20);
  const whole = writeC2m(level);
  const changes = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
  const counts = { read: 0, refused: 0 };
  for (const [edits, cut] of fc.sample(fc.tuple(changes, fc.nat(4 * whole.length)), {
    seed: 2,
    numRuns: 1500,
  })) {
    const bytes = whole.slice(0, cut);
    for (const [at, byte] of edits) bytes[at] = byte;
    try {
      const damaged = readC2m({ name: "a.c2m", bytes }, []);
      expect(hex(reread(damaged).terrain)).toBe(hex(damaged.terrain));
      counts.read++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).toMatch(/^a\.c2m: /);
      counts.refused++;
    }
  }
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(200);
});

describeCorpus("the corpus's levels", () => {
  it("are the same after a cartridge and a C2M, with their options and MD5", () => {
    const levels = corpusLevels();
    expect(levels).toHaveLength(140);
    const comparable = (level) => {
      const { data, solutions, ...texts } = encodeCc2Level(level);
      return { ...texts, data: hex(data), solutions: solutions.map((stored) => hex(stored.data)) };
    };
    for (const entry of levels) {
      const problems = [];
      const level = readC2m(entry, problems);
      expect([level.title, level.author, level.replays.length, problems]).toEqual([
        entry.title,
        entry.author,
        1,
        [],
      ]);
      expect(comparable(reread(decodeCc2Level(encodeCc2Level(level), "it")))).toEqual(comparable(level));
    }
  });
});
