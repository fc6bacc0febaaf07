import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readDat } from "../../tools/games/chips/formats/dat.ts";
import { solutionMatcher } from "../../tools/games/chips/formats/match-solutions.ts";
import { readTws, writeTws } from "../../tools/games/chips/formats/tws.ts";
import { blankChipsLevel, chipsPackOf } from "../../tools/games/chips/level.ts";
import { writePack } from "../../tools/packs/write.ts";
import { corpusFile, describeCorpus } from "../corpus.ts";
import { fileOf, open, refusal, SEEDED } from "./helpers.ts";

const hex = (text) => [...Buffer.from(text.replaceAll(" ", ""), "hex")];
const sized = (bytes) => [bytes.length & 255, bytes.length >> 8, ...bytes];
const FLOOR = "FFFF00 FFFF00 FFFF00 FFFF00 FF0400";
const PASSWORD = "0605 CFCFDEDF00";
const datLevel = ({ head = "0100 C800 0A00 0100", upper = FLOOR, fields = PASSWORD } = {}) =>
  sized([...hex(head), ...sized(hex(upper)), ...sized(hex(FLOOR)), 0, 0, ...hex(fields)]);
const dat = (...levels) => fileOf([...hex("ACAA0200"), levels.length, 0, ...levels.flat()], "a.dat");
const record = (text) => [hex(text).length, 0, 0, 0, ...hex(text)];
const solved = (moves) => record(`0200 4241574F 83 E9 217BE28F B0010000 ${moves}`);
const tws = (...records) => fileOf([...hex("35339B99 01 0000 02 EEEE"), ...records.flat()], "a.tws");

describe("DAT", () => {
  it("reads every field, whatever their stated length", () => {
    const fields = [
      "0302 4100 0303 42E980", // The later title wins; it has no closing zero.
      "0102 2C01 0202 0300 6301 FF 0804 41424344",
      "040C 0101 0200 2800 0400 FFFF 0900",
      "0508 0500 0600 0700 0800 0A03 010203",
      `${PASSWORD} 0902 5A00 07FF 480A69`,
    ];
    const [level] = open(
      dat(datLevel({ upper: `FF0001 70 FF0236 ${FLOOR}`, fields: fields.join("") })),
    ).levels;
    expect(level).toMatchObject({
      title: "Bé€",
      time: 300,
      chips: 3,
      password: "VVGF",
      author: "Z",
      hint: "H\ni",
      textRules: false,
      trapLinks: [{ from: { x: 1, y: 2 }, to: { x: 40, y: 4 } }],
      cloneLinks: [{ from: { x: 5, y: 6 }, to: { x: 7, y: 8 } }],
      monsterOrder: [{ x: 1, y: 2 }],
    });
    expect([...level.upper.subarray(0, 4)]).toEqual([0x70, 0x36, 0x36, 0]);
  });

  it.each([
    [datLevel({ fields: "0604 CFCFDE00" }), "byte 8: level 1: the level has no four-character password"],
    [datLevel({ head: "0000 0000 0000 0100" }), "byte 8: level 1: a level numbered 0 cannot be played"],
    [datLevel({ head: "0100 0000 0000 0200" }), "byte 14: level 1: the map's kind is 2, not 0 or 1"],
    [datLevel().with(10, 200), "byte 16: level 1: the upper layer does not fit inside the level"],
  ])("drops a broken level and reads on (%#)", (broken, message) => {
    const { levels, said } = open(dat(broken, datLevel()));
    expect([levels.length, said]).toEqual([1, [`error a.dat: ${message}`]]);
  });

  it("warns of a short layer, and gives the levels of a short file", () => {
    const { levels, said } = open(dat(datLevel({ upper: "01" }), datLevel().slice(0, 20)));
    expect(levels).toHaveLength(1);
    expect(said).toEqual([
      "warning a.dat: byte 16: level 1: the upper layer has only 1 of 1024 cells; the rest are floor",
      "error a.dat: byte 45: level 2: the file ends early, after 1 of its 2 levels",
    ]);
  });

  it("refuses another mark, and no levels", () => {
    expect(refusal(fileOf(hex("ACAA0400 0100")))).toContain("byte 0: a DAT file starts with");
    expect(refusal(dat())).toBe("a.dat: byte 4: the pack has no levels");
  });

  it("keeps any level through writing", () => {
    const point = fc.record({ x: fc.nat(255), y: fc.nat(255) });
    const links = fc.array(fc.record({ from: point, to: point }), { maxLength: 25 });
    const text = fc.oneof(fc.string({ unit: fc.constantFrom(..."aZ é€\n") }), fc.constant("x".repeat(255)));
    const layer = fc
      .array(fc.tuple(fc.nat(255), fc.nat(1023), fc.nat(400)))
      .map((runs) =>
        runs.reduce((cells, [code, at, length]) => cells.fill(code, at, at + length), new Uint8Array(1024)),
      );
    const levels = fc.record({
      number: fc.integer({ min: 1, max: 65535 }),
      time: fc.nat(65535),
      chips: fc.nat(65535),
      title: text,
      hint: text,
      author: text,
      password: fc.stringMatching(/^[!-~]{4}$/),
      upper: layer,
      lower: layer,
      trapLinks: links,
      cloneLinks: links,
      monsterOrder: fc.array(point),
    });
    fc.assert(
      fc.property(levels, fc.constantFrom("ms", "lynx"), (level, rules) => {
        const pack = chipsPackOf([{ ...blankChipsLevel(32, 32), ...level }], rules);
        expect(readDat(writePack(pack, "dat").files[0], []).pack).toEqual(pack);
      }),
      { ...SEEDED, numRuns: 50 },
    );
  });
});

describe("TWS", () => {
  const moves = (bytes) =>
    readTws(tws(solved(bytes)), []).records[0].solution.moves.flatMap((tick, at, all) =>
      at % 2 ? [] : [[tick, all[at + 1]]],
    );

  it("reads every form of move", () => {
    expect(moves("0D 0C 61 2E01 A9 69 69 3206 65")).toEqual([
      [0, 8],
      [4, 8],
      [8, 1],
      [12, 1],
      [16, 1],
      [26, 8],
      [32, 4],
      [36, 4],
      [40, 4],
      [90, 3],
      [94, 2],
    ]);
    expect(moves("6F000090 9BC10000 B3D3 3FC00100FE")).toEqual([
      [3, 8],
      [7, 12],
      [11, 157],
      [8_388_608 - 524_288 + 19, 1],
    ]);
  });

  it("reads the header and each kind of record", () => {
    const name = record(`${"00".repeat(16)} 612E64616300`);
    const file = tws(name, record(""), record("0100 41424344"), solved("0D"), hex("FFFFFFFF 01"));
    const solution = {
      rules: "lynx",
      seed: 0x0fe27b21,
      stepping: 5,
      slide: 1,
      time: 432,
      moves: [0, 8],
    };
    expect(readTws(file, [])).toEqual({
      rules: "lynx",
      setName: "a.dac",
      records: [
        { number: 1, password: "ABCD", solution: null },
        { number: 2, password: "BAWO", solution },
      ],
    });
  });

  it("skips a solution that is cut off, and stops at a corrupt record", () => {
    const problems = [];
    expect(
      readTws(tws(solved("0D 2E"), solved("0D"), record("010203"), solved("0D")), problems).records,
    ).toHaveLength(1);
    expect(problems.map(({ byte, message }) => [byte, message])).toEqual([
      [10, "the last move is cut off"],
      [53, "no record is 3 bytes long; nothing from here on is read"],
    ]);
  });

  it("matches by number and password, then by a unique password", () => {
    const pack = chipsPackOf(
      ["AAAA", "AAAA", "BBBB", "no"].map((password, index) => ({
        ...blankChipsLevel(1, 1),
        password,
        number: index + 1,
      })),
    );
    const keys = [
      [2, "AAAA"],
      [9, "AAAA"],
      [3, "BBBB"],
      [1, "BBBB"],
      [4, "noXX"],
    ];
    const records = keys.map(([number, password], time) => ({
      number,
      password,
      solution: { rules: "ms", time },
    }));
    const problems = [];
    const matched = solutionMatcher([{ file: "a", pack }], problems)({ setName: "", records }, "a.tws");
    expect(pack.levels.map((level) => matched.get(level)?.time)).toEqual([undefined, 0, 3, 4]);
    expect(problems[0].message).toBe(
      'the solution for level 9 with password "AAAA" matches no level of the pack',
    );
  });

  it("keeps any solution through writing", () => {
    const gap = fc.oneof(
      { arbitrary: fc.constant(4), weight: 6 },
      fc.integer({ min: 1, max: 12 }),
      fc.integer({ min: 1, max: 3000 }),
      fc.integer({ min: 1, max: 400_000 }),
    );
    const input = fc.oneof(
      { arbitrary: fc.constantFrom(1, 2, 4, 8), weight: 4 },
      fc.integer({ min: 1, max: 376 }),
    );
    const played = fc.array(fc.tuple(gap, input), { maxLength: 20 }).map((steps) => {
      let tick = -1;
      return steps.flatMap(([wait, keys]) => [(tick += wait), keys]);
    });
    const solutions = fc.record({
      rules: fc.constant("ms"),
      seed: fc.nat(),
      stepping: fc.nat(7),
      slide: fc.nat(3),
      time: fc.nat(),
      moves: played,
    });
    fc.assert(
      fc.property(fc.option(solutions), fc.constantFrom("", "set.dac"), (solution, setName) => {
        const records = [{ number: 7, password: "ABCD", solution }];
        expect(readTws(fileOf(writeTws("ms", records, setName)), [])).toEqual({
          rules: "ms",
          setName,
          records,
        });
      }),
      SEEDED,
    );
  });
});

describeCorpus("the public Chip's Challenge packs", () => {
  it.each(["CCLP1-ms", "CCLP2-ms", "CCLP3-ms", "CCLP1-lynx", "CCLXP2-lynx", "CCLP3-lynx"])(
    "%s has 149 solved levels",
    (set) => {
      const [name, rules] = set.split("-");
      const pack = open([corpusFile(`chips/${name}.dat`), corpusFile(`chips/${set}.tws`)]);
      expect([
        pack.rules,
        pack.said,
        pack.levels.filter((level) => level.solutions.length === 1).length,
      ]).toEqual([rules, [], 149]);
    },
  );

  it.each(["CCLP1", "CCLP2", "CCLP3", "CCLXP2"])(
    "%s keeps its data as DAT, and opens as lossy chip text",
    (name) => {
      const pack = readDat(corpusFile(`chips/${name}.dat`), []).pack;
      const { files, losses } = writePack(pack, "dat");
      const comparable = ({ levels }) =>
        levels.map((level) => ({ ...level, upper: level.upper.join(), lower: level.lower.join() }));
      expect(losses).toEqual([]);
      expect(comparable(readDat(files[0], []).pack)).toEqual(comparable(pack));
      const some = { ...pack, levels: pack.levels.filter((_, index) => index % 8 === 0) };
      expect(open(writePack(some, "lvl", { lossy: true }).files).levels.map(({ title }) => title)).toEqual(
        some.levels.map(({ title }) => title.trim()),
      );
    },
  );

  it("takes settings and credits from CCLP1's side files", () => {
    const pack = open(
      ["CCLP1-Lynx.dac", "CCLP1.ccx", "CCLP1.dat"].map((name) => corpusFile(`chips/${name}`)),
    );
    expect(pack).toMatchObject({
      title: "Chip's Challenge Level Pack 1",
      rules: "lynx",
      lastLevel: 144,
      said: [],
    });
    expect(pack.levels[0]).toMatchObject({
      title: "Key Pyramid",
      author: "Tyler Sontag",
      time: 200,
      chips: 10,
    });
  });
});
