import { readdirSync, symlinkSync } from "node:fs";
import { expect, it } from "vitest";
import { Actor, Item } from "../../roms/cc2/layout.ts";
import { readC2m } from "../../tools/games/cc2/formats/c2m.ts";
import { writeReplay } from "../../tools/games/cc2/formats/replay.ts";
import { loadGame } from "../../tools/node/test-game.ts";
import { Key } from "../../vm/registers.ts";
import { corridorFile, walk } from "../cc2/sample-files.ts";
import { HAS_SYMLINKS, scratch } from "./cli.ts";

const c2m = (length, more) => corridorFile("", length, more).bytes;
const FLAG = { items: Uint8Array.of(0, Item.Flag100, Item.Chip, 0), time: 0 };
const SET = {
  "set/Set.c2g": 'game "Set"\nscript\n"Hello"\nmap "A\\ONE.c2m"\nmap "gone.c2m"\nmap "a/three.c2m"\n',
  "set/a/One.c2m": c2m(3, { replays: [walk(60)] }),
  "set/a/Three.c2m": c2m(4, FLAG),
  "mine/quick.c2m": c2m(3),
};
const numbers = ({ levels }) => levels.map(({ number }) => number);

it("each command knows a level by its number, from a script, a folder or a cartridge", async () => {
  const { call, json, path } = scratch(SET);
  expect(await call("convert set -o set.cart")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("level 2"),
  });
  for (const pack of ["set/Set.c2g", "set", "set.cart"]) {
    const info = await json(`info ${pack}`);
    expect(info).toMatchObject({
      title: "Set",
      rules: "cc2",
      levels: [
        { number: 1, time: 100 },
        { number: 3, chips: 1 },
      ],
    });
    expect((await json(`verify ${pack}`)).results).toMatchObject([
      { level: 1, outcome: "won", seconds: 99, bonus: 0, score: 500 + 990 },
      { level: 3, outcome: "won", seconds: 0, bonus: 100, score: 1500 + 100 },
    ]);
    expect((await json(`run ${pack} --level 3 --moves r --slide w`)).panel.title).toBe("Corridor 4");
    expect((await call(`run ${pack} --level 2 --moves r`)).stderr).toContain(
      "missing or refused, and was left out",
    );
  }
  expect(loadGame(path("set/Set.c2g"), { level: 3 }).playSolution().panel().outcome).toBe("won");
  await call("map set.cart -o maps");
  expect(readdirSync(path("maps"))).toEqual(["001.png", "003.png"]);
});

it.runIf(HAS_SYMLINKS)("a script reads nothing outside its folder", async () => {
  const { call, path, write } = scratch(SET);
  symlinkSync(path("mine"), path("set/link"));
  const maps = [
    "../mine/quick.c2m",
    path("mine/quick.c2m"),
    "link/quick.c2m",
    "a",
    "a/One.c2m/x",
    "a/One.c2m",
  ];
  write("set/Set.c2g", `game "Set"\n${maps.map((map) => `map "${map}"`).join("\n")}`);
  const { stdout, stderr } = await call("info set/Set.c2g --json");
  expect(numbers(JSON.parse(stdout))).toEqual([6]);
  expect(stderr.match(/outside|missing/g)).toEqual(["outside", "outside", "missing", "missing", "missing"]);
});

it("solutions are verified and converted with the level that has their map", async () => {
  const { call, json, read, write } = scratch(SET);
  write("mine/other.c2m", c2m(9));
  expect(await json("verify set mine")).toMatchObject({
    won: 1,
    unsolved: 1,
    skipped: 1,
    results: [{ seconds: 100 }],
  });
  await call("convert set mine/quick.c2m -o out --to c2m");
  expect(readC2m({ name: "", bytes: read("out/001-corridor-3.c2m") }, []).replays).toEqual([walk()]);
  expect((await call("convert set -o out")).stderr).toContain("1 solution would be lost");
});

it("the best time and the most points are both kept, and neither replaces the other", async () => {
  const detour = { actors: Uint8Array.of(0, Actor.Chip, 0), items: Uint8Array.of(Item.Flag1000, 0, 0) };
  const byTheFlag = writeReplay({ seed: 0, options: 0, runs: [Key.Left, 3, Key.Right, 60] });
  const { call, json } = scratch({
    "quick.c2m": c2m(3, detour),
    "rich.c2m": c2m(3, { ...detour, replays: [byTheFlag] }),
  });
  await call("convert quick.c2m -o quick.cart");
  await call("convert quick.cart rich.c2m -o both.cart");
  expect((await json("verify both.cart")).results.map(({ bonus }) => bonus)).toEqual([1000, 0]);
  expect((await call("convert rich.c2m -o quick.c2m")).stderr).toContain("1 solution would be lost");
});

it("a folder, a zip and one file are written again without a word, and read back", async () => {
  const { call, json } = scratch(SET);
  await call("convert set -o set.cart");
  for (const line of [
    "set.cart -o out",
    "set.cart -o out.zip",
    "--each set.cart -o each --to c2m",
    "mine/quick.c2m -o one.c2m",
  ])
    for (const _ of [1, 2]) expect(await call(`convert ${line}`)).toMatchObject({ status: 0, stderr: "" });
  for (const pack of ["out", "out.zip", "each/set"])
    expect(numbers(await json(`info ${pack}`))).toEqual([1, 3]);
  expect((await call("convert set.cart -o both.c2m")).stderr).toContain("holds one level, and there are 2");
  expect((await call("convert set.cart -o set.c2g")).stderr).toContain("name a folder");
});

it.each([
  [{ "own/own.c2g": 'game "Own"\nmusic "a.ogg" map "1.c2m"' }, "its script's music would be lost"],
  [{ "own/own.c2g": 'game "Own"\nmap "1.c2m" ; hard' }, "its script's comments would be lost"],
  [
    { "own/own.c2g": 'game "Own"\nmap "1.c2m"', "own/spare.c2m": c2m(9) },
    "what cannot be read in it would be lost",
  ],
  [
    { "own/own.c2g": 'game "Own"\nmap "1.c2m"', "own/harder.c2m": c2m(3, { time: 5, replays: [] }) },
    "what cannot be read in it would be lost",
  ],
])("someone's own set is not replaced with less: %#", async (files, message) => {
  const { call } = scratch({ "own/1.c2m": c2m(3), ...files });
  await call("convert own -o own.cart");
  expect(await call("convert own.cart -o own")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});
