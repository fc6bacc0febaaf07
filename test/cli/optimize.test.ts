import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { shareOut } from "../../tools/cli/thread-pool.ts";
import { CLI, HAS_SIGNALS, scratch } from "./cli.ts";

const ONE = "######\n# @$.#\n######\n";
const TWO = "######\n#@ $.#\n######\n";
const THREE = "#######\n#@  $.#\n#######\n";
const PACK = `${ONE}\n${TWO}\n${THREE}`;
const text = (place, name) => String(place.read(name));

/** Twelve boxes in an open room: quick to shorten, and far too many positions to prove. */
const ROOM = ["#".repeat(16), "#@", "# $$$$$$$$$$$$", "#", "# ............", "#", "#", "#".repeat(16)]
  .map((row) => `${row.padEnd(15).slice(0, 15)}#\n`)
  .join("");
const ROOM_MOVES = [...Array(12).keys()]
  .map((x) => `${"r".repeat(x + 1)}DDuu${"l".repeat(x + 1)}`)
  .join("")
  .slice(0, -14);

describe("optimize", () => {
  it("shortens a LURD file in place, keeping its comments and the other levels", async () => {
    const place = scratch({ "a.txt": PACK, "a.lurd": "; Mine\nlrR\n; Second\nrlrr\nrlrrR\n" });
    expect(await place.json("optimise a.txt a.lurd --goal pushes --level 2 -o a.lurd")).toEqual({
      results: [{ level: 2, moves: "rR", proven: true }],
    });
    expect(text(place, "a.lurd")).toBe("; Mine\nlrR\n; Second\nrR\nrlrrR\n");
  });

  it("adds to the pack's own records once, and lists the levels in order", async () => {
    const place = scratch({ "a.sok": `${ROOM}Solution\n${ROOM_MOVES}\n\n${TWO}Solution\nrlrR\n\n${THREE}` });
    const { stdout, stderr, status } = await place.call("optimize a.sok --seconds 0.3 --threads 2 -o a.sok");
    expect(stdout).toMatch(
      /^level 1: 190\/24 to \d\d\/24 \w+\nlevel 2: 4\/1 to 2\/1, proven rR\n2 of 2 shortened, 1 proven/,
    );
    expect([stderr, status]).toEqual(["warning: a.sok: left out 1 level with no winning solution\n", 0]);
    expect(await place.json("verify a.sok")).toMatchObject({ total: 4, won: 4 });
    const before = text(place, "a.sok");
    await place.call("optimize a.sok --level 2 -o a.sok");
    expect(text(place, "a.sok")).toBe(before);
  });

  it("takes solutions from a pack with the same boards", async () => {
    const place = scratch({ "a.txt": PACK, "b.sok": `${THREE}Solution\nrlrrR\n` });
    expect((await place.json("optimize a.txt b.sok")).results).toEqual([
      { level: 3, moves: "rrR", proven: true },
    ]);
  });

  it("fails for a solution that does not win, and shortens the rest", async () => {
    const place = scratch({ "a.txt": PACK, "a.lurd": "lrR\nr\n" });
    const { stderr, status } = await place.call("optimize a.txt a.lurd -o a.lurd");
    expect([status, text(place, "a.lurd")]).toEqual([1, "R\nr\n\n"]);
    expect(stderr).toMatch(/level 2: a solution does not win: it is unfinished after 1 move/);
  });

  it("fails, and writes nothing, if there is no solution", async () => {
    const { call, path } = scratch({ "a.txt": PACK });
    const { stderr, status } = await call("optimize a.txt -o b.sok");
    expect([status, existsSync(path("b.sok"))]).toEqual([1, false]);
    expect(stderr).toContain("no solution to shorten");
  });

  it.runIf(HAS_SIGNALS)("keeps its best so far when it is interrupted", async () => {
    const place = scratch({
      "a.txt": ROOM,
      "a.lurd": ROOM_MOVES,
      "signal.cjs": `const { Worker } = require("node:worker_threads"), { emit } = Worker.prototype;
      Worker.prototype.emit = function (name, news) {
        if (news?.moves && !globalThis.sent) globalThis.sent = process.kill(process.pid, "SIGINT");
        return emit.apply(this, arguments);
      };`,
    });
    const line = "optimize a.txt a.lurd --seconds 50 --json -o b.lurd".split(" ");
    const child = spawn(process.execPath, ["-r", "./signal.cjs", CLI, ...line], { cwd: place.folder });
    const [[printed], exit] = await Promise.all([once(child.stdout, "data"), once(child, "exit")]);
    const moves = text(place, "b.lurd").trim();
    expect([JSON.parse(printed), exit]).toEqual([
      { results: [{ level: 1, moves, proven: false }], interrupted: true },
      [null, "SIGINT"],
    ]);
    expect(moves.length).toBeLessThan(ROOM_MOVES.length);
    expect((await place.call("verify a.txt b.lurd")).status).toBe(0);
  });
});

describe("solve -o", () => {
  it("fills in a LURD file over several runs, with a line for a broken level too", async () => {
    const place = scratch({
      "a.txt": `${ONE}\n#####\n#@$.#\n#300#\n#####\n\n${THREE}`.replace("#300#", "3#300-#"),
    });
    await place.call("solve a.txt --level 3 -o a.lurd");
    expect(text(place, "a.lurd")).toBe("\n\nrrR\n");
    await place.call("solve a.txt --level 1 -o a.lurd");
    expect(text(place, "a.lurd")).toBe("R\n\nrrR\n");
  });

  it("keeps the levels, notes and solutions that a SOK file has", async () => {
    const other = "#####\n#.$@#\n#####\n";
    const place = scratch({
      "a.txt": PACK,
      "b.sok": `Mine\n\n${other}Solution\nL\n\n${TWO}A note\n\nSolution\nrlrR\n`,
    });
    expect((await place.call("solve a.txt --threads 3 -o b.sok")).status).toBe(0);
    const { results } = await place.json("verify b.sok");
    expect(results.map(({ level, time }) => `${level}:${time}`).join(" ")).toBe("1:1 2:4 2:2 3:1 4:3");
    expect(text(place, "b.sok")).toMatch(/Mine[^]*A note/);
  });

  it.each([
    ["b.lurd", "L\nL\n", 1, "do not win"],
    ["b.lurd", "R\nrR\nrrR\nL\n", 1, "would be lost"],
    ["b.sok", "Dear diary\n", 1, "would be lost"],
    ["b.cart", "", 2, ".sok or .lurd"],
  ])("refuses %s holding %j before it searches", async (name, content, code, cause) => {
    const place = scratch({ "a.txt": PACK, [name]: content });
    const { status, stdout, stderr } = await place.call(`solve a.txt -o ${name}`);
    expect([status, stdout, text(place, name)]).toEqual([code, "", content]);
    expect(stderr).toContain(cause);
  });
});

it("shares a memory limit among the threads", () => {
  expect(shareOut(9, { threads: 4, megabytes: 100 })).toEqual({ threads: 4, megabytes: 25 });
  expect(shareOut(2, { threads: 4, megabytes: 100 })).toEqual({ threads: 2, megabytes: 50 });
  expect(shareOut(9, { megabytes: 100 })).toEqual({ threads: 1, megabytes: 100 });
  expect(() => shareOut(9, { threads: 4, megabytes: 32 })).toThrow("--megabytes 64");
});
