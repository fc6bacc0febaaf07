/** The one rule for what an output may replace. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, lstatSync, mkdirSync, readdirSync, symlinkSync, utimesSync } from "node:fs";
import { encode } from "fast-png";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { readDat, writeDat } from "../../tools/games/chips/formats/dat.ts";
import { readTws } from "../../tools/games/chips/formats/tws.ts";
import { whileLocked } from "../../tools/cli/saving/lock.ts";
import { encodePng } from "../../tools/media/image/png.ts";
import { openSections } from "../../vm/cartridge/container.ts";
import { packSections } from "../../vm/cartridge/encode.ts";
import { decodeCartridge, writeSections } from "../../vm/cartridge/sections.ts";
import { CLI, type Files, HAS_SYMLINKS, ROOT, scratch } from "./cli.ts";
import { corridor, corridorsDat, corridorsTws, fixture, hall, hallMoves, solvedHall } from "./packs.ts";

const DAT = corridorsDat([1, 2, 3]);
const tiles = (grey: number): Uint8Array =>
  encode({ width: 7, height: 16, channels: 3, data: new Uint8Array(7 * 16 * 3).fill(grey) });
const ccx = (inside: string, attributes = ""): string => `<levelset${attributes}>${inside}</levelset>`;
const story = (text: string): string => `<level number="2"><prologue><page>${text}</page></prologue></level>`;
const FILES: Files = {
  "pack.txt": hall(1) + hall(2) + hall(3),
  "solved.sok": solvedHall(1) + solvedHall(2) + hall(3),
  "slow.sok": solvedHall(1, "rlrR") + solvedHall(2) + hall(3),
  "saved.sok": `${hall(1)}${hall(2)}${hall(3)}Saved game\nr\n`,
  "signed.sok": `Author: Ann\n\n${hall(1)}${hall(2)}${hall(3)}`,
  "other.sok": hall(4) + hall(5) + hall(6),
  "notes.txt": "Buy milk.\n",
  "page.html": "<p>Mine</p>",
  "p.dat": DAT,
  "q.dat": corridorsDat([4, 5, 6], "OTH"),
  "all.tws": corridorsTws({ 1: 1, 2: 1, 3: 1 }),
  "one.tws": corridorsTws({ 2: 0 }),
  "story.ccx": ccx(story("Once")),
  "p.dac": "file=p.dat\nruleset=ms\nlastlevel=2\n",
  "tiles.png": tiles(77),
};
const OK = { status: 0, stderr: "" };

describe("an output is refused, and with --force replaced, if that would lose", () => {
  it.each<[loss: string, line: string, earlier?: string, files?: Files]>([
    ["2 solutions", "convert pack.txt -o solved.sok"],
    ["1 solution", "convert slow.sok -o solved.sok"],
    ["1 solution", "convert pack.txt -o saved.sok"],
    ["2 solutions", "convert pack.txt -o out.cart", "convert solved.sok -o out.cart"],
    ["2 solutions", "convert pack.txt -o out.html", "convert solved.sok -o out.html"],
    ["2 solutions", "convert p.dat one.tws -o out.cart", "convert p.dat all.tws -o out.cart"],
    [
      "1 solution",
      "convert b.sok -o out.sok",
      "convert a.sok -o out.sok",
      {
        "a.sok": solvedHall(1) + solvedHall(2) + solvedHall(3),
        "b.sok": solvedHall(1) + solvedHall(2) + solvedHall(4),
      },
    ],
    ["its credits", "convert pack.txt -o signed.sok"],
    ["1 solution", "convert solved.sok -o slow.sok"],
    ['its text "Ann"', "convert a.sok -o signed.sok", "", { "a.sok": `Author: Bob\n\n${FILES["pack.txt"]}` }],
    [
      'its text "Towers"',
      "convert pack.txt -o a.sok",
      "",
      { "a.sok": `Title: Towers\n\n${FILES["pack.txt"]}` },
    ],
    [
      'its text "Solver: Ann"',
      "convert solved.sok -o a.sok",
      "",
      { "a.sok": solvedHall(1) + solvedHall(2, "rrR\nSolver: Ann") + hall(3) },
    ],
    [
      'its text "Склад"',
      "convert a.sok --encoding koi8-r -o a.sok",
      "convert a.sok --encoding koi8-r -o a.sok",
      { "a.sok": fixture("faults/koi8.sok") },
    ],
    ["the prologue of level 2", "convert p.dat a.ccx -o story.ccx", "", { "a.ccx": ccx(story("Twice")) }],
    [
      "the other pack",
      "convert b.txt -o a.sok",
      "",
      { "a.sok": (hall(1) + hall(2)).slice(0, -1), "b.txt": hall(1) },
    ],
    ["its story", "convert p.dat -o out.cart", "convert p.dat story.ccx -o out.cart"],
    [
      "its marks",
      "convert p.dat -o out.cart",
      "convert p.dat m.ccx -o out.cart",
      { "m.ccx": ccx("", ' ms="no"') },
    ],
    ["its last level", "convert p.dat -o out.cart", "convert p.dac -o out.cart"],
    ["its lynx rules", "convert p.dat -o out.cart", "convert p.dat --rules lynx -o out.cart"],
    ["its own art", "convert p.dat -o out.html", "convert p.dat --tiles tiles.png -o out.html"],
    [
      "its own art",
      "convert out.cart --rules lynx -o out.cart",
      "convert p.dat --tiles tiles.png -o out.cart",
    ],
    ["the prologue of level 2", "convert p.dat -o story.ccx"],
    ["its title", "convert p.dat -o a.ccx", "", { "a.ccx": ccx("", ' description="Towers"') }],
    ["its <style> elements", "convert p.dat a.ccx -o a.ccx", "", { "a.ccx": ccx("<style>p {}</style>") }],
    ["its last level", "convert p.dat -o p.dac"],
    ['its line "# Mine"', "convert a.dac -o a.dac", "", { "a.dac": "file=p.dat\n# Mine\n" }],
    ['its settings for "p.dat"', "convert q.dat -o p.dac"],
    ["the other pack", "convert pack.txt -o other.sok"],
    ["the other pack", "convert p.dat -o q.dat"],
    ["the other pack", "convert p.dat -o out.cart", "convert pack.txt -o out.cart"],
    ["the other pack", "convert a.txt -o pack.txt", "", { "a.txt": hall(1) + hall(2) }],
    ["which is no pack", "convert pack.txt -o notes.txt"],
    ["which is no pack", "convert pack.txt -o page.html"],
    ["which is no pack", "compile game -o page.html"],
    ["cannot be read as a .ccx", "convert p.dat -o a.ccx", "", { "a.ccx": "Mine" }],
    [
      "what cannot be read",
      "convert p.dat one.tws -o a.tws",
      "",
      { "a.tws": corridorsTws({ 1: 0 }).subarray(0, -1) },
    ],
    [
      "its solutions for the lynx rules",
      "convert p.dat one.tws -o a.tws",
      "",
      { "a.tws": corridorsTws({ 1: 0 }, "lynx") },
    ],
    [
      "for another pack",
      "convert p.dat one.tws -o a.tws",
      "",
      { "a.tws": corridorsTws({ 1: 0 }, "ms", "OTH") },
    ],
    ["its moves for level 1", "convert solved.sok -o a.lurd", "", { "a.lurd": "[r]R\n" }],
    ["the levels that it holds", "convert solved.sok -o a.lurd", "", { "a.lurd": hall(1, "") }],
    ["what cannot be read", "solve pack.txt --level 1 -o a.sok", "", { "a.sok": "Mine" }],
    [
      "the bytes after its last level",
      "convert a.dat -o a.dat",
      "",
      { "a.dat": Buffer.concat([DAT, Buffer.from("!")]) },
    ],
    [
      "its comments",
      "convert a.slc -o a.slc",
      "",
      {
        "a.slc":
          "<SokobanLevels><!-- Mine --><LevelCollection><Level><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>",
      },
    ],
    ["did not draw", "run pack.txt --moves r --png tiles.png"],
    ["did not draw", "run pack.txt --moves r --gif solved.sok"],
    [
      "did not draw",
      "run pack.txt --moves r --png a.png",
      "",
      { "a.png": encodePng(new Uint8Array(7 * 16), Uint8Array.of(1, 2, 3), 7) },
    ],
    ["did not draw", "map pack.txt --level 1 -o tiles.png"],
  ])("%s: %s", async (loss, line, earlier, files) => {
    const { call, read, path } = scratch({ ...FILES, ...files });
    if (line.startsWith("compile")) cpSync(`${ROOT}/docs/own-game`, path("game"), { recursive: true });
    if (earlier) expect((await call(earlier)).status).toBe(0);
    const output = line.split(" ").at(-1)!;
    const before = read(output);
    const { status, stderr } = await call(line);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/would be lost.*--force\n$/)]);
    expect(stderr).toContain(loss);
    expect(read(output).equals(before)).toBe(true);
    expect((await call(`${line} --force`)).status).toBe(0);
    expect(read(output).equals(before)).toBe(false);
  });

  it("a section that a later release has added", async () => {
    const sections = writeSections(decodeCartridge(fixture("cartridge-v1-sokoban.cart")));
    const { call } = scratch({ "a.cart": packSections(sections.set("NEXT", Uint8Array.of(1))) });
    expect((await call("convert a.cart -o a.cart")).stderr).toContain("its NEXT section would be lost");
  });

  it("the solutions in a file that only --each names", async () => {
    const { call, read } = scratch({
      "in/a.txt": hall(1),
      "in/b.txt": hall(2) + hall(3),
      "out/a.sok": solvedHall(1),
    });
    expect(await call("convert --each in -o out --to sok")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("b.sok: 2 levels"),
      stderr: expect.stringContaining("a.sok: not written: 1 solution"),
    });
    expect(String(read("out/a.sok"))).toBe(solvedHall(1));
  });
});

describe("converting again after an edit needs no --force", () => {
  const start = solvedHall(1, "rlrR") + solvedHall(2) + hall(3);

  it.each(["cart", "html", "sok", "xsb"])("to a .%s", async (extension) => {
    const { call, write, json } = scratch();
    const moved = solvedHall(5).replace("Hall 5", "Hall 2");
    for (const text of [
      start,
      solvedHall(1) + solvedHall(2) + hall(3),
      solvedHall(1) + moved + hall(4),
      hall(4) + solvedHall(1) + moved + hall(6),
      `Title: New name\n\n${hall(4)}${solvedHall(1)}${moved}${hall(6)}`,
      `Title: New name\n\n${solvedHall(1)}${moved}`,
    ]) {
      write("a.txt", text);
      expect(await call(`convert a.txt -o out.${extension}`), text).toMatchObject(OK);
    }
    if (extension !== "html")
      expect(await json(`verify out.${extension}`)).toMatchObject({ total: 2, won: 2 });
  });

  it("that a solution in a side file no longer wins", async () => {
    const { call, write, json } = scratch({ ...FILES, "a.lurd": "rR\nrrR\nrrrR\n" });
    const lines = ["convert p.dat all.tws -o p.cart", "convert pack.txt a.lurd -o a.sok"];
    for (const line of lines) await call(line);
    write("p.dat", corridorsDat([1, 2]));
    write("pack.txt", hall(1) + hall(2) + hall(4));
    for (const line of lines) expect((await call(line)).status, line).toBe(0);
    expect(await json("verify a.sok")).toMatchObject({ total: 2, won: 2, unsolved: 1 });
  });

  it("of a pack's only level", async () => {
    const { call, write } = scratch();
    for (const steps of [1, 2]) {
      write("a.txt", hall(steps));
      write("a.lvl", corridor(1).replace("FOPL,TA", steps === 1 ? "FOPL,TA" : "TA,FOPL"));
      for (const line of ["a.txt -o b.cart", "a.txt -o b.slc", "a.lvl -o b.dat", "a.lvl -o b.lvl"])
        expect(await call(`convert ${line}`), line).toMatchObject(OK);
    }
  });

  it("to a folder, whose other files stay", async () => {
    const { call, write, path } = scratch({ "p.dat": DAT });
    await call("convert p.dat -o levels");
    await call("map p.dat -o maps");
    write("levels/mine.tws", FILES["all.tws"]);
    write("p.dat", corridorsDat([2, 3]));
    expect([await call("convert p.dat -o levels"), await call("map p.dat -o maps")]).toMatchObject([OK, OK]);
    expect(await call("map p.dat --level 1 --cell 2 -o maps")).toMatchObject(OK);
    expect(readdirSync(path("levels"))).toEqual(["01-corridor-2.lvl", "02-corridor-3.lvl", "mine.tws"]);
    expect(readdirSync(path("maps"))).toEqual(["001.png", "002.png"]);
    write("p.dat", FILES["q.dat"]);
    expect((await call("convert p.dat -o levels")).stderr).toContain("the other pack");
  });

  it("of a story, settings or a tileset", async () => {
    const { call, write } = scratch({ "p.dat": DAT });
    for (const round of [1, 2]) {
      write("a.ccx", ccx(story(`Draft ${round}`), ` author="Author ${round}"`));
      write("a.dac", `file=p.dat\nruleset=${round === 1 ? "lynx\nlastlevel=2" : "ms"}\n`);
      write("tiles.png", tiles(round));
      for (const output of ["b.ccx", "b.dac", "b.cart --tiles tiles.png"])
        expect(await call(`convert a.dac a.ccx -o ${output}`), output).toMatchObject(OK);
    }
  });

  it("of a game's folder", async () => {
    const { call, write, read, path } = scratch();
    cpSync(`${ROOT}/docs/own-game`, path("game"), { recursive: true });
    expect([await call("compile game"), await call("convert game -o a.txt")]).toMatchObject([
      OK,
      { status: 0 },
    ]);
    write("game/levels.txt", String(read("game/levels.txt")).split("\n\n")[0]);
    expect(await call("compile game")).toMatchObject({ ...OK, stdout: expect.stringContaining("1 level") });
  });

  it.each(["cart", "sok"])("with --each, to a .%s beside each pack", async (extension) => {
    const { call, write, path } = scratch();
    for (const text of [hall(1) + hall(2), hall(1) + hall(3)]) {
      write("d/a.txt", text);
      expect(await call(`convert --each d -o d --to ${extension}`)).toMatchObject(OK);
    }
    expect(readdirSync(path("d"))).toEqual([`a.${extension}`, "a.txt"]);
  });

  it("with --each, where outputs are numbered or named after a zip's members", async () => {
    const zip = zipSync({ "inner.txt": Buffer.from(hall(5) + hall(6)) });
    const { call, path } = scratch({
      "d/a.txt": FILES["pack.txt"],
      "d/a.xsb": FILES["other.sok"],
      "d/own.sok": FILES["solved.sok"],
      "d/packs.zip": zip,
    });
    for (const _ of [1, 2]) expect(await call("convert --each d -o d --to cart")).toMatchObject(OK);
    const carts = readdirSync(path("d")).filter((name) => name.endsWith(".cart"));
    expect(carts).toEqual(["a-2.cart", "a.cart", "inner.cart", "own.cart"]);
  });

  it("over a cartridge that an earlier release wrote", async () => {
    const { call } = scratch({ "a.cart": fixture("cartridge-v1-lynx.cart") });
    await call("convert a.cart --rules lynx -o b.cart");
    expect(await call("convert b.cart -o a.cart")).toMatchObject(OK);
  });

  it("of a picture", async () => {
    const { call } = scratch(FILES);
    for (const pack of ["pack.txt", "p.dat"]) {
      expect(await call(`run ${pack} --moves r --png a.png --gif a.gif`)).toMatchObject(OK);
      expect(await call(`map ${pack} --level 1 -o a.png`)).toMatchObject(OK);
    }
  });
});

describe("a file of solutions is merged into", () => {
  it.each(["", " --force"])("a TWS, which keeps its header and each level's best%s", async (flag) => {
    const { call, json, read } = scratch({
      ...FILES,
      "all.tws": corridorsTws({ 1: 0, 2: 1, 3: 1 }).with(5, 3),
      "b.tws": corridorsTws({ 1: 5, 2: 0 }),
    });
    expect((await call(`convert p.dat b.tws -o all.tws${flag}`)).stdout).toContain("solutions for 3 levels");
    expect(await json("verify p.dat all.tws")).toMatchObject({
      won: 3,
      results: [{ time: 0 }, { time: 4 }, { time: 12 }],
    });
    expect([read("all.tws")[5], readTws({ name: "", bytes: read("all.tws") }, []).records.length]).toEqual([
      3, 3,
    ]);
  });

  it("a TWS whose record loses, which stays before the winner", async () => {
    const { call, json, read } = scratch({ ...FILES, "a.tws": corridorsTws({ 1: 0, 2: -1 }) });
    for (const _ of [1, 2]) expect(await call("convert p.dat one.tws -o a.tws")).toMatchObject(OK);
    expect(await json("verify p.dat a.tws")).toMatchObject({ total: 2, won: 2, skipped: 1 });
    const { records } = readTws({ name: "", bytes: read("a.tws") }, []);
    expect(records.map(({ number }) => number)).toEqual([1, 2, 2]);
  });

  it("another pack's .sok only with --force, and then it keeps its own", async () => {
    const { call, json, read } = scratch({ ...FILES, "a.sok": solvedHall(4) });
    expect(await call("solve pack.txt --level 1 -o a.sok")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("it holds another pack"),
    });
    expect(String(read("a.sok"))).toBe(solvedHall(4));
    expect(await call("solve pack.txt --level 1 -o a.sok --force")).toMatchObject(OK);
    expect(await json("verify a.sok")).toMatchObject({ won: 2, unsolved: 2 });
  });

  it("a LURD file, which keeps its comments", async () => {
    const { call, read } = scratch({ ...FILES, "a.lurd": "; Mine\nrR\nrlrrR\nrrrR\n" });
    expect(await call("convert slow.sok -o a.lurd")).toMatchObject(OK);
    expect(String(read("a.lurd"))).toBe("; Mine\nrR\nrrR\nrrrR\n");
  });
});

describe("rewriting in place keeps", () => {
  const commented = `:: Header\n:: #####\n\nMy pack\n\n${hall(1)}:: Hard\nSolution\nrlrR\n\n${hall(2)}:: End\n`;

  it.each(["convert a.sok", "solve a.sok", "optimize a.sok"])(":: comments: %s", async (line) => {
    const { call, read, json } = scratch({ "a.sok": commented });
    expect((await call(`${line} -o a.sok`)).status).toBe(0);
    expect(String(read("a.sok"))).toMatch(
      /^:: Header\n:: #####\n[^]*Hall 1[^]*:: Hard\nSolution[^]*Hall 2[^]*:: End\n/,
    );
    const { total, won } = await json("verify a.sok");
    expect([total, won]).toEqual(Array(2).fill({ convert: 1, solve: 3, optimize: 2 }[line.split(" ")[0]]));
  });

  it("the author of each collection in an SLC", async () => {
    const level = "<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level>";
    const collections = ["Ann", "Bob"].map(
      (name) => `<LevelCollection Copyright="${name}">${level}</LevelCollection>`,
    );
    const { call, read } = scratch({ "a.slc": `<SokobanLevels>${collections.join("")}</SokobanLevels>` });
    expect(await call("convert a.slc -o a.slc")).toMatchObject(OK);
    expect(String(read("a.slc")).match(/<\w+ [^>]*Copyright="\w+"/g)).toEqual([
      '<LevelCollection Copyright="Ann"',
      expect.stringMatching(/^<Level .*"Bob"$/),
    ]);
  });

  it("a DAT's unknown fields, which a cartridge cannot bring back", async () => {
    const { pack } = readDat({ name: "", bytes: DAT }, []);
    pack.levels[1].otherFields = [[77, [1, 2, 3]]];
    const { call, read } = scratch({ "a.dat": writeDat(pack) });
    expect(await call("convert a.dat --rules lynx -o a.dat")).toMatchObject(OK);
    expect(read("a.dat").includes(Uint8Array.of(77, 3, 1, 2, 3))).toBe(true);
    await call("convert a.dat -o a.cart");
    expect((await call("convert a.cart -o a.dat")).stderr).toContain("its fields of type 77 would be lost");
  });

  it("a cartridge's art and rules, whatever rules its new solutions are for", async () => {
    const { call, read } = scratch({ ...FILES, "l.tws": corridorsTws({ 1: 0 }, "lynx") });
    await call("convert p.dat --tiles tiles.png -o a.cart");
    const romOf = (): Buffer =>
      Buffer.concat(["GAME", "CODE", "PALT", "TILE"].map((tag) => openSections(read("a.cart"))(tag)!));
    const before = romOf();
    expect(await call("convert a.cart l.tws -o a.cart")).toMatchObject(OK);
    expect([romOf().equals(before), decodeCartridge(read("a.cart")).levels[0].solutions.length]).toEqual([
      true,
      1,
    ]);
  });

  it.each(["convert", "solve"])("text that does not decode: %s", async (command) => {
    const broken = Buffer.concat([Buffer.from("\ufeffCaf"), Buffer.of(0xe9), Buffer.from(hall(1))]);
    const { call, read } = scratch({ "a.sok": broken, "b.txt": hall(1) });
    for (const input of ["a.sok", "b.txt"])
      expect((await call(`${command} ${input} -o a.sok`)).status).toBe(1);
    expect(read("a.sok")).toEqual(broken);
  });
});

describe("a DAC opens where it lies", () => {
  it.each([
    ["beside its DAT", "p.dat -o set.dac", "p.dat"],
    ["next to the data folder", "data/r.dat -o sets/set.dac", "r.dat"],
    ["beside a namesake with other levels", "p.dat -o q.dac", "p.dat"],
    ["far from its DAT", "p.dat -o far/away/set.dac", "p.dat"],
    ["made from chip text", "levels -o set.dac", "set.dat"],
  ])("%s", async (_, line, name) => {
    const levels = Object.fromEntries([1, 2, 3].map((number) => [`levels/${number}.lvl`, corridor(number)]));
    const { call, json, read } = scratch({ ...FILES, ...levels, "data/r.dat": DAT });
    const dac = line.split(" ").at(-1)!;
    for (const _ of [1, 2]) expect(await call(`convert ${line} --rules lynx`)).toMatchObject(OK);
    expect(String(read(dac))).toBe(`file=${name}\nruleset=lynx\n`);
    expect(await json(`info ${dac}`)).toMatchObject({
      rules: "lynx",
      levels: [{ password: "PASA" }, {}, {}],
    });
  });

  it("or is not written", async () => {
    const { call, path } = scratch({ "p.dat": DAT, "d/p.dat": FILES["q.dat"] });
    expect((await call("convert p.dat -o d/p.dac --force")).stderr).toContain("holds other levels");
    expect(readdirSync(path("d"))).toEqual(["p.dat"]);
  });
});

describe("commands at the same time", () => {
  it.each(["lurd", "sok"])("all add their solutions to one .%s, by any of its names", async (extension) => {
    const steps = [1, 2, 3, 4, 5, 6];
    const { folder, json, path, write } = scratch({
      "a.txt": steps.map((count) => hall(count)).join(""),
      // Each waits before its rename, so that the others find the file as it was.
      "slow.cjs": `const fs = require("node:fs"), { renameSync } = fs;
        fs.renameSync = (...names) => { Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100); renameSync(...names); };`,
    });
    const all = `all.${extension}`;
    const link = HAS_SYMLINKS ? `link.${extension}` : all;
    if (HAS_SYMLINKS) symlinkSync(all, path(link));
    const exits = steps.map((level) => {
      write(`${level}.moves`, "\n".repeat(level - 1) + hallMoves(level));
      const command =
        extension === "lurd" && level > 3 ? `convert a.txt ${level}.moves` : `solve a.txt --level ${level}`;
      const words = `-r ./slow.cjs cli ${command} -o ${level % 2 ? all : link}`.split(" ").with(2, CLI);
      return once(spawn(process.execPath, words, { cwd: folder, stdio: "ignore" }), "exit");
    });
    expect(await Promise.all(exits)).toEqual(steps.map(() => [0, null]));
    expect(await json(extension === "sok" ? `verify ${all}` : `verify a.txt ${all}`)).toMatchObject({
      won: 6,
      unsolved: 0,
    });
    expect([
      lstatSync(path(link)).isSymbolicLink(),
      readdirSync(folder).filter((name) => name[0] === "."),
    ]).toEqual([HAS_SYMLINKS, []]);
  });

  it("are not held up by a lock that a crash has left", async () => {
    const { call, folder, path } = scratch({ "a.txt": hall(1) });
    const lock = await whileLocked(path("a.cart"), () =>
      readdirSync(folder).find((name) => name.endsWith(".lock"))!,
    );
    mkdirSync(path(lock));
    utimesSync(path(lock), 0, 0);
    expect(await call("convert a.txt -o a.cart")).toMatchObject(OK);
    expect(readdirSync(folder)).toEqual(["a.cart", "a.txt"]);
  });
});

it("flushes before the rename, and keeps the earlier file if that fails", () => {
  const { node, read, folder } = scratch({
    "a.sok": solvedHall(1),
    "b.lurd": "; Mine\n",
    "full.cjs":
      'require("node:fs").fsyncSync = () => { throw Object.assign(new Error(), { code: "ENOSPC" }); };',
  });
  expect(node(["-r", "./full.cjs", CLI, "convert", "a.sok", "-o", "b.lurd"]).stderr).toContain(
    "the disk is full",
  );
  expect([String(read("b.lurd")), readdirSync(folder)]).toEqual([
    "; Mine\n",
    ["a.sok", "b.lurd", "full.cjs"],
  ]);
});
