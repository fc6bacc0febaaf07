/** Adding packs again, replacing them and removing them. */
import { describe, expect, it } from "vitest";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { addedAgain } from "../../web/model/copies.ts";
import { programKey } from "../../web/model/pack.ts";
import { removePack, shelveEdited } from "../../web/model/shelving.ts";
import { chipFiles } from "../browser/shell-steps.ts";
import { cartridgeOf, textFile } from "../harness.ts";
import { add, fixture, join, profile, withChangedRules } from "./profile.ts";

const PLAIN = cartridgeOf(chipFiles(2), { name: "Halls" });
const solution = (byte) => ({ title: "", notes: "", data: Uint8Array.of(byte) });
const withFirstLevel = (changes) => ({
  ...PLAIN,
  levels: PLAIN.levels.with(0, { ...PLAIN.levels[0], ...changes }),
});

it("loses nothing that side files gave a pack when it comes again without them", () => {
  const rich = {
    ...withFirstLevel({ author: "Bo", notes: "Hard", hint: "Go right", solutions: [solution(1)] }),
    title: "Grand Halls",
    author: "Ada",
    notes: "Thanks",
    lastLevel: 1,
    usePasswords: false,
    rom: { ...PLAIN.rom, rules: "lynx" },
  };
  expect(addedAgain(PLAIN, rich, "ms")).toEqual(rich);
  expect(addedAgain(rich, PLAIN, "ms")).toEqual({ ...rich, title: PLAIN.title });
});

it("takes a new hint, and keeps both of two authors however often they come", () => {
  const [old, fresh] = [
    withFirstLevel({ author: "Ada", hint: "Old" }),
    withFirstLevel({ author: "Bo", hint: "New" }),
  ];
  expect(addedAgain(fresh, addedAgain(fresh, old)).levels[0]).toMatchObject({
    author: "Bo, Ada",
    hint: "New",
  });
});

it("keeps a story when the pack comes again without its CCX", () => {
  const story = [{ isEpilogue: false, paragraphs: [[{ text: "Once", italic: false, bold: false }]] }];
  expect(addedAgain(PLAIN, withFirstLevel({ story })).levels[0].story).toEqual(story);
});

const ROOM = "#######\n#     #\n#@$  .#\n#     #\n#######\n";
const HALL = "######\n# @$.#\n######\n";
const stepIn = ({ id }, level) => ({
  pack: id,
  rules: "sokoban",
  level,
  title: "Old",
  unlocked: true,
  won: true,
});
const added = ({ shelf }) => shelf.ids.value.filter((id) => shelf.isAdded(id));

it.each([0, 1])(
  "makes one cartridge of a DAT with its CCX and without, whichever comes first: %i",
  async (order) => {
    const model = await profile().openTab();
    const dat = { name: "three.dat", bytes: fixture("formats/three.dat") };
    const ccx = textFile(
      '<levelset description="Grand Tour"><level number="1" author="Ada"/></levelset>',
      "three.ccx",
    );
    const drops = [[dat, ccx], [dat]];
    for (const files of order ? drops.toReversed() : drops) await add(model, files);
    expect(added(model)).toHaveLength(1);
    expect((await model.shelf.load(added(model)[0])).cartridge.levels[0].author).toBe("Ada");
  },
);

it("keeps a cartridge's own rules when its levels come again as text", async () => {
  const model = await profile().openTab();
  const file = textFile(ROOM, "room.txt");
  const changed = withChangedRules(cartridgeOf([file]));
  const { id } = await add(model, [{ name: "room.cart", bytes: encodeCartridge(changed) }]);
  await add(model, [file]);
  expect([added(model), programKey((await model.shelf.load(id)).cartridge.rom)]).toEqual([
    [id],
    programKey(changed.rom),
  ]);
});

it("reads a file in the encoding that the player chooses", async () => {
  const model = await profile().openTab();
  const file = { name: "a.sok", bytes: Buffer.concat([Buffer.from(`${HALL}Title: `), Buffer.of(0xe8)]) };
  const { id } = await add(model, [file], { encoding: "windows-1250" });
  expect((await model.shelf.load(id)).cartridge.levels[0].title).toBe("č");
});

it("moves the run's steps and the place to a joined pack", async () => {
  const model = await profile().openTab();
  const dropped = await add(model, [
    textFile(`${ROOM}\n${HALL}`, "a.txt"),
    textFile(`#####\n#@$.#\n#####\n\n${HALL}`, "b.txt"),
  ]);
  model.run.add([stepIn(dropped.packs[1], 1), stepIn(dropped.packs[0], 2)]);
  const { id } = await join(model, dropped);
  expect([added(model), model.run.steps.map(({ pack, level }) => [pack, level])]).toEqual([
    [id],
    [
      [id, 3],
      [id, 2],
    ],
  ]);
});

describe("an edited pack", () => {
  const FIRST = cartridgeOf([textFile(`${ROOM}Solution\nRRR\n\n${HALL}`, "own.sok")]);
  const SECOND = cartridgeOf([textFile(`${HALL}\n${ROOM}`, "own.sok")]);

  it("replaces its old version, whose solutions and run steps follow their levels", async () => {
    const model = await profile().openTab();
    const first = await shelveEdited(model, FIRST, await shelveEdited(model, FIRST));
    model.run.add([stepIn({ id: first }, 1)]);
    const second = await shelveEdited(model, SECOND, first);
    const { levels } = (await model.shelf.load(second)).cartridge;
    expect([added(model), levels.map(({ solutions }) => solutions.length)]).toEqual([[second], [0, 1]]);
    expect(model.run.steps).toMatchObject([{ pack: second, level: 2, won: true }]);
  });

  it("keeps the old version if there is no room for the new, until there is", async () => {
    const browser = profile();
    const model = await browser.openTab();
    const first = await shelveEdited(model, FIRST);
    const { update } = browser.backend.cartridges;
    browser.backend.cartridges.update = () => Promise.reject(new DOMException("", "QuotaExceededError"));
    const second = await shelveEdited(model, SECOND, first);
    expect([model.store.warning.value, added(await browser.openTab())]).toEqual([
      expect.stringContaining("full"),
      [first],
    ]);
    browser.backend.cartridges.update = update;
    await shelveEdited(model, SECOND, first);
    expect(added(await browser.openTab())).toEqual([second]);
  });

  it("does not store its imported solutions a second time", async () => {
    const model = await profile().openTab();
    const { id } = await add(model, [textFile(`${ROOM}Solution\nRRR\n`, "own.sok")]);
    await shelveEdited(model, model.imports.joinTo(await model.shelf.load(id)), id);
    expect((await model.shelf.load(id)).cartridge.levels[0].solutions).toEqual([]);
  });
});

describe("removing a pack", () => {
  async function twoPacks() {
    const browser = profile();
    const model = await browser.openTab();
    const room = await add(model, [
      textFile(ROOM, "room.txt"),
      textFile("RRR", "room.lurd"),
      textFile("udRRR", "own.lurd"),
    ]);
    const hall = await add(model, [textFile(HALL, "hall.txt"), textFile("R", "hall.lurd")]);
    model.imports.setMine([room.ids[room.said.findIndex((line) => line.startsWith("own"))]], true);
    return { browser, room, hall };
  }
  const files = ({ store }) =>
    store
      .list("file")
      .map(([, { value }]) => value.name)
      .sort();

  it("takes its solutions to watch along, and leaves the player's own and other packs'", async () => {
    const { browser, room } = await twoPacks();
    const model = await browser.openTab();
    await removePack(model, room.id);
    expect([files(model), model.store.list("win").length]).toEqual([["hall.lurd", "own.lurd"], 2]);
  });

  it("takes none while another pack fails to load", async () => {
    const { browser, room, hall } = await twoPacks();
    await browser.backend.cartridges.update(hall.id, () => Uint8Array.of(1));
    const model = await browser.openTab();
    await removePack(model, room.id);
    expect([added(model), files(model)]).toEqual([[hall.id], ["hall.lurd", "own.lurd", "room.lurd"]]);
  });
});
