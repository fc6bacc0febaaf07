import { expect, it } from "vitest";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { addedAgain } from "../../web/store/copies.ts";
import { putPack, putVersion } from "../../web/store/packs.ts";
import { Run } from "../../web/store/run.ts";
import { chipFiles } from "../browser/shell-steps.ts";
import { cartridgeOf } from "../harness.ts";
import { profile } from "./tabs.ts";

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

it("keeps what two tabs add to one pack at once", async () => {
  const browser = profile();
  const tabs = [await browser.openTab(), await browser.openTab()];
  const add = (tab, index) => {
    const added = withFirstLevel({ solutions: [solution(index)] });
    return putPack(tab, "halls", added, (stored) => addedAgain(added, stored));
  };
  await Promise.all(tabs.map(add));
  expect(decodeCartridge(await tabs[0].readCartridge("halls")).levels[0].solutions).toEqual([
    solution(1),
    solution(0),
  ]);
});

const FIRST = { id: "first", keys: ["a", "b"], cartridge: withFirstLevel({ solutions: [solution(1)] }) };
const SECOND = { id: "second", keys: ["b", "a"], cartridge: { ...PLAIN, levels: PLAIN.levels.toReversed() } };

it("puts an edited pack in place of its old version, whose solutions and run steps follow their levels", async () => {
  const store = await profile().openTab();
  await putVersion(store, FIRST);
  await putVersion(store, FIRST, FIRST);
  new Run(store).add([{ pack: "first", rules: "ms", level: 1, title: "Hall 1", unlocked: true, won: true }]);
  await putVersion(store, SECOND, FIRST);
  const { levels } = decodeCartridge(await store.readCartridge("second"));
  expect(store.idsOf("pack")).toEqual(["second"]);
  expect(levels.map(({ solutions }) => solutions)).toEqual([[], [solution(1)]]);
  expect(new Run(store).steps).toMatchObject([{ pack: "second", level: 2, title: "Hall 1", won: true }]);
});

it("keeps the old version if there is no room for the new, until there is", async () => {
  const browser = profile();
  const store = await browser.openTab();
  await putVersion(store, FIRST);
  const { updateCartridge } = browser.backend;
  browser.backend.updateCartridge = () => Promise.reject(new DOMException("", "QuotaExceededError"));
  await putVersion(store, SECOND, FIRST);
  expect(store.warning.value).toContain("full");
  expect((await browser.openTab()).idsOf("pack")).toEqual(["first"]);
  browser.backend.updateCartridge = updateCartridge;
  await putVersion(store, SECOND, FIRST);
  expect((await browser.openTab()).idsOf("pack")).toEqual(["second"]);
});

it("keeps a story when the pack comes again without its CCX", () => {
  const story = [{ isEpilogue: false, paragraphs: [[{ text: "Once", italic: false, bold: false }]] }];
  expect(addedAgain(PLAIN, withFirstLevel({ story })).levels[0].story).toEqual(story);
});
