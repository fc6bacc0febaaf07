import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { gameForRules } from "../../tools/games/index.ts";
import { lurdReplay } from "../../tools/games/sokoban/moves.ts";
import { openPack } from "../../tools/packs/open.ts";
import { encodeCartridge, encodeWithRomOf } from "../../vm/cartridge/encode.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { Converter } from "../../web/convert/converter.ts";
import { packReplay } from "../../web/convert/make-sets.ts";
import { shelve } from "../../web/convert/shelve.ts";
import { bestsToExport } from "../../web/store/exported-wins.ts";
import { levelKey } from "../../web/store/level-key.ts";
import { mergeRecords, recordsToFile } from "../../web/store/merge-file.ts";
import { storeCopy } from "../../web/store/packs.ts";
import { Progress } from "../../web/store/progress.ts";
import {
  removeSet,
  removeUnwatchable,
  setMine,
  setsFor,
  solutionNames,
} from "../../web/store/set-keeping.ts";
import { unpackReplay } from "../../web/store/solution-set.ts";
import { chipFiles } from "../browser/shell-steps.ts";
import { corpusFile, describeCorpus } from "../corpus.ts";
import { cartridgeOf, textFile } from "../harness.ts";
import { profile } from "./tabs.ts";

const ROOM = "#######\n#     #\n#@$  .#\n#     #\n#######\n";
const HALL = "######\n# @$.#\n######\n";
const ROOMS = textFile(`${ROOM}\n${HALL}`, "rooms.txt");
const lurd = (text, name = "mine.lurd") => textFile(text, name);
const textOf = (bytes) => new TextDecoder().decode(bytes);
const gameFiles = {};
const gameFile = async (rules) => (gameFiles[rules] ??= encodeCartridge(builtInCartridge(rules)));

/** What the page does with a store, without the worker. */
function player(store) {
  const packFile = (id) => (id === "sokoban" ? gameFile(id) : store.readCartridge(id));
  const converter = new Converter({ gameFile, packFile, report() {} });
  async function add(files, open?) {
    const shelf = ["sokoban", ...store.idsOf("pack")].map((id) => {
      const title = store.read("pack", id);
      return { id, title: title ?? "", isOwn: title !== undefined, isOpen: id === open };
    });
    const conversion = await converter.convert(files, shelf);
    await shelve(store, converter, conversion.packs);
    const sets = conversion.packs.flatMap((pack) => pack.sets);
    const said = sets.map(({ set, failures }) => `${set.name} ${set.rules} ${set.wins.length}+${failures}`);
    return { ...conversion, ...conversion.packs[0], said, ids: sets.map(({ id }) => id) };
  }
  async function open(id) {
    const cartridge = decodeCartridge(await packFile(id));
    const keys = cartridge.levels.map(({ data }) => levelKey(gameForRules(cartridge.rom.rules), data));
    const pack = { id, name: id, cartridge, keys };
    const solutions = cartridge.levels.map((level) => level.solutions.map(({ data }) => textOf(data)));
    return { ...pack, solutions, progress: new Progress(store, pack) };
  }
  return { store, converter, add, open };
}

const newPlayer = async () => player(await profile().openTab());

function winBy(moves, more = {}) {
  const counters = [
    { label: "Moves", value: moves.length },
    { label: "Pushes", value: moves.replace(/[a-z]/g, "").length },
  ];
  return { replay: lurdReplay(moves), assisted: false, score: moves.length, counters, ...more };
}

describe("solutions that arrive", () => {
  it("make a set for each file, without those that do not win", async () => {
    const { add, open } = await newPlayer();
    const sok = textFile(`${ROOM}\nSolution\nudRRR\n\nSolution\nRR\n\nSave\nR\n\n${HALL}`, "rooms.sok");
    const { id, said } = await add([sok, lurd("RRR\nlrR"), lurd("RRR\nl", "other.lurd")]);
    expect(said).toEqual(["rooms.sok sokoban 1+1", "mine.lurd sokoban 2+0", "other.lurd sokoban 1+1"]);
    expect((await open(id)).solutions).toEqual([["udRRR", "R", "RRR"], ["lrR"]]);
  });

  it("stay as saved games if they have no title and stop short", async () => {
    const { add, open } = await newPlayer();
    const { id, said } = await add([textFile(`${ROOM}\nudRudR\n\n${HALL}\nlrlrR\n`, "rooms.sok")]);
    const titles = (await open(id)).cartridge.levels.map(({ solutions }) =>
      solutions.map(({ title }) => title),
    );
    expect([said, titles]).toEqual([["rooms.sok sokoban 1+0"], [[""], [""]]]);
  });

  it("are replayed inside a cartridge too, which keeps its ROM", async () => {
    const { add, open } = await newPlayer();
    const cartridge = cartridgeOf([ROOMS, lurd("RRR\nl")]);
    const bytes = encodeCartridge({ ...cartridge, rom: { ...cartridge.rom, name: "Own" } });
    const { id, said } = await add([{ name: "rooms.cart", bytes }]);
    expect(said).toEqual(["rooms.cart sokoban 1+1"]);
    await add([lurd("\nR")]);
    expect(await open(id)).toMatchObject({
      solutions: [["RRR"], ["R"]],
      cartridge: { rom: { name: "Own" } },
    });
  });

  it("find their pack on the shelf by winning it, whichever is open or has their name", async () => {
    const { add } = await newPlayer();
    const { packs, canJoin } = await add([textFile(`${HALL}\n${ROOM}`, "mine.txt"), ROOMS, ...chipFiles(2)]);
    expect([packs.map(({ levels }) => levels), canJoin]).toEqual([[2, 2, 2], false]);
    expect(await add([lurd("RRR\nR")], packs[0].id)).toMatchObject({ id: packs[1].id, arrival: "solutions" });
    await expect(add([lurd("uuu\nddd", "lost.lurd")])).rejects.toThrow(
      "lost.lurd: the file holds Sokoban moves, and no pack",
    );
  });

  it("that win nothing in the pack of their name, or have none, go to another that comes with them", async () => {
    const { add, open } = await newPlayer();
    const other = textFile(`${HALL}\n${ROOM}`, "other.txt");
    const { packs, said } = await add([other, ROOMS, lurd("udRRR\nlrR", "other.lurd"), lurd("R\nRRR")]);
    expect(said.sort()).toEqual(["mine.lurd sokoban 2+0", "other.lurd sokoban 2+0"]);
    expect((await open(packs[1].id)).solutions).toEqual([["udRRR"], ["lrR"]]);
  });

  it("leave a built-in pack as it is, and are offered beside its own", async () => {
    const { add, open, store } = await newPlayer();
    const [[own]] = (await open("sokoban")).solutions;
    const { ids } = await add([lurd(`\n${(await open("sokoban")).solutions[1][0]}`)]);
    await add([lurd(`ud${own}`)]);
    await setMine(store, ids, true);
    const { progress } = await open("sokoban");
    expect([store.idsOf("pack"), progress.solvedCount, progress.importedBeside(2)]).toEqual([[], 1, []]);
    expect(progress.importedBeside(1).map(({ replay }) => replay)).toEqual([lurdReplay(`ud${own}`)]);
  });

  it("that an earlier release stored can be replayed later", async () => {
    const { store, converter } = await newPlayer();
    const bytes = encodeCartridge(cartridgeOf([ROOMS, lurd("RRR\nl")]));
    await storeCopy(store, "rooms", () => ({ title: "Rooms", bytes }));
    const { sets, failed } = await converter.check("rooms", new Set());
    expect(sets).toMatchObject([{ set: { wins: [{ score: 3 }] }, failures: 1 }]);
    const kept = converter.removeSolutions(bytes, failed).bytes;
    const counts = (file) => decodeCartridge(file).levels.map(({ solutions }) => solutions.length);
    expect(counts(kept)).toEqual([1, 0]);
    expect(counts(converter.removeSolutions(kept, solutionNames([sets[0].set])).bytes)).toEqual([0, 0]);
  });
});

describe("a set that is mine", () => {
  async function withOwnWin(browser = profile()) {
    const me = player(await browser.openTab());
    const { id, ids } = await me.add([ROOMS, lurd("RRR\nlrR")]);
    const pack = await me.open(id);
    pack.progress.saveWin(1, winBy("udRRR"));
    pack.progress.saveWin(2, winBy("R"));
    return { ...me, pack, ids, before: [1, 2].map((level) => pack.progress.bests(level)) };
  }
  const bestsIn = (store, pack) => [1, 2].map((level) => new Progress(store, pack).bests(level));
  const scoresIn = (store, pack) =>
    bestsIn(store, pack).map((wins) => wins.map((win) => `${win.score}${win.imported ? "i" : ""}`).join());
  const transfer = (from, to) => mergeRecords(to, JSON.parse(JSON.stringify(from)));

  it.each([
    ["to watch again", (store, [id]) => setMine(store, [id], false)],
    ["removed", (store, [id]) => removeSet(store, id)],
  ])(
    "shows the better win, and the player's own in every tab and profile once it is %s",
    async (_, giveUp) => {
      const browser = profile();
      const { store, pack, ids, before } = await withOwnWin(browser);
      const [tab, abroad] = [await browser.openTab(), await profile().openTab()];
      expect(scoresIn(store, pack)).toEqual(["5,5", "1,1"]);
      await setMine(store, ids, true);
      await browser.deliver();
      const older = recordsToFile(store);
      expect(await transfer(older, abroad)).toMatchObject({ sets: 1, damaged: [] });
      for (const one of [store, tab, abroad]) expect(scoresIn(one, pack)).toEqual(["3i,3i", "1,1"]);
      expect(pack.progress.best(1).replay).toEqual(lurdReplay("RRR"));

      await giveUp(tab, ids);
      await browser.deliver();
      await transfer(recordsToFile(store), abroad);
      await transfer(older, store);
      for (const one of [store, tab, abroad, await browser.openTab()])
        expect(bestsIn(one, pack)).toEqual(before);
      expect(setsFor(store, pack)).toHaveLength(1);
    },
  );

  it("keeps a win that was played meanwhile, though the set's was better", async () => {
    const { store, pack, ids } = await withOwnWin();
    await setMine(store, ids, true);
    pack.progress.saveWin(1, winBy("RRRl"));
    expect(scoresIn(store, pack)[0]).toBe("3i,3i");
    await setMine(store, ids, false);
    expect(scoresIn(store, pack)[0]).toBe("4,4");
  });

  it("stays so when its file comes again, and outlasts its pack, as a set to watch does not", async () => {
    const { store, add, pack, ids } = await withOwnWin();
    await setMine(store, ids, true);
    expect((await add([lurd("RRR\nlrR", "renamed.lurd")])).ids).toEqual(ids);
    await add([lurd("duRRR", "theirs.lurd")]);
    await removeUnwatchable(store, [pack]);
    expect(store.idsOf("solutions")).toHaveLength(2);
    await removeUnwatchable(store, []);
    expect([store.idsOf("solutions"), scoresIn(store, pack)[0]]).toEqual([ids, "3i,3i"]);
  });

  it("is in a field of the progress file that release 0.1 passes over", async () => {
    const { store, ids } = await withOwnWin();
    await setMine(store, ids, true);
    const { records, solutions } = recordsToFile(store);
    expect(Object.keys(records).filter((key) => !key.startsWith("best/"))).toEqual([]);
    expect(Object.keys(solutions).sort()).toEqual([`mine/${ids[0]}`, `solutions/${ids[0]}`]);
  });

  it("is skipped if one of its wins is damaged", async () => {
    const { store, pack, ids } = await withOwnWin();
    const key = `solutions/${ids[0]}`;
    const { time, value } = store.record(key);
    for (const damage of [null, 5, { score: "3" }, { counters: [null] }, { replay: null }, { level: 1 }]) {
      const wins = [damage?.constructor === Object ? { ...value.wins[0], ...damage } : damage];
      const other = await profile().openTab();
      const file = { records: {}, solutions: { [key]: { time, value: { ...value, wins } } } };
      expect([(await mergeRecords(other, file)).damaged, setsFor(other, pack)]).toEqual([[key], []]);
    }
  });

  it("opens from the stored sample", async () => {
    const { store, add, open } = await newPlayer();
    const file = JSON.parse(readFileSync("test/fixtures/progress-1-solutions.json", "utf8"));
    expect(await mergeRecords(store, file)).toMatchObject({ sets: 1, damaged: [] });
    const { progress } = await open((await add([ROOMS])).id);
    expect([1, 2].map((level) => progress.best(level).replay)).toEqual(["RRR", "lrR"].map(lurdReplay));
  });

  it("is exported with the wins played here, the assisted ones marked", async () => {
    const { store, converter, add, open } = await newPlayer();
    const { id, ids } = await add([ROOMS, lurd("RRR")]);
    const { progress } = await open(id);
    progress.saveWin(2, winBy("lrR", { assisted: true }));
    await setMine(store, ids, true);
    const wins = bestsToExport(progress, 2);
    expect(wins.filter(({ assisted }) => assisted).map(({ level }) => level)).toEqual([2]);
    const { file, solved } = await converter.exportWins(id, "sokoban", "lurd", "moves", wins);
    expect([textOf(file.bytes), solved]).toEqual(["RRR\nlrR\n", 2]);
  });
});

it("joins converted packs as if their files had come as one", async () => {
  const { add, converter } = await newPlayer();
  const files = [textFile(`${ROOM}\n${HALL}`, "set/a.txt"), textFile(`${HALL}\n${ROOM}`, "set/b.txt")];
  const { packs, canJoin } = await add([...files, lurd("R\nRRR", "set/b.lurd")]);
  const joined = await converter.join(packs.map(({ source, bytes }) => ({ name: source, bytes })));
  const { title, levels } = decodeCartridge(joined.packs[0].bytes);
  expect([canJoin, title, levels.map(({ solutions }) => solutions.length)]).toEqual([
    true,
    openPack(files).pack.title,
    [0, 0, 1, 1],
  ]);
});

it("keeps what two tabs add to one pack at once", async () => {
  const browser = profile();
  const tabs = [player(await browser.openTab()), player(await browser.openTab())];
  const [{ id }] = await Promise.all(["RRR", "udRRR"].map((moves, at) => tabs[at].add([ROOMS, lurd(moves)])));
  expect((await tabs[0].open(id)).solutions[0].sort()).toEqual(["RRR", "udRRR"]);
});

it("writes the same cartridge with a copied ROM", async () => {
  const cartridge = cartridgeOf(chipFiles(2));
  const copied = decodeCartridge(encodeWithRomOf(await gameFile("ms"), cartridge));
  expect(encodeCartridge(copied)).toEqual(encodeCartridge(cartridge));
});

it("gives a packed replay back, and a damaged one without moves", () => {
  const replay = { seed: 0xfffffff0, options: 9, runs: [1, 1, 0, 0x1800000, 0x30100, 1] };
  const packed = packReplay(replay);
  expect(unpackReplay(packed)).toEqual(replay);
  expect(unpackReplay({ ...packed, packed: packed.packed.slice(0, 8) }).runs).toEqual([]);
});

describeCorpus("public solutions", () => {
  it("Microban II's are refused for Microban, and find Microban II", async () => {
    const { add, open } = await newPlayer();
    const [first, second, moves] = ["microban.txt", "microban-2.txt", "microban-2.lurd"].map((name) =>
      corpusFile(`sokoban/${name}`),
    );
    const { id, said } = await add([first, moves]);
    expect([said, (await open(id)).solutions.flat()]).toEqual([["microban-2.lurd sokoban 0+135"], []]);
    await add([second]);
    expect((await add([moves], id)).said).toEqual(["microban-2.lurd sokoban 135+0"]);
  });

  it("a DAC and a CCX that come later find their pack by its name", async () => {
    const { add, open } = await newPlayer();
    const { id } = await add([corpusFile("chips/CCLP1.dat")]);
    expect(
      await add(["CCLP1-Lynx.dac", "CCLP1.ccx"].map((name) => corpusFile(`chips/${name}`))),
    ).toMatchObject({ id, problems: [] });
    const { rom, levels } = (await open(id)).cartridge;
    expect([rom.rules, levels.some(({ story }) => story)]).toEqual(["lynx", true]);
  });
});
