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
  ])("%s", (_, files, input) => {
    const { tilecart, read } = scratch(files);
    expect(tilecart(`convert ${input} -o d/a.xsb`)).toMatchObject(refused("not written"));
    expect(read("d/a.xsb")).toEqual(Buffer.from(files["d/a.xsb"]));
  });

  it.each([linkSync, ...(HAS_SYMLINKS ? [symlinkSync] : [])])("through a link, %#", (link) => {
    const { tilecart, path } = scratch({ "d/a.xsb": TYPO });
    link(path("d/a.xsb"), path("b.xsb"));
    expect(tilecart("convert d -o b.xsb")).toMatchObject(refused("it is also the input"));
  });

  it("through a DAC", () => {
    const { tilecart, read, write } = scratch({ "a.lvl": chipText(["FOPL TA"]), "a.dac": "file=a.dat\n" });
    tilecart("convert a.lvl a.lvl -o a.dat");
    write("a.dat", read("a.dat").subarray(0, -9));
    expect(tilecart("convert a.dac -o a.dat")).toMatchObject(refused("it is also the input"));
  });
});

describe("an output in the input folder", () => {
  it.each(["cart", "sok", "html"])("is not read back as a .%s", (extension) => {
    const { tilecart, write } = scratch({ "d/a.xsb": GOOD, "d/b.xsb": level("B", "#@ $.#") });
    const convert = () => tilecart(`convert d -o d/all.${extension}`);
    expect(convert()).toMatchObject({ stdout: convert().stdout, stderr: "" });
    write("d/c.xsb", level("C", "#.$@#"));
    expect(convert()).toMatchObject({ status: 0, stdout: expect.stringContaining("3 levels") });
  });

  it("is made afresh, if it is the folder's cartridge, after a level has changed", () => {
    const { tilecart, write, json } = scratch({ "d/a.xsb": GOOD, "d/b.xsb": level("B", "#@ $.#") });
    tilecart("convert d -o d/all.cart");
    write("d/b.xsb", level("C", "#.$@#"));
    expect(tilecart("convert d -o d/all.cart").stderr).toMatch(/^warning: d.all.cart: it is made afresh/);
    expect(json("info d/all.cart").levels.map(({ title }) => title)).toEqual(["Good", "C"]);
  });

  it("is not replaced if it holds a level that the other files lack", () => {
    const { tilecart } = scratch({ "d/a.xsb": GOOD, "d/b.xsb": level("B", "#@ $.#") });
    expect(tilecart("convert d -o d/a.xsb")).toMatchObject(refused("holds what the other files do not"));
    expect(tilecart("convert d/a.xsb d/b.xsb -o d/a.xsb").stdout).toContain("2 levels");
  });
});

describe("a target", () => {
  it("that is read-only stays, and so does the other picture", () => {
    const { tilecart, path, read } = scratch({ "a.xsb": GOOD, "b.sok": "mine" });
    chmodSync(path("b.sok"), 0o444);
    expect(tilecart("convert a.xsb -o b.sok")).toMatchObject(refused("read-only"));
    expect(tilecart("run a.xsb --moves r --png a.png --gif b.sok")).toMatchObject(refused("read-only"));
    expect([String(read("b.sok")), existsSync(path("a.png"))]).toEqual(["mine", false]);
  });

  it.runIf(HAS_SYMLINKS)("that is a link stays one", () => {
    const { tilecart, path, json } = scratch({ "a.xsb": GOOD, "real/other": "" });
    symlinkSync("real/new.sok", path("b.sok"));
    symlinkSync("loop.sok", path("loop.sok"));
    expect(tilecart("run a.xsb --moves r --png b.sok --gif real/new.sok").status).toBe(2);
    expect(tilecart("convert a.xsb -o b.sok").status).toBe(0);
    expect([lstatSync(path("b.sok")).isSymbolicLink(), json("info real/new.sok").levels.length]).toEqual([
      true,
      1,
    ]);
    expect(tilecart("convert a.xsb -o loop.sok")).toMatchObject(refused("circle"));
  });

  it("that is an empty folder is filled, not replaced", () => {
    const { tilecart, path } = scratch({ "a.lvl": chipText(["FOPL TA"]) });
    mkdirSync(path("out"));
    const { ino } = statSync(path("out"));
    expect(tilecart("convert a.lvl -o out/.").status).toBe(0);
    expect([statSync(path("out")).ino, readdirSync(path("out"))]).toEqual([ino, ["01-test.lvl"]]);
  });

  it.skipIf(process.platform === "win32")("may have the longest name", () => {
    expect(scratch({ "a.xsb": GOOD }).tilecart(`convert a.xsb -o ${"語".repeat(83)}.cart`).status).toBe(0);
  });
});

it("run keeps its pictures apart, and off the files of a folder", () => {
  const { tilecart } = scratch({ "d/a.xsb": GOOD });
  const status = (pictures) => tilecart(`run d --moves r ${pictures}`).status;
  const calls = ["--png x --gif ./x", "--gif d/a.xsb", "--png d/a.png", "--png d/a.png"];
  expect(calls.map(status)).toEqual([2, 2, 0, 0]);
});

it("compile does not write among the game's levels", () => {
  const { tilecart, path, write } = scratch({ "game/levels/a.xsb": GOOD });
  cpSync(`${ROOT}/docs/own-game`, path("game"), { recursive: true });
  write("game/game.json", '{ "rules": "sokoban", "levels": "levels" }');
  expect(tilecart("compile game -o game/levels/all.cart")).toMatchObject(
    refused("the game is built from there"),
  );
});

describe("a cartridge's rules", () => {
  const stock = builtInCartridge("sokoban");
  const program = programOf("let mine = 0; export function boot() { mine++; }");
  const own = encodeCartridge({ ...stock, rom: { ...stock.rom, program } });
  const programIn = (bytes) => {
    const embedded = /octet-stream">([^<]+)/.exec(String(bytes));
    return decodeCartridge(new Uint8Array(embedded ? Buffer.from(embedded[1], "base64") : bytes)).rom.program;
  };

  it.each(["a.cart -o b.html", "a.cart -o a.cart", "a.cart a.lurd -o b.html"])("are kept by %s", (line) => {
    const { tilecart, read } = scratch({ "a.cart": own, "a.lurd": "R\n" });
    tilecart(`convert ${line}`);
    expect(programIn(read(line.split(" ").at(-1)))).toEqual(program);
  });

  it("are left out of a joined pack, with a warning", () => {
    expect(
      scratch({ "a.cart": own, "b.xsb": GOOD }).tilecart("convert a.cart b.xsb -o c.cart").stderr,
    ).toMatch(/^warning: a.cart: its own rules are left out/);
  });

  it("from an earlier release are kept in a page, and renewed in a cartridge", () => {
    const released = readFileSync(`${ROOT}/test/fixtures/cartridge-0.1.0-ms.cart`);
    const { tilecart, read } = scratch({ "a.cart": released });
    tilecart("convert a.cart -o b.html");
    expect(tilecart("convert a.cart -o b.cart").stderr).toContain("today's rules");
    expect(programIn(read("b.html"))).toEqual(programIn(released));
    expect(programIn(read("b.cart"))).toEqual(builtInCartridge("ms").rom.program);
  });
});

it.runIf(process.platform === "linux")("reads files and folders whose names are not UTF-8", () => {
  const { json, path } = scratch({ "d/a.xsb": GOOD });
  const latin = (name) => Buffer.concat([Buffer.from(path("d")), Buffer.from(name, "latin1")]);
  mkdirSync(latin("/é"));
  writeFileSync(latin("/é/été.xsb"), GOOD);
  expect(json("info d").levels).toHaveLength(2);
  // What Node makes of those bytes in an argument.
  expect(json("info d/\ufffd/\ufffdt\ufffd.xsb").title).toBe("été");
});

it.runIf(HAS_SYMLINKS)("verify fails on a folder with a link that leads nowhere", () => {
  const { tilecart, path } = scratch({ "d/a.sok": `${GOOD}Solution\nR\n` });
  symlinkSync("gone", path("d/b.sok"));
  expect(tilecart("verify d")).toMatchObject(refused("b.sok: this link leads to no file"));
});
