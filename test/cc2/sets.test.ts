/** Scripts, and how `.c2m` files become packs and solutions. */
import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { levelNumbers } from "../../tools/game/sources.ts";
import { describeProblem, InputError } from "../../tools/io/problem.ts";
import { linkPack } from "../../tools/packs/link-built-in.ts";
import { openPack } from "../../tools/packs/open.ts";
import { splitPacks } from "../../tools/packs/split.ts";
import { writePack } from "../../tools/packs/write.ts";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { textFile } from "../harness.ts";
import { corridorFile, rawC2m, walk } from "./sample-files.ts";

const script = (text, name = "set/set.c2g") => textFile(text, name);
const LEVELS = [3, 4, 5].map((length) => corridorFile(`set/${length}.c2m`, length));
const SPLIT_SCREEN = { OPTN: [0, 0, 2], "MAP ": [1, 1, 1] };
const said = (problems) => problems.map((problem) => `${problem.severity} ${describeProblem(problem)}`);

/** `levels` has each level's number and width. */
function open(files, options) {
  const opened = openPack(files, options);
  const { levels } = opened.pack;
  expect(levels.map(({ number }) => number)).toEqual(levelNumbers(opened));
  return {
    ...opened,
    levels: levels.map(({ number, width }) => `${number}:${width}`),
    said: said(opened.problems),
  };
}

const storyOf = ({ levels }) =>
  levels.map(({ story = [] }) =>
    story.map(
      ({ isEpilogue, paragraphs }) =>
        (isEpilogue ? "after " : "") + paragraphs.map(([{ text }]) => text).join("¶"),
    ),
  );

describe("a script", () => {
  it("lists levels by paths with either slash, in any capitals, also in a zip", () => {
    const text =
      'GAME"Mine"\r\n0 hispeed =\r\n#top music "+A" Map "B\\One.C2M" map "x" ; 1\r\nchdir "b/c"\r\nmap "../../two.c2m';
    const members = { "a.c2g": script(text).bytes, "b/one.c2m": LEVELS[2].bytes, "Two.c2m": LEVELS[0].bytes };
    const opened = open([{ name: "a.zip", bytes: zipSync(members) }]);
    expect([opened.pack.title, opened.levels, opened.said]).toEqual(["Mine", ["1:5", "2:3"], []]);
  });

  it("leaves their numbers to levels that are missing or refused, also in a cartridge", () => {
    const text =
      'game "G"\nmap "1.c2m"\nmap "3.c2m"\nmap "split.c2m"\nmap "../set/4.c2m"\nlevel 5 + level =\nmap "5.c2m"';
    const opened = open([script(text), ...LEVELS, rawC2m(SPLIT_SCREEN, "set/split.c2m")]);
    expect(opened.levels).toEqual(["2:3", "10:5"]);
    expect(opened.said).toEqual([
      'error set/set.c2g:2: level 1: "1.c2m" is missing',
      "error set/split.c2m: byte 20: level 3: a split screen for two people is not supported",
      `error set/set.c2g:5: level 4: "../set/4.c2m" lies outside the script's folder`,
      "warning set/4.c2m: skipped: the script does not name it",
    ]);
    const again = open([{ name: "a.cart", bytes: encodeCartridge(linkPack(opened.pack)) }]);
    expect([again.levels, again.said]).toEqual([opened.levels, []]);
  });

  const STORY = [
    'game "G"\n7 reg1 =',
    'script\n""\n"One, 100%"\n"two"\n\n"%d and %ld" reg1 level 2 *\n;\n"not in a page"',
    'map "gone.c2m"\nscript\n"Three"\nmap "3.c2m"\nmap "4.c2m"',
    'script\n"%ld points, %d left" score tleft',
  ].join("\n");

  it("has pages, which go to the next level that is there", () => {
    const opened = open([script(STORY), ...LEVELS.slice(0, 2)]);
    expect(storyOf(opened.pack)).toEqual([
      ["One, 100%\ntwo¶7 and 2", "Three"],
      ["after {total score} points, ? left"],
    ]);
    expect(opened.said[0]).toBe(
      'warning set/set.c2g:17: this page shows a value that depends on play, and has "?" for it',
    );
  });

  it("is written with its numbers and pages", () => {
    const { pack } = open([script(STORY), ...LEVELS.slice(0, 2)]);
    const { files, warnings } = writePack(pack, "c2m");
    expect(files.map(({ name }) => name)).toEqual(["002-corridor-3.c2m", "003-corridor-4.c2m", "g.c2g"]);
    const again = open(files);
    expect([again.pack, again.said, warnings]).toEqual([pack, [], []]);
  });

  it("carries on in one that it chains to", () => {
    const first = script('game "G"\nmap "3.c2m"\nchain "A\\more.c2g"\nmap "4.c2m"');
    const files = [script('map "x.c2m"', "set/a/more.c2g"), corridorFile("set/a/x.c2m", 9), first, LEVELS[0]];
    expect(open(files)).toMatchObject({ levels: ["1:3", "2:9"], said: [] });
  });

  it.each([
    ["exit 2 == do goto #secret", "3:11: a script that branches (do) is not supported"],
    ["goto #top", "3:1: a script that branches (goto) is not supported"],
    ["1 line =", "3:8: a script that branches (line) is not supported"],
    ["flags ktools | flags =", "3:22: a script that carries keys and tools between levels (ktools)"],
    ["33 flags =", "3:10: a script that carries the time between levels (ktime)"],
    ["no_bonus flags =", "3:16: a script that turns bonus flags off (no_bonus)"],
    ["exit enter =", "3:12: a script that sets enter by chance, or by how a level was played,"],
    ["rand 5 % level =", "3:16: a script that sets level by chance"],
    ["2 speed =", "3:9: a script that speeds the game up (speed)"],
    ["1 level =", "4:1: a script that puts level 1 after level 1"],
    ["70000 level =", "4:1: this level's number is 70000, and must be from 1 to 65535"],
    ["map 4.c2m", "3:1: map needs a path in quotes"],
    ['chain "set.c2g"', "3: a script that goes round in a circle (chain)"],
    ['chain "gone.c2g"', '3: the script "gone.c2g" is missing'],
    [";".repeat(1 << 20), " a script may have at most 1 MiB"],
  ])("is refused by name and place, with its levels: %#", (line, message) => {
    const files = [script(`game "G"\nmap "3.c2m"\n${line}\nmap "4.c2m"`), ...LEVELS];
    expect(() => openPack(files)).toThrow(`set/set.c2g:${message}`);
    expect(splitPacks(files)).toMatchObject({ packs: [], problems: [{ severity: "error" }] });
  });

  it("says that it needs its levels", () => {
    expect(() => openPack([script('game "G"\nmap "3.c2m"')])).toThrow(
      "it needs the folder or zip that has them",
    );
  });

  it("is read or refused, whatever is put into it", () => {
    const words = [
      '"',
      "\n",
      "=",
      "level",
      "map",
      "script",
      "chdir",
      "chain",
      '".."',
      "%d",
      "/",
      "0",
      "flags",
      "\0",
      ";",
    ];
    const edits = fc.array(fc.tuple(fc.nat(STORY.length), fc.constantFrom(...words), fc.nat(6)), {
      minLength: 1,
    });
    const counts = { read: 0, refused: 0 };
    for (const some of fc.sample(edits, { seed: 3, numRuns: 400 })) {
      const text = some.reduce(
        (whole, [at, word, cut]) => whole.slice(0, at) + word + whole.slice(at + cut),
        STORY,
      );
      try {
        const opened = open([script(text), ...LEVELS]);
        expect(open(writePack(opened.pack, "c2m").files).levels).toEqual(opened.levels);
        counts.read++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        expect(error.message).toMatch(/^set\/set\.c2g:/);
        counts.refused++;
      }
    }
    expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(20);
  });
});

describe("levels without a script", () => {
  it("are a pack in natural name order, in which a refused one keeps its number", () => {
    const opened = open([
      corridorFile("p/b/10.c2m", 6),
      corridorFile("p/b/9.c2m", 5),
      corridorFile("p/copying.c2m", 7),
      textFile("", "p/a/2.c2m"),
      corridorFile("p/a/1.c2m", 3),
    ]);
    expect([opened.pack.title, opened.levels]).toEqual(["p", ["1:3", "3:5", "4:6", "5:7"]]);
    expect(opened.said).toEqual([
      "error p/a/2.c2m: byte 0: level 2: this is not a C2M file, which starts with CC2M",
    ]);
  });

  it("may repeat a level", () => {
    expect(open([corridorFile("1.c2m", 3), corridorFile("2.c2m", 3)]).levels).toEqual(["1:3", "2:3"]);
  });
});

describe("a level with another replay", () => {
  const mine = corridorFile("mine/x.c2m", 4, { replays: [walk(30)] });
  const set = [script('game "G"\nmap "3.c2m"\nmap "4.c2m"\nmap "5.c2m"'), ...LEVELS];
  const counts = ({ pack }) => pack.levels.map(({ replays }) => replays.length);

  it.each([
    ["a set", () => set],
    ["loose levels", () => LEVELS],
    ["a cartridge", () => [{ name: "a.cart", bytes: encodeCartridge(linkPack(openPack(set).pack)) }]],
  ])("is a solution beside %s", (_, pack) => {
    expect(open([...pack(), mine]).pack.levels[1].replays).toEqual([walk(30)]);
    expect(counts(open([...pack(), mine], { keepsEverySolution: true }))).toEqual([1, 2, 1]);
    expect(splitPacks([mine, ...pack()], { keepsEverySolution: true }).packs.map(counts)).toEqual([
      [1, 2, 1],
    ]);
  });

  it("stays in its own pack among many, if that has other levels too", () => {
    const { packs } = splitPacks([...set, mine, corridorFile("mine/y.c2m", 9)]);
    expect(packs.map((one) => [one.source, counts(one)])).toEqual([
      ["set/set.c2g", [1, 1, 1]],
      ["mine", [1, 1]],
    ]);
  });
});

describe("another version of a level", () => {
  const set = [script('game "G"\nmap "3.c2m"\nmap "4.c2m"\nmap "5.c2m"'), ...LEVELS];
  const revised = (name, more) => corridorFile(name, 4, { time: 9, replays: [walk(30)], ...more });

  it.each([{}, { replays: [] }, { time: 100, hint: "New" }])(
    "is never dropped without a word: %#",
    (more) => {
      expect(open([...set, revised("set/hard.c2m", more)]).said).toEqual([
        "warning set/hard.c2m: skipped: the script does not name it",
      ]);
      expect(open([...LEVELS, revised("set/6.c2m", more)]).levels).toEqual(["1:3", "2:4", "3:5", "4:4"]);
      expect(splitPacks([...set, revised("other/hard.c2m", more)]).packs).toHaveLength(2);
    },
  );

  it("gives its replay to the one pack that it comes with", () => {
    const { pack, said } = open([...set, revised("old.c2m")]);
    expect([pack.levels[1].replays, said]).toEqual([
      [walk(30)],
      [expect.stringContaining("only its replay is taken")],
    ]);
  });

  it("is skipped if it is named as a backup, and so is a script", () => {
    const opened = open([...set, script('game "G"\nmap "3.c2m"', "set/set.c2g.bak"), revised("set/4.c2m~")]);
    expect([opened.pack.title, opened.levels.length, opened.said]).toEqual([
      "G",
      3,
      [
        "warning set/set.c2g.bak: skipped: it is a backup of set.c2g",
        "warning set/4.c2m~: skipped: it is a backup of 4.c2m",
      ],
    ]);
  });
});
