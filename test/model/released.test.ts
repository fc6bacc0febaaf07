/** What each release stored opens whole. The README beside the fixtures says what that release showed. */
import { describe, expect, it } from "vitest";
import { lurdReplay } from "../../tools/games/sokoban/moves.ts";
import { playReplay } from "../../tools/replay/replay.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { Machine } from "../../vm/machine.ts";
import { PAGE_GAMES } from "../../web/games/index.ts";
import { Model } from "../../web/model/model.ts";
import { describePack } from "../../web/model/pack.ts";
import { Progress } from "../../web/model/progress.ts";
import { readRecord } from "../../web/model/store/records.ts";
import { Store } from "../../web/model/store/store.ts";
import { storageBackend } from "../../web/model/store/web-storage.ts";
import { textFile } from "../harness.ts";
import { add, figures, fixture, jsonFixture, profile, progressOf, settled, transfer } from "./profile.ts";

const RELEASE = "release-48a62c6";

async function profileOf(name) {
  const { databases } = jsonFixture(name);
  const browser = profile(databases.tilecart.entries);
  for (const table of ["cartridges", "drafts"])
    for (const [id, value] of databases[`tilecart-${table}`]?.entries ?? [])
      await browser.backend[table].update(id, () => value);
  return browser;
}

/** The level as it opens: its counters, the counters after all that can be redone, and its snapshots. */
function opened(progress, level, slot) {
  const recordings = progress.recordingsOf(level, slot);
  const machine = new Machine(progress.pack.cartridge);
  function after(replay) {
    playReplay(machine, level, replay);
    return figures(machine.panel());
  }
  const describe = (one) =>
    [one.name, after(one.replay), one.history && `to ${after(one.history)}`].filter(Boolean).join(" ");
  const underWay = recordings.underWay();
  return [
    underWay && describe(underWay),
    ...(underWay && recordings.resume(underWay), recordings.snapshots.value.map(describe).sort()),
  ];
}

const bests = (progress, level) => [
  ...new Set(progress.bests(level).map((win) => figures(win) + (win.help === "none" ? "" : ` ${win.help}`))),
];

async function expectRichProfile(model) {
  const [night, yard, ms, lynx, ice] = await Promise.all(
    [
      ["sokoban"],
      ["yard-84e68491"],
      ["halls-5ed16c4c", "ms"],
      ["halls-5ed16c4c", "lynx"],
      ["thin-ice-d98e176f"],
    ].map((pack) => progressOf(model, ...pack)),
  );
  expect(
    [night, yard, ms, lynx, ice].map((one) => [one.solvedCount, one.totalPoints, one.currentLevel]),
  ).toEqual([
    [2, undefined, 5],
    [3, undefined, 3],
    [3, 6030, 5],
    [1, 1490, 5],
    [1, undefined, 2],
  ]);
  expect([bests(night, 1), bests(night, 2), bests(yard, 1), bests(yard, 2), bests(yard, 4)]).toEqual([
    ["13/4", "15/2"],
    ["10/5i"],
    ["2/2i"],
    ["4/3i"],
    ["6/3 borrowed"],
  ]);
  expect([bests(ms, 1), bests(ms, 2), bests(ms, 3), bests(lynx, 1)]).toEqual([
    ["100/0"],
    ["101/0 assisted"],
    ["102/0i"],
    ["99/0"],
  ]);
  expect(model.recordings.ownWins(yard.pack, 2).map(figures)).toEqual(["8/3", "4/3i"]);
  expect(
    night
      .recordingsOf(1)
      .optimised()
      .map((one) => [figures(one), one.provenFor])
      .sort(),
  ).toEqual([
    ["3/2", "moves"],
    ["3/2", "pushes"],
  ]);
  expect(opened(night, 4)).toEqual([expect.stringMatching(/^2\/0 to 4\//)]);
  expect(opened(night, 5)).toEqual([
    "1/0",
    expect.stringMatching(/^1\/0 to 2\//),
    "3/3",
    "Snapshot 1 1/0",
    "Three in 3/3",
  ]);
  expect([opened(yard, 3), opened(night, 6), opened(night, 6, model.run.slot), opened(ice, 2)]).toEqual([
    ["1/0", "From their solution 1/0"],
    [undefined],
    ["2/1"],
    ["9"],
  ]);
  expect(lynx.recordingsOf(2).underWay()).toMatchObject({ help: "assisted", chosenStart: { seed: 1234 } });
  expect([ms.isLocked(4), lynx.isLocked(4), lynx.isLocked(5)]).toEqual([false, true, false]);
  const files = [night, yard, ms, ice].flatMap(({ pack }) => model.imports.filesFor(pack));
  expect(
    files.map(({ id, name, count }) => `${name} ${count}${model.imports.isMine(id) ? " mine" : ""}`).sort(),
  ).toEqual([
    "halls-lynx.tws 2",
    "halls-ms.tws 1 mine",
    "ice.cart 2",
    "night-mine.lurd 2 mine",
    "night-theirs.lurd 3",
    "yard-mine.lurd 2 mine",
    "yard-theirs.lurd 3",
  ]);
  expect([night.recordingsOf(3).solutions().length > 0, yard.recordingsOf(1).solutions().length]).toEqual([
    true,
    2,
  ]);
  expect([model.run.steps.map(({ won }) => won), model.run.current]).toEqual([[true, false, false], 2]);
  expect(model.settings.value).toMatchObject({
    volume: 35,
    musicVolume: 20,
    touchPad: "off",
    wholeBoard: "never",
    stepMode: false,
    games: { deadlockWarning: true, cellToCell: true },
    keys: { undo: ["KeyJ", "KeyU"], hint: ["KeyK"], oddStep: ["KeyO", "KeyG"] },
  });
  expect(await model.drafts.list()).toHaveLength(3);
}

async function expectWholeProfile(model) {
  await expectRichProfile(model);
  expect(model.tilesets.all.value.get("chips")).toMatchObject({ name: "plain.png", art: expect.anything() });
  expect((await model.drafts.list())[2]).toMatchObject({
    shelfId: "porch-aaf087c4",
    setAside: [expect.anything()],
  });
}

describe("store version 1, as commit 48a62c6 wrote it", () => {
  it("is migrated once, in one transaction, and leaves no old record", async () => {
    const browser = await profileOf(`${RELEASE}/profile.json`);
    await browser.openTab();
    await browser.openTab();
    await settled();
    expect([browser.backend.transactions, browser.records.get("version")]).toEqual([1, 2]);
    expect(
      [...browser.records].filter(([key, record]) => key !== "version" && !readRecord(key, record)),
    ).toEqual([]);
    await expectWholeProfile(await browser.openTab());
  });

  it("stays as it was if the migration cannot be stored, and still opens", async () => {
    const browser = await profileOf(`${RELEASE}/profile.json`);
    const before = [...browser.records];
    browser.backend.updateRecords = () => Promise.reject(new DOMException("", "QuotaExceededError"));
    await expectWholeProfile(await browser.openTab());
    expect([...browser.records]).toEqual(before);
  });

  it("is migrated by two tabs at once", async () => {
    const browser = await profileOf(`${RELEASE}/profile.json`);
    await Promise.all([browser.openTab(), browser.openTab()]);
    await expectWholeProfile(await browser.openTab());
  });

  it("opens from its progress file, however often that is imported", async () => {
    const model = await profile().openTab();
    const file = String(fixture(`${RELEASE}/progress.json`));
    expect(await transfer(file, model)).toMatchObject({
      packs: 4,
      drafts: 3,
      files: 7,
      snapshots: 4,
      problems: [],
    });
    expect(await transfer(file, model)).toMatchObject({
      packs: 0,
      drafts: 0,
      files: 0,
      snapshots: 0,
      wins: 0,
      conflicts: [],
    });
    await expectRichProfile(model);
  });

  it("goes whole through today's progress file, with the tileset and all of each draft", async () => {
    const abroad = await profile().openTab();
    expect(
      (await transfer(await (await profileOf(`${RELEASE}/profile.json`)).openTab(), abroad)).problems,
    ).toEqual([]);
    await expectWholeProfile(abroad);
  });

  function expectShed(progress, { settings }) {
    expect([bests(progress, 1), progress.currentLevel, settings.value.muted]).toEqual([
      ["13/4", "15/2"],
      2,
      true,
    ]);
    expect(opened(progress, 2)).toEqual([expect.stringMatching(/^1\/0 to 2\//), "3/1", "Nearly 3/1"]);
    expect(progress.recordingsOf(1).optimised()).toMatchObject([{ provenFor: "moves", score: 3 }]);
  }

  it("opens in a single-file game", async () => {
    const model = await (
      await profileOf(`${RELEASE}/one-file-store.json`)
    ).openTab({ carried: () => fixture(`${RELEASE}/shed.cart`) });
    const progress = await progressOf(model, "game");
    expectShed(progress, model);
    expect([bests(progress, 3), model.run.current, opened(progress, 1, model.run.slot)]).toEqual([
      ["5/2"],
      2,
      ["1/0"],
    ]);
  });

  it.each([true, false])(
    "opens in an embedded player, whose storage can remove items: %s",
    async (canRemove) => {
      const items = new Map(Object.entries(jsonFixture(`${RELEASE}/embedded-store.json`)));
      const storage = {
        get length() {
          return items.size;
        },
        key: (index) => [...items.keys()][index],
        getItem: (key) => items.get(key) ?? null,
        setItem: (key, text) => items.set(key, text),
        ...(canRemove && { removeItem: (key) => items.delete(key) }),
      };
      for (let visit = 0; visit < 2; visit++) {
        const model = new Model(new Store(storageBackend(storage, "tilecart/")), PAGE_GAMES);
        await model.store.open();
        const pack = describePack(PAGE_GAMES, decodeCartridge(fixture(`${RELEASE}/shed.cart`)));
        await model.recordings.check(pack);
        expectShed(new Progress(model, pack), model);
        await settled();
      }
      expect([...items].filter(([key, text]) => /best|attempt/.test(key) && text !== "null")).toEqual([]);
    },
  );
});

describe("store version 2", () => {
  it("opens from its profile and its progress file", async () => {
    await expectWholeProfile(await (await profileOf("release-0.2.0/profile.json")).openTab());
    const model = await profile().openTab();
    await transfer(String(fixture("release-0.2.0/progress.json")), model);
    await expectWholeProfile(model);
  });
});

describe("the earlier fixtures", () => {
  const imported = async (name, entries) => {
    const model = await profile(entries).openTab();
    expect((await transfer(String(fixture(`${name}.json`)), model)).problems).toEqual([]);
    return model;
  };
  const all = ({ store }, kind) => store.list(kind).map(([, { value }]) => value);

  it.each(["its database", "its progress file"])("of version 0.1 keep every win, from %s", async (source) => {
    const { cartridges } = jsonFixture("progress-0.1.0.json");
    const model =
      source === "its database"
        ? await profile(Object.entries(jsonFixture("database-0.1.0.json"))).openTab()
        : await imported("progress-0.1.0");
    await transfer(
      JSON.stringify({ format: "tilecart-progress", version: 1, records: {}, cartridges }),
      model,
    );
    const packs = [
      ["sokoban"],
      ["yard-34d6acc8"],
      ["hall-1-and-2-more-5a6f29c8", "ms"],
      ["hall-1-and-2-more-5a6f29c8", "lynx"],
    ];
    const progresses = await Promise.all(packs.map((pack) => progressOf(model, ...pack)));
    expect(progresses.map(({ solvedCount }) => solvedCount)).toEqual([1, 2, 2, 1]);
  });

  it.each([
    ["progress-1", { wholeBoard: "always" }],
    ["progress-1-settings", { muted: true, keys: { undo: ["KeyJ"] } }],
  ])("add the settings of %s to those chosen before it was written", async (name, expected) => {
    const model = await imported(name, [["setting/volume", { time: 1, value: 10 }]]);
    expect(model.settings.value).toMatchObject({ volume: 10, ...expected });
  });

  it("keep their solutions, snapshots and drafts", async () => {
    const model = await imported("progress-1-solutions");
    const { id } = await add(model, [
      textFile("#######\n#     #\n#@$  .#\n#     #\n#######\n\n######\n# @$.#\n######\n"),
    ]);
    const progress = await progressOf(model, id);
    expect([1, 2].map((level) => progress.bests(level)[0].replay)).toEqual(["RRR", "lrR"].map(lurdReplay));
    expect(all(await imported("progress-1-snapshots"), "position")).toMatchObject([
      { name: "By the box" },
      { origin: "autosave", history: expect.anything() },
    ]);
    expect(await (await imported("progress-1-drafts")).drafts.list()).toMatchObject([{ format: "lvl" }]);
  });

  it("of an embedded player keep their win, attempt and snapshot", async () => {
    const entries = Object.entries(jsonFixture("embedded-storage-1.json")).map(([key, text]) => [
      key.replace("tilecart/", ""),
      JSON.parse(text),
    ]);
    const model = await profile(entries).openTab();
    expect([...all(model, "win"), ...all(model, "position")].map(({ origin }) => origin)).toEqual([
      "played",
      "snapshot",
      "autosave",
    ]);
  });

  it("leave a damaged record where it is, and name it in an import", async () => {
    const damaged = ["best/a/ms", { time: 1, value: { replay: 5 } }];
    const browser = profile([damaged]);
    const model = await browser.openTab();
    const file = JSON.stringify({
      format: "tilecart-progress",
      version: 1,
      records: Object.fromEntries([damaged]),
      cartridges: {},
    });
    expect((await transfer(file, model)).problems).toMatchObject([
      { message: '"best/a/ms" was skipped: the record is damaged' },
    ]);
    expect(browser.records.get(damaged[0])).toEqual(damaged[1]);
  });
});

it("refuses a progress file that is foreign, cut short or newer, and skips what is damaged in one", async () => {
  const model = await profile().openTab();
  const text = String(fixture("progress-1.json"));
  await expect(transfer("[1, 2]", model)).rejects.toThrow("not a file of Tilecart progress");
  await expect(transfer(text.slice(0, 500), model)).rejects.toThrow("damaged or cut short");
  await expect(transfer(text.replace(/"version": ?1/, '"version":3'), model)).rejects.toThrow(
    "has version 3",
  );
  const damaged = JSON.parse(text);
  damaged.cartridges["../x"] = "AAAA";
  damaged.drafts = { a: { updated: 1, source: 0, format: "sok", index: 0, bytes: "AA!A!A" } };
  const { wins, packs, problems } = await transfer(JSON.stringify(damaged), model);
  expect([wins, packs, problems.map(({ message }) => message)]).toEqual([
    2,
    2,
    ['"../x" was skipped: no pack can have this name', '"a" was skipped: the draft is damaged'],
  ]);
});
