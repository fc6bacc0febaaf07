/** Routes as text and as SuperCC's files, played on the real cartridge. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { chipsReplay } from "../../tools/games/chips/moves.ts";
import type { ChipsPack, ChipsRules } from "../../tools/games/chips/level.ts";
import { readMoves, wordsOf, writeMoves } from "../../tools/games/chips/routes/notation.ts";
import { playRoute, routeOf, winningRoute } from "../../tools/games/chips/routes/playing.ts";
import { readRouteFile, writeRouteFile } from "../../tools/games/chips/routes/route-file.ts";
import { readRoute } from "../../tools/games/chips/routes/route-text.ts";
import { linkPack } from "../../tools/packs/link-built-in.ts";
import { openPack } from "../../tools/packs/open.ts";
import { writeSolutions } from "../../tools/packs/write-solutions.ts";
import { stepsReplay } from "../../tools/replay/steps.ts";
import { quickestEngine } from "../../vm/engines/quickest.ts";
import { Machine } from "../../vm/machine.ts";
import { click, Key } from "../../vm/registers.ts";
import { CORPUS, corpusFile, describeCorpus } from "../corpus.ts";
import { chipText, solutionsOf, textFile } from "../harness.ts";
import { add, profile } from "../model/profile.ts";

const RULES: ChipsRules[] = ["ms", "lynx"];
const RINK = ["FOPL .. IC IC .. .. TA"];
const FIELDS = { Moves: "r-r-r", Seed: "7", Step: "EVEN" };

function machineFor(rows: string[], rules: ChipsRules): Machine {
  return new Machine(linkPack(openPack([textFile(chipText(rows))], { rules }).pack));
}

function play(rows: string[], rules: ChipsRules, text: string) {
  const machine = machineFor(rows, rules);
  const solution = playRoute(machine, 1, readRoute(text, { rules, seed: 0, stepping: 0, slide: 0 }));
  const { outcome } = machine.panel();
  return {
    outcome,
    time: solution.time,
    moves: writeMoves(routeOf(machine, 1, chipsReplay(solution)).moves, rules),
  };
}

function hall(title: string, steps: number) {
  const row = ["FOPL", ...Array(steps - 1).fill(".."), "TA"].join(" ");
  return textFile(chipText([row]).replace("Test", title), `${steps}.lvl`);
}

const routeFile = (name: string, fields: object) => textFile(JSON.stringify({ ...FIELDS, ...fields }), name);

describe("the text of a route", () => {
  it.each([
    ["R 2L", false, "r-l-l"],
    ["r, 2l.", false, "r-l-l"],
    ["r l l", false, "r-l-l"],
    ["R2L\n", false, "r-l-l"],
    ["rll", true, "rll"],
    ["R_2Lu-⇗", true, "r---l-l-u-u"],
    ["ĻU-", true, "ê-u"],
  ])("%j is read", (text, isTimed, bare) => {
    const read = readMoves(text, "ms");
    expect([read.isTimed, writeMoves(read.moves, "ms")]).toEqual([isTimed, bare]);
  });

  it.each([
    ["R 2L\n 3X", '2:3: "X" is no move'],
    ["R2 L", '1:2: the count "2" needs its move'],
    ["3×R", '1:2: "×" is no move'],
    ["0R", "1:1: a count must be 1 or more"],
    ["R 99999999999999999999U", "1:3: the route is longer than 12 hours"],
    ["r-ê", '1:3: "ê" is a click, and Lynx has no mouse'],
    ["R 😀", '1:3: "😀" is no move'],
  ])("%j is refused with its place", (text, message) => {
    expect(() => readMoves(text, "lynx")).toThrow(message);
  });

  it.each(RULES)("means the same as a move list, under %s", (rules) => {
    const signs = [..."uldr-----", ...(rules === "ms" ? "ê¯ÿ" : "↖↘"), "u-", "u---"];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...signs), { maxLength: 40 }), (parts) => {
        const { moves } = readMoves(parts.join(""), rules, true);
        const list = wordsOf(moves, rules).map(({ text }) => text);
        expect(readMoves(list.join(" "), rules, true).moves).toEqual(moves);
      }),
      { seed: 23, numRuns: 200 },
    );
  });
});

describe("SuperCC's file", () => {
  it("has defaults, and a seed of 31 bits", () => {
    const route = readRouteFile(JSON.stringify({ ...FIELDS, Seed: "-1", Step: "ODD2" }));
    expect(route).toMatchObject({ rules: "ms", seed: 0x7fffffff, stepping: 6, slide: 1 });
    expect(readRouteFile(writeRouteFile(route))).toEqual(route);
  });

  it.each([
    [{ Seed: undefined }, 'the route has no "Seed"'],
    [{ Seed: "1e3" }, '"Seed" is "1e3", not a whole number'],
    [{ Rule: "CC2" }, '"Rule" is "CC2", not MS or LYNX'],
    [{ Moves: ["r"] }, '"Moves" must be text'],
    [{ Moves: "r-x" }, '"Moves", character 3: "x" is no move'],
  ])("with %j is refused", (fields, message) => {
    expect(() => readRouteFile(JSON.stringify({ ...FIELDS, ...fields }))).toThrow(message);
  });

  it("finds its level by its name, or else by winning it", () => {
    const { pack, problems } = openPack([
      hall("One, two!", 2),
      hall("Three", 3),
      textFile(chipText(["TA FOPL"]), "4.lvl"),
      routeFile("9_One two-MS (1).json", { Moves: "u-r-r" }),
      routeFile("2_Old name-LYNX.json", { Moves: "RRR", Rule: "LYNX" }),
      routeFile("mine.json", { Moves: "l" }),
      routeFile("3_Elsewhere-MS.json", {}),
      routeFile("4_Nowhere-MS.json", {}),
    ]);
    const times = (pack as ChipsPack).levels.map(({ solutions }) =>
      solutions.map((one) => one.rules + one.time),
    );
    expect(times).toEqual([["ms8"], ["lynx12"], ["ms0"]]);
    expect(problems).toMatchObject([
      {
        file: "3_Elsewhere-MS.json",
        message: expect.stringContaining("matches no level of the pack; the same goes for 1 more file"),
      },
    ]);
  });

  it("comes onto the page's shelf, where a folder is listed as one file for each ruleset, and leaves as a zip", async () => {
    const model = await profile().openTab();
    const { id } = await add(model, [hall("Two", 2), hall("Three", 3)]);
    const { said } = await add(model, [
      routeFile("mine/1_Two-MS.json", {}),
      routeFile("mine/2_Three-MS.json", {}),
      routeFile("mine/2_Three-LYNX.json", { Moves: "RRR", Rule: "LYNX" }),
    ]);
    expect(said.toSorted()).toEqual(["2_Three-LYNX.json lynx 1+0", "mine ms 2+0"]);

    const { cartridge } = await model.shelf.load(id);
    const wins = [1, 2].map((level) => ({ level, replay: stepsReplay("rrr") }));
    const zip = unzipSync(writeSolutions(cartridge, wins, "json").file.bytes);
    expect(Object.keys(zip)).toEqual(["1_Two-MS.json", "2_Three-MS.json"]);
  });
});

describe("playing a route", () => {
  it("makes each step as soon as Chip can take it", () => {
    expect(play(RINK, "ms", "4R")).toEqual({ outcome: "won", time: 12, moves: "r-r-r-r" });
    expect(play(RINK, "lynx", "4R")).toMatchObject({ outcome: "won", moves: "r---r-------r---r" });
  });

  it.each(RULES)("lets Chip slide on into the exit, under %s", (rules) => {
    expect(play(["FOPL IC IC IC IC IC TA"], rules, "R").outcome).toBe("won");
  });

  it("gives up a step that Chip can never take", () => {
    expect(play(["FOPL FH ##"], "ms", "900R")).toMatchObject({ outcome: "playing" });
  });

  it("writes a live key on the tick that took it", () => {
    const runs = [Key.Right, 2, 0, 2, Key.Right, 2, 0, 30];
    const route = routeOf(machineFor(RINK, "ms"), 1, { seed: 0, options: 0, runs });
    expect(writeMoves(route.moves, "ms")).toBe("r-r");
  });

  it("has no route for a win by a click outside the view", () => {
    const machine = machineFor([["FOPL", ...Array(11).fill(".."), "TA"].join(" ")], "ms");
    const byClick = (dx: number) => ({ seed: 0, options: 0, runs: [click(dx, 0), 1, 0, 300] });
    expect(winningRoute(machine, 1, byClick(12))).toBeUndefined();
    expect(winningRoute(machineFor(["FOPL .. TA"], "ms"), 1, byClick(2))?.moves).toMatchObject([
      { viewCell: 2 },
    ]);
  });
});

describeCorpus("SuperCC's routes for CCLP1", () => {
  it.each(RULES)("are the public solutions under %s, both ways", (rules) => {
    const folder = `routes/CCLP1-${rules}`;
    const files = readdirSync(join(CORPUS, folder)).map((name) => corpusFile(`${folder}/${name}`));
    const dat = corpusFile("chips/CCLP1.dat");
    const [routed, solved] = [files, [corpusFile(`chips/CCLP1-${rules}.tws`)]].map(
      (solutions) => openPack([dat, ...solutions]).pack as ChipsPack,
    );
    const timesIn = ({ levels }: ChipsPack) => levels.map(({ solutions }) => solutions[0].time);
    expect(timesIn(routed)).toEqual(timesIn(solved));
    const machine = new Machine(linkPack(solved), { engine: quickestEngine });
    // SuperCC has one wait more at the end of one route.
    const trimmed = (text: string): string => text.replace(/-+"/, '"');
    for (const { name, bytes } of files) {
      const level = Number.parseInt(name);
      const route = winningRoute(machine, level, solutionsOf(machine.cartridge, level)[0].replay)!;
      expect(trimmed(writeRouteFile(route)), name).toBe(trimmed(new TextDecoder().decode(bytes)));
    }
  });
});
