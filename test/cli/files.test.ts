/** No command loses a source, or replaces something other than the file that it was told to write. */
import {
  chmodSync,
  cpSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { chipText } from "../harness.ts";
import { programOf } from "../program.ts";
import { HAS_SYMLINKS, ROOT, scratch } from "./cli.ts";

const level = (title, row = "#@$.#") => `; ${title}\n######\n${row}\n######\n\n`;
const GOOD = level("Good");
const TYPO = GOOD + level("Typo", "#@$x.#");
const refused = (reason) => ({ status: 1, stderr: expect.stringContaining(reason) });

describe("a source with a broken level is not replaced", () => {
  it.each([
    ["alone in a folder", { "d/a.xsb": TYPO }, "d"],
    ["among others in a folder", { "d/a.xsb": TYPO, "d/b.xsb": GOOD }, "d"],
    ["as a zip", { "d/a.xsb": zipSync({ "a.xsb": new TextEncoder().encode(TYPO) }) }, "d"],
    ["with no level at all", { "d/a.xsb": "Buy milk.", "b.xsb": GOOD }, "b.xsb d/a.xsb"],
  ])("%s", async (_, files, input) => {
    const { call, read } = scratch(files);
    expect(await call(`convert ${input} -o d/a.xsb`)).toMatchObject(refused("not written"));
    expect(read("d/a.xsb")).toEqual(Buffer.from(files["d/a.xsb"]));
  });

  it.each([linkSync, ...(HAS_SYMLINKS ? [symlinkSync] : [])])("through a link, %#", async (link) => {
    const { call, path } = scratch({ "d/a.xsb": TYPO });
    link(path("d/a.xsb"), path("b.xsb"));
    expect(await call("convert d -o b.xsb")).toMatchObject(refused("what cannot be read in it"));
  });

  it("through a DAC", async () => {
    const { call, read, write } = scratch({ "a.lvl": chipText(["FOPL TA"]), "a.dac": "file=a.dat\n" });
    await call("convert a.lvl a.lvl -o a.dat");
    write("a.dat", read("a.dat").subarray(0, -9));
    expect(await call("convert a.dac -o a.dat")).toMatchObject(refused("what cannot be read in it"));
  });
});

describe("an output in the input folder", () => {
  it.each(["cart", "sok", "html"])("is not read back as a .%s", async (extension) => {
    const { call, write } = scratch({ "d/a.xsb": GOOD, "d/b.xsb": level("B", "#@ $.#") });
    const convert = () => call(`convert d -o d/all.${extension}`);
    expect(await convert()).toMatchObject({ stdout: (await convert()).stdout, stderr: "" });
    write("d/c.xsb", level("C", "#.$@#"));
    expect(await convert()).toMatchObject({ status: 0, stdout: expect.stringContaining("3 levels") });
  });

  it("is made afresh, if it is the folder's cartridge, after a level has changed", async () => {
    const { call, write, json } = scratch({ "d/a.xsb": GOOD, "d/b.xsb": level("B", "#@ $.#") });
    await call("convert d -o d/all.cart");
    write("d/b.xsb", level("C", "#.$@#"));
    expect(await call("convert d -o d/all.cart")).toMatchObject({ status: 0, stderr: "" });
    expect((await json("info d/all.cart")).levels.map(({ title }) => title)).toEqual(["Good", "C"]);
  });

  it("is not replaced if it holds a level that the other files lack", async () => {
    const { call } = scratch({ "d/a.xsb": GOOD, "d/b.xsb": level("B", "#@ $.#") });
    expect(await call("convert d -o d/a.xsb")).toMatchObject(refused("the other pack that it holds"));
    expect((await call("convert d/a.xsb d/b.xsb -o d/a.xsb")).stdout).toContain("2 levels");
  });
});

describe("a target", () => {
  it("that is read-only stays, and so does the other picture", async () => {
    const { call, path, read } = scratch({ "a.xsb": GOOD, "b.sok": "mine" });
    chmodSync(path("b.sok"), 0o444);
    expect(await call("convert a.xsb -o b.sok")).toMatchObject(refused("read-only"));
    expect(await call("run a.xsb --moves r --png a.png --gif b.sok")).toMatchObject(refused("read-only"));
    expect([String(read("b.sok")), existsSync(path("a.png"))]).toEqual(["mine", false]);
  });

  it.runIf(HAS_SYMLINKS)("that is a link stays one", async () => {
    const { call, path, json } = scratch({ "a.xsb": GOOD, "real/other": "" });
    symlinkSync("real/new.sok", path("b.sok"));
    symlinkSync("loop.sok", path("loop.sok"));
    expect((await call("run a.xsb --moves r --png b.sok --gif real/new.sok")).status).toBe(2);
    expect((await call("convert a.xsb -o b.sok")).status).toBe(0);
    expect([
      lstatSync(path("b.sok")).isSymbolicLink(),
      (await json("info real/new.sok")).levels.length,
    ]).toEqual([true, 1]);
    expect(await call("convert a.xsb -o loop.sok")).toMatchObject(refused("circle"));
  });

  it("that is an empty folder is filled, not replaced", async () => {
    const { call, path } = scratch({ "a.lvl": chipText(["FOPL TA"]) });
    mkdirSync(path("out"));
    const { ino } = statSync(path("out"));
    expect((await call("convert a.lvl -o out/.")).status).toBe(0);
    expect([statSync(path("out")).ino, readdirSync(path("out"))]).toEqual([ino, ["01-test.lvl"]]);
  });

  it.skipIf(process.platform === "win32")("may have the longest name", async () => {
    expect((await scratch({ "a.xsb": GOOD }).call(`convert a.xsb -o ${"語".repeat(83)}.cart`)).status).toBe(
      0,
    );
  });
});

it("run keeps its pictures apart, and off the files of a folder", async () => {
  const { call } = scratch({ "d/a.xsb": GOOD });
  const status = async (pictures) => (await call(`run d --moves r ${pictures}`)).status;
  const calls = ["--png x --gif ./x", "--gif d/a.xsb", "--png d/a.png", "--png d/a.png"];
  const statuses = [];
  for (const pictures of calls) statuses.push(await status(pictures));
  expect(statuses).toEqual([2, 2, 0, 0]);
});

it("compile does not write among the game's levels", async () => {
  const { call, path, write } = scratch({ "game/levels/a.xsb": GOOD });
  cpSync(`${ROOT}/docs/own-game`, path("game"), { recursive: true });
  write("game/game.json", '{ "rules": "sokoban", "levels": "levels" }');
  expect(await call("compile game -o game/levels/all.cart")).toMatchObject(
    refused("the game is built from there"),
  );
});

describe("a cartridge's rules", () => {
  const stock = builtInCartridge("sokoban");
  const program = programOf("let mine = 0; export function boot() { mine++; }");
  const own = encodeCartridge({ ...stock, rom: { ...stock.rom, program } });
  const bytesOf = (rom) => Buffer.from(encodeCartridge({ ...stock, rom })).toString("base64");
  const programIn = (bytes) => {
    const embedded = /octet-stream">([^<]+)/.exec(String(bytes));
    return decodeCartridge(new Uint8Array(embedded ? Buffer.from(embedded[1], "base64") : bytes)).rom.program;
  };

  it.each(["a.cart -o b.html", "a.cart -o a.cart", "a.cart a.lurd -o b.html"])(
    "are kept by %s",
    async (line) => {
      const { call, read } = scratch({ "a.cart": own, "a.lurd": "R\n" });
      await call(`convert ${line}`);
      expect(programIn(read(line.split(" ").at(-1)))).toEqual(program);
    },
  );

  it("are those of the first that has its own, in a joined pack", async () => {
    const other = encodeCartridge({ ...stock, rom: { ...stock.rom, sounds: [] } });
    const { call, read } = scratch({
      "a.cart": own,
      "b.xsb": GOOD,
      "c.cart": other,
      "d.cart": encodeCartridge(stock),
    });
    expect((await call("convert b.xsb d.cart a.cart c.cart -o e.cart")).stderr).toBe(
      "warning: c.cart: its own rules and art are left out: the output has those of a.cart\n",
    );
    expect(programIn(read("e.cart"))).toEqual(program);
  });

  it("are not replaced by the built-in ones", async () => {
    const { call } = scratch({ "a.cart": own });
    await call("convert a.cart -o a.sok");
    expect(await call("convert a.sok -o a.cart")).toMatchObject(refused("its own rules would be lost"));
  });

  it.each(["ms", "sokoban"])(
    "from an earlier release stay, until --rules %s asks for today's",
    async (rules) => {
      const released = new Uint8Array(readFileSync(`${ROOT}/test/fixtures/cartridge-0.1.0-${rules}.cart`));
      const { call, read } = scratch({ "a.cart": released });
      const romIn = (name) => bytesOf(decodeCartridge(read(name)).rom);
      await call("convert a.cart -o b.cart");
      expect(romIn("b.cart")).toEqual(romIn("a.cart"));
      expect((await call(`convert a.cart --rules ${rules} -o a.cart`)).stderr).toBe("");
      expect(romIn("a.cart")).toEqual(bytesOf(builtInCartridge(rules).rom));
    },
  );
});

it.runIf(process.platform === "linux")("reads files and folders whose names are not UTF-8", async () => {
  const { json, path } = scratch({ "d/a.xsb": GOOD });
  const latin = (name) => Buffer.concat([Buffer.from(path("d")), Buffer.from(name, "latin1")]);
  mkdirSync(latin("/é"));
  writeFileSync(latin("/é/été.xsb"), GOOD);
  expect((await json("info d")).levels).toHaveLength(2);
  // What Node makes of those bytes in an argument.
  expect((await json("info d/\ufffd/\ufffdt\ufffd.xsb")).title).toBe("été");
});

it.runIf(HAS_SYMLINKS)("verify fails on a folder with a link that leads nowhere", async () => {
  const { call, path } = scratch({ "d/a.sok": `${GOOD}Solution\nR\n` });
  symlinkSync("gone", path("d/b.sok"));
  expect(await call("verify d")).toMatchObject(refused("b.sok: this link leads to no file"));
});
