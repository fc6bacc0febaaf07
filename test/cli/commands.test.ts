import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, readFileSync, statSync } from "node:fs";
import { decode } from "fast-png";
import { GifReader } from "omggif";
import { describe, expect, it, onTestFinished } from "vitest";
import { readSite, startServer } from "../../tools/node/server.ts";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { corpusFile, describeCorpus } from "../corpus.ts";
import { chipText } from "../harness.ts";
import { cartridgeWith, programOf } from "../program.ts";
import { CLI, ROOT, scratch } from "./cli.ts";

const PACK = "; One\n#####\n#@$.#\n#####\n\n; Two\n######\n#@ $.#\n######\n";
const BROKEN = `; Broken\n#####\n#@$?#\n#.###\n#####\n\n${PACK}`;
const EXAMPLE = readFileSync(`${ROOT}/test/fixtures/formats/beispiel.lvl`);

describe("convert", () => {
  it("goes through a cartridge and every Sokoban format, and gives the same bytes each time", async () => {
    const { call, json, read } = scratch({ "a.txt": PACK });
    const chain = ["a.txt", "b.cart", "c.slc", "d.sok", "e.xsb", "f.cart"];
    for (const [at, name] of chain.slice(1).entries())
      expect((await call(`convert ${chain[at]} -o ${name}`)).status).toBe(0);
    expect((await json("info e.xsb")).levels.map(({ title, width }) => [title, width])).toEqual([
      ["One", 5],
      ["Two", 6],
    ]);
    expect(read("f.cart")).toEqual(read("b.cart"));
  });

  it("reports a broken level and converts the rest, unless it is strict", async () => {
    const { call, folder } = scratch({ "a.txt": BROKEN });
    expect(await call("convert a.txt -o strict.cart --strict")).toMatchObject({ status: 1, stdout: "" });
    expect(await call("convert a.txt -o a.cart")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("2 levels"),
      stderr: expect.stringMatching(/^error: a.txt:3:4: /),
    });
    expect(readdirSync(folder)).toEqual(["a.cart", "a.txt"]);
  });

  it("writes over its input only if all of that was read", async () => {
    const broken = `${PACK}\n#####\n#@x$.#\n#####\n`;
    const { call, read } = scratch({ "a.txt": PACK, "b.txt": broken });
    expect((await call("convert a.txt -o a.txt")).status).toBe(0);
    expect((await call("convert b.txt -o ./b.txt")).stderr).toContain(
      "what cannot be read in it would be lost",
    );
    expect(String(read("b.txt"))).toBe(broken);
  });

  it("keeps the permissions of the file that it replaces", async () => {
    const { call, path } = scratch({ "a.txt": PACK, "a.sok": "" });
    chmodSync(path("a.sok"), 0o600);
    const { mode } = statSync(path("a.sok"));
    expect((await call("convert a.txt -o a.sok")).status).toBe(0);
    expect(statSync(path("a.sok")).mode).toBe(mode);
  });

  it("refuses what the target cannot hold, unless it is lossy", async () => {
    const { call, read } = scratch({ "a.lvl": EXAMPLE, "a.dat": "mine" });
    expect(await call("convert a.lvl -o a.dat")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("--frog direct"),
    });
    expect(String(read("a.dat"))).toBe("mine");
    expect(await call("convert a.lvl -o a.dat --frog direct --force")).toMatchObject({
      status: 0,
      stderr: "",
    });
    expect(await call("convert a.lvl -o b.dat --lossy")).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^warning/),
    });
  });

  it("writes a folder of chip text, but not over other files", async () => {
    const { call, path } = scratch({
      "in/10.lvl": EXAMPLE,
      "in/2.lvl": chipText(["FOPL TA"]),
      "full/mine": "",
    });
    expect((await call("convert in -o out")).status).toBe(0);
    expect(readdirSync(path("out"))).toEqual(["01-test.lvl", "02-beispiellevel.lvl"]);
    expect((await call("convert in -o full")).stderr).toContain(
      "full: not written: this folder is not empty",
    );
    expect((await call("convert in -o one.lvl")).stderr).toContain("name a folder instead");
  });

  it("finds the pack that a DAC names", async () => {
    const { call, json } = scratch({
      "a.lvl": chipText(["FOPL TA"]),
      "sets/a.dac": "file=Pack.DAT\nruleset=lynx\n",
    });
    await call("convert a.lvl -o data/pack.dat");
    expect((await json("info sets/a.dac")).rules).toBe("lynx");
  });
});

it("info describes each level", async () => {
  const level = {
    number: 1,
    title: "Beispiellevel",
    width: 9,
    height: 9,
    password: "ABCD",
    time: 100,
    chips: 0,
  };
  expect(await scratch({ "a.lvl": EXAMPLE }).json("info a.lvl")).toEqual({
    title: "a",
    rules: "ms",
    levels: [{ ...level, hint: "Die Schwimmflosse könnte helfen..." }],
  });
});

it("shows a title's control characters instead of sending them to the terminal", () => {
  const { tilecart } = scratch({ "a.txt": PACK.replace("One", "One \x1b[2J\u009b") });
  for (const line of ["info a.txt", "info a.txt --json", "play a.txt"]) {
    expect(tilecart(line).stdout.replaceAll("\n", "")).toMatch(/^\P{Cc}*One\P{Cc}*$/u);
  }
});

describe("run", () => {
  it("reports the outcome, and exits with 0 for any", async () => {
    const { json, call } = scratch({ "a.lvl": EXAMPLE });
    expect(await json("run a.lvl --moves lldrrddrrr")).toMatchObject({
      outcome: "won",
      reason: null,
      frames: 120,
      player: { x: 7, y: 7 },
      panel: { password: "ABCD", counters: { Time: 99, Chips: 0 }, slots: { Flippers: 1, Skates: 0 } },
    });
    expect(await call("run a.lvl --moves rrrd")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^lost \(drowned\)/),
    });
  });

  it("does not save a picture over its pack", async () => {
    const { call, read } = scratch({ "a.txt": PACK });
    expect((await call("run a.txt --moves r --png a.txt")).status).toBe(2);
    expect(String(read("a.txt"))).toBe(PACK);
  });

  it("saves the last frame as an indexed PNG, and all as a GIF", async () => {
    const { call, read } = scratch({ "a.txt": PACK });
    await call("run a.txt --level 2 --moves rr --png a.png --gif a.gif");
    expect(decode(read("a.png"))).toMatchObject({
      width: 288,
      height: 288,
      channels: 1,
      palette: expect.any(Array),
    });
    expect(new GifReader(read("a.gif")).numFrames()).toBeGreaterThan(4);
  });
});

describe("verify", () => {
  it("gives a result for each line, and succeeds only if all win", async () => {
    const { call, json } = scratch({ "a.txt": PACK, "good.lurd": "R\nrR\n", "bad.lurd": "uR\nr\n" });
    expect(await call("verify a.txt good.lurd")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("2 of 2 won"),
    });
    expect((await call("verify a.txt bad.lurd")).status).toBe(1);
    expect((await json("verify a.txt bad.lurd")).results).toMatchObject([
      { level: 1, outcome: "illegal", time: 1, recorded: 2, pushes: 1 },
      { level: 2, outcome: "unfinished", time: 1, recorded: 1, pushes: 0 },
    ]);
  });

  it("keeps lines and levels in step past a broken level", async () => {
    expect(
      await scratch({ "a.txt": BROKEN, "a.lurd": "d\nR\nrR\n" }).json("verify a.txt a.lurd"),
    ).toMatchObject({
      total: 2,
      won: 2,
    });
  });

  it("fails when there is nothing to replay", async () => {
    expect(await scratch({ "a.txt": PACK }).call("verify a.txt")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("no solution"),
    });
  });

  it("falls back to the interpreter without WebAssembly or evaluation", () => {
    const { node } = scratch({ "a.txt": PACK, "a.lurd": "R\nrR\n" });
    expect(node(["--jitless", CLI, "verify", "a.txt", "a.lurd"]).stdout).toContain("2 of 2 won");
    expect(
      node(["--disallow-code-generation-from-strings", CLI, "run", "a.txt", "--moves", "r"]).stdout,
    ).toMatch(/^won/);
  });
});

/** Copied, because the corpus's path may have spaces in it. */
const withCorpus = (folder, names) =>
  scratch(Object.fromEntries(names.map((name) => [name, corpusFile(`${folder}/${name}`).bytes])));

describeCorpus("verify on public files", () => {
  it.each(["CCLP1-ms", "CCLP2-ms", "CCLP3-ms", "CCLP1-lynx", "CCLXP2-lynx", "CCLP3-lynx"])(
    "wins all of %s in their recorded time",
    async (set) => {
      const files = [`${set.split("-")[0]}.dat`, `${set}.tws`];
      const { total, won, results } = await withCorpus("chips", files).json(`verify ${files.join(" ")}`);
      expect([total, won, results.filter(({ time, recorded }) => time !== recorded)]).toEqual([149, 149, []]);
    },
  );

  it("leaves out saved games", async () => {
    const { json } = withCorpus("sokoban", ["small-collection.sok", "saved-games.sok"]);
    expect(await json("verify small-collection.sok")).toMatchObject({ total: 2, won: 2 });
    expect((await json("verify saved-games.sok")).total).toBe(0);
  });
});

it("solve gives each level's verdict", async () => {
  expect((await scratch({ "a.txt": `${PACK}\n#####\n#$@.#\n#####\n` }).json("solve a.txt")).results).toEqual([
    { level: 1, outcome: "solved", moves: "R" },
    { level: 2, outcome: "solved", moves: "rR" },
    { level: 3, outcome: "unsolvable", moves: "" },
  ]);
});

it("play takes moves, undo, restart and quit from a pipe", () => {
  const { tilecart } = scratch({ "a.txt": PACK });
  const said = (input) =>
    tilecart("play a.txt --level 2", input).stdout.match(/^#.*[@+].*#$|^Illegal move|^You won/gm);
  expect(said("w\nd\nundo\nd\nR\ndd\n")).toEqual([
    "#@ $.#",
    "#@ $.#",
    "Illegal move",
    "# @$.#",
    "#@ $.#",
    "# @$.#",
    "#@ $.#",
    "# @$.#",
    "#  @*#",
    "You won",
  ]);
  expect(said("q\nd\n")).toEqual(["#@ $.#"]);
});

it("play keeps up with a long game, and says when there is no next level", () => {
  const { tilecart } = scratch({ "a.txt": PACK });
  const { stdout } = tilecart("play a.txt", `nn\n${"da".repeat(5000)}\ndd\n`);
  expect(stdout).toMatch(/^Level 2[^]*This is the last level[^]*Moves 10002, pushes 1\nYou won\n$/m);
});

it("play shows the player's surroundings on a terminal that is too small", () => {
  const { node } = scratch({
    "a.txt": `${"#".repeat(40)}\n`.repeat(20) + `${"#".repeat(36)}@$.#\n`,
    "small.cjs": "Object.assign(process.stdout, { columns: 6, rows: 9 });",
  });
  expect(node(["--require", "./small.cjs", CLI, "play", "a.txt"]).stdout).toContain(
    "\n\n######\n######\n###@$.\nMoves 0, pushes 0 (part of 40×21 shown)",
  );
});

it("disasm --function lists one function, or says which there are", async () => {
  const { call } = scratch({ "a.txt": PACK });
  expect((await call("disasm a.txt --function draw")).stdout.match(/^\S+ \w+/gm)).toEqual(["function draw"]);
  expect(await call("disasm a.txt --function fly")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no function "fly".*boot, frame, draw/),
  });
});

it("info --sections accounts for a cartridge's bytes", async () => {
  const { call, json, read } = scratch({ "a.txt": PACK });
  await call("convert a.txt -o a.cart");
  const { bytes, sections } = await json("info a.cart --sections");
  expect(bytes).toBe(read("a.cart").length);
  expect(sections.map(({ tag }) => tag).join(" ")).toMatch(/^PACK GAME CODE PALT TILE SNDS LEVL/);
  expect(sections.reduce((left, { packed }) => left - packed, bytes)).toBeLessThan(100);
  expect((await call("info a.txt --sections")).stdout).toMatch(
    new RegExp(`CODE .*bytecode[^]*Total +${bytes}\n`),
  );
});

it("disasm lists a cartridge's functions", async () => {
  expect((await scratch({ "a.txt": PACK }).call("disasm a.txt")).stdout).toContain(
    "\nfunction boot (0 parameters",
  );
});

it("serve serves the player on loopback, and says when its port is taken", async () => {
  const { path, tilecart } = scratch({ "a.txt": PACK });
  const server = spawn(process.execPath, [CLI, "serve", path("a.txt"), "--port", "0"]);
  onTestFinished(() => server.kill());
  const url = new URL(/http\S+/.exec(String(await once(server.stdout, "data")))[0]);
  expect([url.hostname, await (await fetch(url)).text()]).toEqual([
    "127.0.0.1",
    expect.stringContaining("Tilecart"),
  ]);
  expect(tilecart(`serve --port ${url.port}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is in use"),
  });
});

it("a server takes the next port if its own is in use", async () => {
  const first = await startServer(readSite(), { port: 0 });
  onTestFinished(first.close);
  const port = Number(new URL(first.url).port);
  const second = await startServer(readSite(), { port, sparePorts: 20 });
  onTestFinished(second.close);
  expect(Number(new URL(second.url).port)).toBeGreaterThan(port);
});

describe("a failure", () => {
  const endless = encodeCartridge(cartridgeWith(programOf("export function frame() { for (;;) {} }")));
  const files = {
    "a.txt": PACK,
    "notes.txt": "Buy milk.\n",
    "keep.cart": "mine",
    "endless.cart": endless,
    "short.cart": endless.subarray(0, 90),
    "damaged.cart": endless.with(80, endless[80] ^ 1),
    "newer.cart": endless.with(6, 9),
  };

  it.each([
    ["convert gone.txt -o keep.cart", 1, "gone.txt: there is no such file"],
    ["convert notes.txt -o keep.cart", 1, "notes.txt: not a level pack"],
    ["convert short.cart -o keep.cart", 1, "short.cart: the cartridge is truncated"],
    ["convert damaged.cart -o keep.cart", 1, "damaged.cart: the cartridge is damaged"],
    ["convert newer.cart -o keep.cart", 1, "newer.cart: the cartridge has format version 9"],
    ["run endless.cart --moves r --png keep.cart", 1, "endless.cart: level 1: budget fault in frame"],
    ["convert a.txt -o a.dat", 1, "Sokoban levels cannot be written as .dat"],
    ["run a.txt --level 3 --moves r", 1, "there is no level 3: the pack has 2 levels"],
    ["compile nowhere -o keep.cart", 1, "game.json: there is no such file"],
    ["convert a.txt -o a.pdf", 2, "cannot tell what to write"],
    ["convert a.txt", 2, "required option"],
    ["run a.txt --moves rx", 2, "Expected only the letters"],
    ["run a.txt --moves r --level 0", 2, "Expected a whole number"],
    ["dance", 2, "unknown command"],
    ["", 2, "Usage: tilecart"],
  ])("of `%s` exits with %i and says why", async (line, status, message) => {
    const { call, read } = scratch(files);
    const result = await call(line);
    expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
    expect(result.stderr).not.toMatch(/^\s+at /m);
    expect(String(read("keep.cart"))).toBe("mine");
  });
});

it.each(["convert", "info", "serve", "play", "run", "verify", "solve", "optimize", "compile", "disasm"])(
  "%s has help with an example",
  async (name) => {
    expect(await scratch().call(`${name} --help`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Examples:\n  tilecart ${name}`),
    });
  },
);

it("convert warns of a title that a DAT loses, and reads text in a given encoding", async () => {
  const { call } = scratch({
    "a.lvl": Buffer.from("\xa3\n2,1,0,0,ABCD\n\nFOPL,TA,\n", "latin1"),
    "a.ccx": '<levelset description="Towers"/>',
  });
  expect((await call("info a.lvl --encoding latin2")).stdout).toContain("Ł");
  expect((await call("info a.lvl --encoding klingon")).status).toBe(2);
  expect(await call("convert a.lvl --encoding latin1 -o b.dat")).toMatchObject({ status: 0, stderr: "" });
  expect(await call("convert b.dat a.ccx -o Towers.dat")).toMatchObject({ status: 0, stderr: "" });
  expect(await call("convert b.dat a.ccx -o c.dat")).toMatchObject({
    status: 0,
    stderr:
      "warning: c.dat: a DAT has no place for the pack's credits; to keep that, also convert or save to .ccx\n",
  });
});
