/** The commands that take or write routes. */
import { readdirSync } from "node:fs";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { chipText } from "../harness.ts";
import { scratch } from "./cli.ts";

const route = (Moves: string, Rule = "MS"): string => JSON.stringify({ Moves, Seed: "3", Step: "ODD", Rule });
const HALL = chipText([".. FOPL .. TA"]);
const BLOBS = chipText(["FOPL GR .. .. .. GR .. TA", "## ## .. FOBB .. ## ## ##"]);
const NAME = "1_Test-MS.json";

describe("verify", () => {
  it("takes a route, a folder and a zip, and passes over the other ruleset", async () => {
    const routes = { [`r/${NAME}`]: route("RR"), "r/1_Test-LYNX.json": route("RR", "LYNX") };
    const zip = zipSync({ [NAME]: Buffer.from(route("RR")) });
    const { json, call } = scratch({ "a.lvl": HALL, ...routes, "r/notes.txt": "Mine", "r.zip": zip });
    expect(await json(`verify a.lvl r/${NAME}`)).toMatchObject({
      won: 1,
      results: [{ time: 4, recorded: 4 }],
    });
    expect(await json("verify a.lvl r.zip")).toMatchObject({ won: 1 });
    expect(await json("verify a.lvl r --rules lynx")).toMatchObject({ skipped: 1, results: [{ time: 8 }] });
    expect(await call("verify a.lvl r")).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("notes.txt: skipped"),
    });
  });

  it("fails on a route that stops short, or that cannot be read", async () => {
    const { call } = scratch({
      "a.lvl": HALL,
      "short.json": route("R"),
      "cut.json": route("RR").slice(0, 20),
    });
    expect(await call("verify a.lvl short.json")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("unfinished"),
    });
    expect((await call("verify a.lvl cut.json")).stderr).toMatch(
      /^error: cut.json:1:\d+: this route is not valid/,
    );
  });
});

describe("convert --to json", () => {
  const files = { "a.lvl": HALL, "slow.json": route("LRRR"), "quick.json": route("RR") };

  it("writes each level's best, and replaces only a route that wins and is slower", async () => {
    const { call, read, write, path } = scratch({ ...files, "lynx.json": route("RR", "LYNX") });
    const moves = (): string => JSON.parse(String(read(`out/${NAME}`))).Moves;
    await call("convert a.lvl slow.json lynx.json -o out --to json");
    expect([readdirSync(path("out")), moves()]).toEqual([["1_Test-LYNX.json", NAME], "l-r-r-r"]);
    await call("convert a.lvl slow.json quick.json -o out --to json");
    expect((await call("convert a.lvl slow.json -o out --to json")).stdout).toContain("as good or better");
    expect([readdirSync(path("out")).length, moves()]).toEqual([2, "r-r"]);

    write(`out/${NAME}`, route("L"));
    expect((await call("convert a.lvl quick.json -o out --to json")).stderr).toContain("would be lost");
    expect(moves()).toBe("L");
    await call("convert a.lvl quick.json -o out --to json --force");
    expect(moves()).toBe("r-r");
  });

  it("goes to a TWS and back", async () => {
    const { call, read } = scratch(files);
    await call("convert a.lvl quick.json -o a.tws");
    await call("convert --each a.lvl a.tws -o all --to json");
    expect(JSON.parse(String(read(`all/a/${NAME}`)))).toMatchObject({ Moves: "r-r", Seed: "3", Step: "ODD" });
  });
});

it("run plays steps or a file, whose rules it follows", async () => {
  const { json, call } = scratch({ "a.lvl": HALL, "r.json": route("RR", "LYNX"), "r.txt": "L\n3Q" });
  expect(await json("run a.lvl --route L3R")).toMatchObject({ outcome: "won" });
  expect(await json("run a.lvl --route r.json")).toMatchObject({ outcome: "won", frames: 24 });
  expect((await call("run a.lvl --route r.txt")).stderr).toMatch(/^error: r.txt:2:2: .*"Q" is no move/);
  expect((await call("run a.lvl --route gone.json")).stderr).toContain("no such file");
  expect((await call("run a.lvl --route R --moves r")).status).toBe(2);
});

it("seeds finds the same on any number of threads, and under each start", async () => {
  const { json, tilecart } = scratch({ "a.lvl": BLOBS, "r.json": route("_7R") });
  const line = "seeds a.lvl r.json --level 1 --from 10";
  const alone = await json(`${line} --count 600 --threads 1 --every-start`);
  expect(alone).toMatchObject({
    level: 1,
    tried: 600,
    starts: [{ step: "0" }, { step: "4", seeds: alone.seeds }],
  });
  expect(alone.starts[0].seeds).not.toEqual(alone.seeds);
  const shared = JSON.parse(tilecart(`${line} --count 150000 --threads 2 --json`).stdout);
  expect(Object.keys(shared)).toEqual(["level", "tried", "seeds"]);
  expect(shared.seeds.filter((seed: number) => seed < 610)).toEqual(alone.seeds);
  expect(shared.seeds).toEqual(shared.seeds.toSorted((one: number, other: number) => one - other));
});
