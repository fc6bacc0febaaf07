/** What a command says of a pack is true: its numbers, its counts and its solutions. */
import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { loadGame } from "../../tools/node/test-game.ts";
import { corpusFile, describeCorpus } from "../corpus.ts";
import { CLI, type Files, scratch } from "./cli.ts";
import { corridor, corridorsDat, corridorsTws, fixture, hall, solvedHall } from "./packs.ts";

const fixtures = (...names: string[]): Files =>
  Object.fromEntries(names.map((name) => [name, fixture(`formats/${name}`)]));
const DAT = corridorsDat([1, 2, 3]);
const SECOND_LEVEL = 8 + DAT[6] + (DAT[7] << 8);
const BROKEN_HALL = hall(2).replace("$", "$x");
const corridors = (second: string): Files => ({
  "a/1.lvl": corridor(1),
  "a/2.lvl": second,
  "a/3.lvl": corridor(3),
});

describe("a broken second level shifts no numbers", () => {
  it.each<[string, string, Files]>([
    ["Sokoban text", "Hall 3", { a: hall(1) + BROKEN_HALL + hall(3) }],
    ["a DAT", "Corridor 3", { a: DAT.with(SECOND_LEVEL + 8, 9) }],
    ["a folder of chip text", "Corridor 3", corridors(corridor(2).replace("TA", "??"))],
    ["a folder with an empty file", "Corridor 3", corridors("")],
    ["a folder of boards", "Hall 3", { "a/1.xsb": hall(1), "a/2.xsb": BROKEN_HALL, "a/3.xsb": hall(3) }],
  ])("in %s", async (_, title, files) => {
    const { call, json, path } = scratch(files);
    expect((await json("run a --level 3 --moves .")).panel.title).toBe(title);
    expect(await call("run a --level 2 --moves .")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("level 2 is broken"),
    });
    expect((await json("info a")).levels).toMatchObject([{ number: 1 }, { number: 3, title }]);
    await call("map a --cell 1 -o maps");
    expect(readdirSync(path("maps"))).toEqual(["001.png", "003.png"]);
    expect(loadGame(path("a"), { level: 3 }).press("rrrr").panel().outcome).toBe("won");
    expect(await call("convert a -o a.cart")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("2 levels"),
    });
    expect((await call("convert --each a -o out --to cart")).status).toBe(1);
  });

  it("in verify, solve, optimize and play", async () => {
    const { json, tilecart } = scratch({ "a.sok": hall(1) + BROKEN_HALL + solvedHall(3) });
    expect((await json("verify a.sok")).results).toMatchObject([{ level: 3, time: 4 }]);
    for (const command of ["solve", "optimize"])
      expect((await json(`${command} a.sok --level 3`)).results).toMatchObject([{ level: 3, moves: "rrrR" }]);
    expect(tilecart("play a.sok", "n\n").stdout).toContain("Level 3: Hall 3");
  });

  it("for a story or a score", async () => {
    const { call, json, read } = scratch({
      ...corridors(""),
      "a/a.tws": corridorsTws({ 3: 0 }),
      "a/a.ccx": '<levelset><level number="3" author="Ann"/></levelset>',
    });
    expect((await json("verify a")).results).toMatchObject([{ level: 3, score: 1500 + 1000 }]);
    await call("convert a -o a.ccx");
    expect(String(read("a.ccx"))).toContain('author="Ann"');
  });
});

it("convert exits with 0 for a level that cannot be played but is kept", async () => {
  const { call } = scratch({ "a.txt": hall(1) + hall(2).replace("@ ", "@@") });
  expect(await call("convert a.txt -o a.cart")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("2 levels"),
  });
});

describe("verify", () => {
  it("counts the levels with no solution and the records that it passed over", async () => {
    const { call, json } = scratch({
      "a.sok": `${solvedHall(1)}Saved game\nr\n\n${hall(2)}Reverse\n[rr]l\n\n${hall(3)}`,
      "a.lurd": "rR\n[r]l\n",
      "p.dat": DAT,
      "p.tws": corridorsTws({ 1: 0, 7: 0 }),
    });
    expect(await json("verify a.sok")).toMatchObject({ total: 1, won: 1, unsolved: 2, skipped: 2 });
    expect(await json("verify a.sok --level 2")).toMatchObject({ total: 0, unsolved: 1, skipped: 1 });
    expect(await json("verify p.dat p.tws")).toMatchObject({ total: 1, won: 1, unsolved: 2, skipped: 1 });
    expect(await json("verify a.sok a.lurd")).toMatchObject({ won: 1, unsolved: 2, skipped: 1 });
    expect(await call("verify a.sok")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("2 levels have no solution\n2 records passed over\n1 of 1 won\n"),
    });
  });

  it("counts a reverse record that gets to the start as its forward solution, with all six counts", async () => {
    const { json } = scratch({ "a.sok": "#######\n#@ $ .#\n#######\n\nSnapshot\n[rrr]LL\n" });
    expect((await json("verify a.sok")).results).toEqual([
      {
        level: 1,
        outcome: "won",
        time: 3,
        recorded: 3,
        pushes: 2,
        boxLines: 1,
        boxChanges: 1,
        pushingSessions: 1,
        playerLines: 1,
      },
    ]);
  });

  it.each(["Best Moves 3/1", "A note\nBest Pushes", "My best", "Best Moves:"])(
    "fails a record called %j that does not win",
    async (title) => {
      const { json } = scratch({ "a.sok": `${solvedHall(1)}${hall(2)}${title}\nrr\n` });
      expect(await json("verify a.sok")).toMatchObject({ total: 2, won: 1, skipped: 0 });
    },
  );

  it("holds one long record's replay at a time", () => {
    const records = Array.from({ length: 30 }, (_, index) => `Solution\n${100_000 + index}r\n\n`);
    const { node } = scratch({ "a.sok": hall(1) + records.join("") });
    const { stdout } = node(["--max-old-space-size=64", CLI, "verify", "a.sok", "--json"]);
    expect(JSON.parse(stdout)).toMatchObject({ total: 30, won: 0 });
  });

  it("takes --rules against a TWS of the other rules for a wrong call", async () => {
    const { call } = scratch({ "p.dat": DAT, "p.tws": corridorsTws({ 1: 0 }) });
    expect(await call("verify p.dat p.tws --rules lynx")).toMatchObject({ status: 2, stdout: "" });
    expect((await call("verify p.dat p.tws --rules ms")).status).toBe(0);
  });
});

describe("a LURD file with blank lines", () => {
  it("gives each solution to the level that its comment numbers, and is added to in that form", async () => {
    const { call, json, read } = scratch(fixtures("gaps.xsb", "gaps.lurd"));
    expect(await json("verify gaps.xsb gaps.lurd")).toMatchObject({
      won: 2,
      unsolved: 1,
      results: [{ level: 1 }, { level: 2 }],
    });
    await call("solve gaps.xsb -o gaps.lurd");
    expect(String(read("gaps.lurd"))).toBe("; 1\nR\n\n; 2\nrR\n; 3\nrrR\n");
  });

  it("and no numbers has the blank line named if a solution fails", async () => {
    const { call } = scratch({ ...fixtures("gaps.xsb"), "a.lurd": "; One\nR\n\n; Two\nrR\n" });
    expect((await call("verify gaps.xsb a.lurd")).stderr).toMatch(
      /^warning: a.lurd:3: this blank line skips a level/,
    );
  });
});

describe("convert replays the solutions that it is given", () => {
  it.each(["a.tws b.tws", "b.tws a.tws"])("and keeps each level's best of %s", async (files) => {
    const { call, json } = scratch({
      "p.dat": DAT,
      "a.tws": corridorsTws({ 1: 0, 2: 3, 3: -1 }),
      "b.tws": corridorsTws({ 1: -1, 2: 0 }),
    });
    expect((await call(`convert p.dat ${files} -o p.cart`)).stderr).toBe(
      "warning: p.cart: passed over 2 solutions that did not win: levels 1 and 3\n" +
        "warning: p.cart: passed over 1 solution that another equals or betters: level 2\n",
    );
    expect(await json("verify p.cart")).toMatchObject({
      total: 2,
      won: 2,
      results: [{ time: 0 }, { time: 4 }],
    });
    await call("convert p.cart b.tws -o p.cart");
    expect(await json("verify p.cart")).toMatchObject({ total: 2, won: 2 });
  });

  it("and keeps the pack's own records as they are", async () => {
    const { call, json } = scratch({ "a.sok": solvedHall(1, "l") + hall(2), "a.lurd": "rR\nu\n" });
    await call("convert a.sok a.lurd -o b.sok");
    expect((await json("verify b.sok")).results).toMatchObject([
      { outcome: "illegal" },
      { level: 1, outcome: "won" },
    ]);
  });

  it("and reports one for a level that the first pack lacks", async () => {
    const { call, read } = scratch(fixtures("shared-level-a.sok", "shared-level-b.sok"));
    expect((await call("convert shared-level-a.sok shared-level-b.sok -o a.lurd")).stderr).toContain(
      "shared-level-b.sok: the solutions of its level 2 are left out",
    );
    expect(String(read("a.lurd"))).toBe("R\nL\n");
  });
});

it("run tells of a level's mark", async () => {
  const { call } = scratch(fixtures("three.dat", "marks.ccx"));
  expect((await call("run . --level 3 --rules lynx --moves .")).stderr).toContain(
    "not working under the Lynx rules",
  );
  expect((await call("run . --level 3 --moves .")).stderr).toBe("");
});

describeCorpus("another pack's LURD file", () => {
  it("gives no solution", async () => {
    const { call, json } = scratch({
      "a.txt": corpusFile("sokoban/microban.txt").bytes,
      "b.lurd": corpusFile("sokoban/microban-2.lurd").bytes,
    });
    expect((await call("convert a.txt b.lurd -o a.sok")).stderr).toContain("135 solutions that did not win");
    expect(await json("verify a.sok")).toMatchObject({ total: 0, unsolved: 155, skipped: 0 });
  });
});
