/** Files of solutions: where they go, whose they are, and taking them out again. */
import { open } from "./open-player.ts";
import { describe, expect, it } from "vitest";
import { readTws, writeTws } from "../../tools/games/chips/formats/tws.ts";
import { lurdReplay } from "../../tools/games/sokoban/moves.ts";
import { encodeCartridge, encodeWithRomOf } from "../../vm/cartridge/encode.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { Progress } from "../../web/model/progress.ts";
import { exportProgress } from "../../web/model/progress-file.ts";
import { removeFile, shelveEdited } from "../../web/model/shelving.ts";
import { chipFiles } from "../browser/shell-steps.ts";
import { corpusFile, describeCorpus } from "../corpus.ts";
import { cartridgeOf, textFile } from "../harness.ts";
import { add, converterOf, figures, gameFile, profile, progressOf, transfer, win } from "./profile.ts";

const ROOM = "#######\n#     #\n#@$  .#\n#     #\n#######\n";
const HALL = "######\n# @$.#\n######\n";
const ROOMS = textFile(`${ROOM}\n${HALL}`, "rooms.txt");
const lurd = (text, name = "mine.lurd") => textFile(text, name);
const textOf = (bytes) => new TextDecoder().decode(bytes);
const movesIn = ({ levels }) => levels.map(({ solutions }) => solutions.map(({ data }) => textOf(data)));
const newTab = () => profile().openTab();
/** The solutions of the cartridge that Download gives. */
const downloaded = async (model, id) => movesIn(model.imports.joinTo(await model.shelf.load(id)));
const stored = async (model, id) => movesIn((await model.shelf.load(id)).cartridge);

describe("solutions that arrive", () => {
  it("are stored once, by their file and without those that do not win, and are joined to a download", async () => {
    const model = await newTab();
    const sok = textFile(
      `${ROOM}\nSolution by Ada\nudRRR\n\nSolution\nRR\n\nSave\nR\n\n${HALL}`,
      "rooms.sok",
    );
    const { id, said } = await add(model, [sok, lurd("RRR\nlrR"), lurd("RRR\nl", "other.lurd")]);
    expect(said).toEqual(["rooms.sok sokoban 1+1", "mine.lurd sokoban 2+0", "other.lurd sokoban 1+1"]);
    expect([await stored(model, id), await downloaded(model, id)]).toEqual([
      [["R"], []],
      [["R", "udRRR", "RRR"], ["lrR"]],
    ]);
    expect(model.imports.joinTo(await model.shelf.load(id)).levels[0].solutions[1].title).toBe(
      "Solution by Ada",
    );
  });

  it("leave a level its par", async () => {
    const model = await newTab();
    const { id } = await add(model, [textFile(`${ROOM}\nSolution (par)\nudRRR\n`, "rooms.sok")]);
    const pack = await model.shelf.load(id);
    expect([pack.game.par(pack.cartridge.levels[0]), await downloaded(model, id)]).toEqual([5, [["udRRR"]]]);
    expect(model.shelf.progressIn(pack).recordingsOf(1).solutions()).toHaveLength(1);
  });

  it("stay as saved games if they have no title and stop short", async () => {
    const model = await newTab();
    const { id, said } = await add(model, [textFile(`${ROOM}\nudRudR\n\n${HALL}\nlrlrR\n`, "rooms.sok")]);
    expect([said, await stored(model, id)]).toEqual([["rooms.sok sokoban 1+0"], [["udRudR"], []]]);
  });

  it("are replayed inside a cartridge too, which keeps its ROM", async () => {
    const model = await newTab();
    const cartridge = cartridgeOf([ROOMS]);
    const solution = (moves) => [{ title: "Solution", notes: "", data: new TextEncoder().encode(moves) }];
    const levels = cartridge.levels.map((level, at) => ({ ...level, solutions: solution(["RRR", "l"][at]) }));
    const bytes = encodeCartridge({ ...cartridge, levels, rom: { ...cartridge.rom, name: "Own" } });
    const { id, said } = await add(model, [{ name: "rooms.cart", bytes }]);
    expect(said).toEqual(["rooms.cart sokoban 1+1"]);
    await add(model, [lurd("\nR")]);
    expect([await downloaded(model, id), (await model.shelf.load(id)).cartridge.rom.name]).toEqual([
      [["RRR"], ["R"]],
      "Own",
    ]);
  });

  it("find their pack on the shelf by winning it, whichever is open or has their name", async () => {
    const model = await newTab();
    const { packs, canJoin } = await add(model, [
      textFile(`${HALL}\n${ROOM}`, "mine.txt"),
      ROOMS,
      ...chipFiles(2),
    ]);
    expect([packs.map(({ levels }) => levels), canJoin]).toEqual([[2, 2, 2], false]);
    expect(await add(model, [lurd("RRR\nR")], { open: packs[0].id })).toMatchObject({
      id: packs[1].id,
      arrival: "solutions",
    });
    await expect(add(model, [lurd("uuu\nddd", "lost.lurd")])).rejects.toThrow(
      "lost.lurd: the file holds Sokoban moves, and no pack",
    );
  });

  it("that win nothing in the pack of their name, or have none, go to another that comes with them", async () => {
    const model = await newTab();
    const other = textFile(`${HALL}\n${ROOM}`, "other.txt");
    const { packs, said } = await add(model, [
      other,
      ROOMS,
      lurd("udRRR\nlrR", "other.lurd"),
      lurd("R\nRRR"),
    ]);
    expect(said.sort()).toEqual(["mine.lurd sokoban 2+0", "other.lurd sokoban 2+0"]);
    expect((await downloaded(model, packs[1].id)).map((moves) => moves.sort())).toEqual([
      ["RRR", "udRRR"],
      ["R", "lrR"],
    ]);
  });

  it("leave a built-in pack as it is, and are offered beside its own", async () => {
    const model = await newTab();
    const [[first], [second]] = await stored(model, "sokoban");
    const { ids } = await add(model, [lurd(`\n${second}`)]);
    await add(model, [lurd(`ud${first}`)]);
    model.imports.setMine(ids, true);
    const progress = await progressOf(model, "sokoban");
    const offered = (level) =>
      progress
        .recordingsOf(level)
        .solutions()
        .map(({ replay }) => replay);
    expect([model.shelf.ids.value, progress.solvedCount]).toEqual([["sokoban"], 1]);
    expect([offered(1), offered(2)]).toEqual([[first, `ud${first}`].map(lurdReplay), [lurdReplay(second)]]);
  });

  it("that the editor put in a cartridge can be imported from there, and removed", async () => {
    const model = await newTab();
    const id = await shelveEdited(
      model,
      cartridgeOf([textFile(`${ROOM}\nSolution\nRRR\n\nSave\nR\n`, "rooms.sok")]),
    );
    const files = await converterOf(model).replayCarried(model.imports.unlisted(await model.shelf.load(id)));
    await model.imports.add(files);
    expect([
      files.map(({ count }) => count),
      movesIn(model.imports.unlisted(await model.shelf.load(id))),
    ]).toEqual([[1], [["R"]]]);
    await removeFile(model, id, files[0].id);
    expect(await downloaded(model, id)).toEqual([["R"]]);
  });

  it("from two tabs at once are all kept", async () => {
    const browser = profile();
    const tabs = [await browser.openTab(), await browser.openTab()];
    const sok = (at) =>
      textFile(`${ROOM}\nSolution\n${"ud".repeat(at)}RRR\n\nSave\n${"ud".repeat(at)}R\n`, "rooms.sok");
    const [{ id }] = await Promise.all(tabs.map((tab, at) => add(tab, [sok(at)])));
    expect((await downloaded(await browser.openTab(), id))[0].sort()).toEqual(["R", "RRR", "udR", "udRRR"]);
  });
});

describe("a file that is mine", () => {
  async function withOwnWins(browser = profile()) {
    const model = await browser.openTab();
    const { id, ids } = await add(model, [ROOMS, lurd("RRR\nlrR")]);
    const progress = await progressOf(model, id);
    win(progress, 1, "udRRR");
    win(progress, 2, "R");
    const bestsIn = (tab) => [1, 2].map((level) => figures(new Progress(tab, progress.pack).bests(level)[0]));
    return { model, progress, ids, bestsIn };
  }

  it.each([
    ["to watch again", ({ imports }, ids) => imports.setMine(ids, false)],
    ["removed", ({ imports }, [id]) => imports.remove(id)],
  ])(
    "shows the better win, and the player's own in every tab and profile once it is %s",
    async (_, giveUp) => {
      const browser = profile();
      const { model, ids, bestsIn } = await withOwnWins(browser);
      const [tab, abroad] = [await browser.openTab(), await newTab()];
      expect(bestsIn(model)).toEqual(["5/3", "1/1"]);
      model.imports.setMine(ids, true);
      await browser.deliver();
      const older = await exportProgress(model);
      expect(await transfer(older, abroad)).toMatchObject({ files: 1, wins: 2, packs: 1, problems: [] });
      for (const one of [model, tab, abroad]) expect(bestsIn(one)).toEqual(["3/3i", "1/1"]);

      giveUp(tab, ids);
      await browser.deliver();
      await transfer(model, abroad);
      await transfer(older, model);
      for (const one of [model, tab, abroad, await browser.openTab()])
        expect(bestsIn(one)).toEqual(["5/3", "1/1"]);
    },
  );

  it("stays so when it comes again under another name", async () => {
    const { model, ids, bestsIn } = await withOwnWins();
    model.imports.setMine(ids, true);
    expect([(await add(model, [lurd("RRR\nlrR", "renamed.lurd")])).ids, bestsIn(model)[0]]).toEqual([
      ids,
      "3/3i",
    ]);
  });

  it("is exported with the wins played here", async () => {
    const { model, progress, ids } = await withOwnWins();
    model.imports.setMine(ids, true);
    const wins = [1, 2].map((level) => ({ level, moves: progress.bests(level)[0].moves }));
    const { file } = converterOf(model).exportWins(progress.pack.cartridge, wins, "lurd", { goal: "moves" });
    expect(textOf(file.bytes)).toBe("RRR\nR\n");
  });

  it("opens the levels that a TWS has by password only, and exports them so", async () => {
    const model = await newTab();
    const { id } = await add(model, chipFiles(4));
    const progress = await progressOf(model, id);
    const tws = writeTws("ms", [{ number: 4, password: progress.password(4), solution: null }]);
    const { ids } = await add(model, [{ name: "save.tws", bytes: tws }], { open: id });
    expect(progress.isLocked(4)).toBe(true);
    model.imports.setMine(ids, true);
    expect([3, 4].map((level) => progress.isLocked(level))).toEqual([true, false]);
    open(progress.pack, { model, within: { sequence: progress, place: 1 } }).hold("right", 2000);
    const wins = [{ level: 1, moves: progress.bests(1)[0].moves }];
    const { file } = converterOf(model).exportWins(progress.pack.cartridge, wins, "tws", {
      reached: progress.reachedLevels,
    });
    expect(readTws(file, []).records.map(({ number, solution }) => [number, !!solution])).toEqual([
      [1, true],
      [2, false],
      [4, false],
    ]);
  });
});

it("writes the same cartridge with a copied ROM", async () => {
  const cartridge = cartridgeOf(chipFiles(2));
  const copied = decodeCartridge(encodeWithRomOf(await gameFile("ms"), cartridge));
  expect(encodeCartridge(copied)).toEqual(encodeCartridge(cartridge));
});

describeCorpus("public solutions", () => {
  it("Microban II's are refused for Microban, and find Microban II", async () => {
    const model = await newTab();
    const [first, second, moves] = ["microban.txt", "microban-2.txt", "microban-2.lurd"].map((name) =>
      corpusFile(`sokoban/${name}`),
    );
    const { id, said } = await add(model, [first, moves]);
    expect([said, (await downloaded(model, id)).flat()]).toEqual([["microban-2.lurd sokoban 0+135"], []]);
    await add(model, [second]);
    expect((await add(model, [moves], { open: id })).said).toEqual(["microban-2.lurd sokoban 135+0"]);
  });

  it("a DAC and a CCX that come later find their pack by its name", async () => {
    const model = await newTab();
    const { id } = await add(model, [corpusFile("chips/CCLP1.dat")]);
    const sides = ["CCLP1-Lynx.dac", "CCLP1.ccx"].map((name) => corpusFile(`chips/${name}`));
    expect(await add(model, sides)).toMatchObject({ id, problems: [] });
    const { rom, levels } = (await model.shelf.load(id)).cartridge;
    expect([rom.rules, levels.some(({ story }) => story)]).toEqual(["lynx", true]);
  });
});
