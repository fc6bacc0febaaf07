import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { convert } from "../../tools/cli/convert/convert.ts";
import { convertEach, distinctNames } from "../../tools/cli/convert/each.ts";
import * as output from "../../tools/cli/output.ts";
import { verifyPack } from "../../tools/cli/verify.ts";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { compareResults, goalsOf } from "../../tools/game/ranking.ts";
import { readTws, writeTws } from "../../tools/games/chips/formats/tws.ts";
import { CHIPS } from "../../tools/games/chips/info.ts";
import { SOKOBAN } from "../../tools/games/sokoban/info.ts";
import { linkPack } from "../../tools/packs/link-built-in.ts";
import { openPack } from "../../tools/packs/open.ts";
import { replaySolutions } from "../../tools/packs/replay-solutions.ts";
import { splitPacks } from "../../tools/packs/split.ts";
import { writePack } from "../../tools/packs/write.ts";
import { writeSolutions } from "../../tools/packs/write-solutions.ts";
import { corpusFile, describeCorpus, describeWith } from "../corpus.ts";
import { fileOf, textOf } from "./helpers.ts";

const ROOM = "#######\n#     #\n#@$  .#\n#     #\n#######\n";
const HALL = "#####\n#@$.#\n#####\n";
const TWO = `${ROOM}\n${HALL}`;
/** Of 25 moves with 8 pushes, and of 27 with 6. */
const MICROBAN_5 = ["LuRllDrdRdrruuLLdlUddlluR", "LulDruurrdLrrddlUlldRdllluR"];
const TWORLD = "/usr/games/tworld";

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "tilecart-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  for (const name of ["print", "printJson", "printProblems"])
    vi.spyOn(output, name).mockImplementation(() => {});
  return (name = "") => join(folder, name);
}

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = 0;
});

function ownDat() {
  const { pack } = openPack([
    fileOf(readFileSync(join(import.meta.dirname, "../fixtures/cartridge-v1-ms.cart"))),
  ]);
  const levels = pack.levels.slice(0, 1);
  return { ...pack, levels };
}

it("ranks Sokoban's wins by moves or by pushes, and other games' by score", () => {
  const [short, thrifty] = [
    [25, 8],
    [27, 6],
  ].map(([score, pushes]) => ({ score, counters: [{ value: score }, { value: pushes }] }));
  const order = (game) => goalsOf(game).map((goal) => Math.sign(compareResults(goal, short, thrifty)));
  expect([order(SOKOBAN), order(CHIPS)]).toEqual([[-1, 1], [-1]]);
});

it("counts 500 a level number, and 10 for each second left of a time limit", () => {
  const level = (time) => ({ data: Uint8Array.of(1, 1, 0, time & 255, time >> 8, 0, 0, 3, 1) });
  expect([39, 40].map((score) => CHIPS.points({ score }, level(300)))).toEqual([
    129_500 + 2990,
    129_500 + 2980,
  ]);
  expect(CHIPS.points({ score: 40 }, level(0))).toBe(129_500);
});

describe("Sokoban solutions", () => {
  it("keeps winners and saved games, and drops the rest", () => {
    const text = `${ROOM}\nSolution\nRRR\n\nSolution\nRR\n\nSaved game\nR\n`;
    const progress = [];
    const { wins, failures, cartridge } = replaySolutions(
      linkPack(openPack([fileOf(text)]).pack),
      {},
      (...at) => progress.push(at.join("/")),
    );
    expect(wins).toMatchObject([{ level: 1, rules: "sokoban", score: 3 }]);
    expect(failures).toEqual([{ level: 1, rules: "sokoban" }]);
    expect(cartridge.levels[0].solutions.map(({ data }) => textOf({ bytes: data }))).toEqual(["RRR", "R"]);
    expect(progress).toEqual(["1/3", "2/3", "3/3"]);
    const sok = writeSolutions(cartridge, wins, "sok").file;
    expect(openPack([sok]).pack.levels[0].records.map(({ moves }) => moves)).toEqual(["RRR"]);
  });

  it("merges by the best of each level, from LURD files and solved copies", async () => {
    const at = folderWith({
      "p.txt": TWO,
      "a.lurd": "; mine\nudrrr\n",
      "b.lurd": "r\nr\n",
      "c.sok": `${ROOM}\nSolution\nrrr\n`,
    });
    await convert(
      ["p.txt", "a.lurd", "b.lurd"].map((name) => at(name)),
      { output: at("a.lurd") },
    );
    expect(readFileSync(at("a.lurd"), "utf8")).toBe("; mine\nudrrr\nR\n");
    await convert(
      ["p.txt", "a.lurd", "c.sok"].map((name) => at(name)),
      { output: at("d.lurd") },
    );
    expect(readFileSync(at("d.lurd"), "utf8")).toBe("RRR\nR\n");
    await expect(
      convert([at("p.txt"), at("a.lurd"), at("b.lurd")], { output: at("b.lurd") }),
    ).rejects.toThrow("level 1, which do not win");
    await verifyPack(at("p.txt"), at("a.lurd"), { json: true });
    expect(output.printJson.mock.lastCall[0].results.map(({ pushes }) => pushes)).toEqual([3, 1]);
  });
});

describe("splitting", () => {
  const summary = ({ packs }) =>
    packs.map(({ source, pack, files }) => [source, pack.levels.length, files.length]);

  it("keeps one-level files together, gives side files to their packs, and goes on after a bad pack", () => {
    const dat = writePack(ownDat(), "dat", { lossy: true }).files[0].bytes;
    const members = {
      "a.txt": TWO,
      "a-best.lurd": "RRR\nR\n",
      "bad.sok": "no board",
      "bad.lurd": "R\n",
      "one/2.xsb": HALL,
      "one/10.xsb": ROOM,
      "sets/x.dac": "file=C.dat\nruleset=lynx\n",
      "data/c.dat": dat,
    };
    const zip = zipSync(
      Object.fromEntries(Object.entries(members).map(([name, content]) => [name, fileOf(content).bytes])),
    );
    const split = splitPacks([fileOf(zip, "z.zip")]);
    expect(summary(split)).toEqual([
      ["z.zip/a.txt", 2, 2],
      ["z.zip/data/c.dat", 1, 2],
      ["z.zip/one", 2, 2],
    ]);
    expect(split.packs[1].pack.rules).toBe("lynx");
    expect(split.problems.map(({ severity, file }) => `${severity} ${file}`)).toEqual([
      "warning z.zip/bad.lurd",
      "error z.zip/bad.sok",
    ]);
  });

  it("leaves one-level files apart where they lie beside larger packs", () => {
    const files = [fileOf(HALL, "a.xsb"), fileOf(ROOM, "b.xsb"), fileOf(TWO, "c.xsb")];
    expect(splitPacks(files).packs.map(({ source }) => source)).toEqual(["a.xsb", "b.xsb", "c.xsb"]);
  });

  it("gives no two outputs one name", () => {
    expect(distinctNames(["a", "A", "a-2", "a", "..\u001b", "nul"])).toEqual([
      "a",
      "A-3",
      "a-2",
      "a-4",
      "_",
      "nul_",
    ]);
  });

  it("converts each pack, also a second time, and replaces no input", async () => {
    const at = folderWith({ "a.txt": TWO, "a.sok": TWO, "bad.slc": "" });
    for (const _ of [1, 2]) await convertEach([at()], { output: at("out"), to: "cart" });
    expect([readdirSync(at("out")), process.exitCode]).toEqual([["a-2.cart", "a.cart"], 1]);
    const failure = vi.spyOn(output, "reportFailure").mockImplementation(() => {});
    await convertEach([at("a.txt"), at("a.sok")], { output: at(), to: "sok" });
    expect(failure.mock.lastCall[0].message).toContain("one of the inputs");
    expect(readFileSync(at("a.sok"), "utf8")).toBe(TWO);
  });
});

describeCorpus("records of the community's packs", () => {
  const chips = (name) => corpusFile(`chips/${name}`);

  it("keeps Microban 5's best by moves and its best by pushes", () => {
    const { pack } = openPack([corpusFile("sokoban/microban.txt")]);
    const level = {
      ...pack.levels[4],
      records: MICROBAN_5.map((moves) => ({ title: "Solution", notes: "", moves })),
    };
    const { wins, cartridge } = replaySolutions(linkPack({ ...pack, levels: [level] }));
    const lurd = (goal) => textOf(writeSolutions(cartridge, wins, "lurd", { goal }).file).trim();
    expect([lurd(), lurd("pushes")]).toEqual(MICROBAN_5);
    expect(openPack([writeSolutions(cartridge, wins, "sok").file]).pack.levels[0].records).toHaveLength(2);
  });

  it("finds a TWS's pack by its passwords, and by its name where packs share them", () => {
    const files = [
      "CCLP1.dat",
      "CCLP2.dat",
      "CCLXP2.dat",
      "CCLXP2-lynx.tws",
      "CCLP2-ms.tws",
      "CCLP1.ccx",
      "CCLP1-MS.dac",
    ].map(chips);
    const { packs, problems } = splitPacks([...files, { ...chips("CCLP1-ms.tws"), name: "mine.tws" }]);
    expect(problems).toEqual([]);
    expect(packs.map((pack) => pack.files.map(({ name }) => name).join(" "))).toEqual([
      "CCLP1.dat CCLP1.ccx CCLP1-MS.dac mine.tws",
      "CCLP2.dat CCLP2-ms.tws",
      "CCLXP2.dat CCLXP2-lynx.tws",
    ]);
  });

  it("merges into a TWS that is an input, and loses nothing of it", async () => {
    const { records } = readTws(chips("CCLP1-ms.tws"), []);
    const reached = {
      number: 9,
      password: openPack([chips("CCLP1.dat")]).pack.levels[8].password,
      solution: null,
    };
    const foreign = { ...records[0], number: 900, password: "ZZZZ" };
    const broken = { ...records[0], solution: { ...records[0].solution, time: 5 } };
    const at = folderWith({
      "p.dat": chips("CCLP1.dat").bytes,
      "a.tws": writeTws("ms", [records[0], reached, foreign], "p.dac"),
      "b.tws": writeTws("ms", [broken, records[1]]),
      "c.tws": writeTws("lynx", [reached]),
    });
    const paths = ["p.dat", "a.tws", "b.tws", "c.tws"].map((name) => at(name));
    await convert(paths, { output: at("a.tws") });
    expect(readTws(fileOf(readFileSync(at("a.tws"))), [])).toEqual({
      rules: "ms",
      setName: "p.dac",
      records: [records[0], records[1], reached, foreign],
    });
    await expect(convert(paths, { output: at("c.tws"), rules: "ms" })).rejects.toThrow(
      "lynx rules would be lost",
    );
    await verifyPack(at("p.dat"), at("a.tws"), { json: true });
    const { score, results } = output.printJson.mock.lastCall[0];
    expect(results[0].score).toBe(500 + 10 * (200 - Math.floor(records[0].solution.time / 20)));
    expect(score).toBe(results[0].score + results[1].score);
  });

  describeWith(existsSync(TWORLD), "Tile World is not installed", "in Tile World", () => {
    it("a DAC and a TWS of ours give valid solutions under each ruleset", async () => {
      const { pack } = openPack(["CCLP1.dat", "CCLP1-ms.tws", "CCLP1-lynx.tws"].map(chips));
      const roms = { ms: builtInCartridge("ms").rom, lynx: builtInCartridge("lynx").rom };
      const { wins, failures, cartridge } = replaySolutions(
        linkPack({ ...pack, levels: pack.levels.slice(0, 5) }),
        roms,
      );
      expect([wins.length, failures]).toEqual([10, []]);
      // Without the stored solutions, each replay is recorded afresh, as a player's is.
      const levels = cartridge.levels.map((level) => ({ ...level, solutions: [] }));
      for (const [rules, rom] of Object.entries(roms)) {
        const own = wins.filter((win) => win.rules === rules);
        const { file } = writeSolutions({ ...cartridge, rom, levels }, own, "tws");
        const at = folderWith({ "p.dat": chips("CCLP1.dat").bytes, "best.tws": file.bytes });
        await convert([at("p.dat")], { output: at("set.dac"), rules });
        const { stdout } = spawnSync(
          TWORLD,
          ["-b", "-L", at(), "-D", at(), "-S", at(), "set.dac", at("best.tws")],
          { encoding: "utf8" },
        );
        expect(stdout).toMatch(/Valid solutions: +5\s+Invalid solutions: +0/);
      }
    });
  });
});
