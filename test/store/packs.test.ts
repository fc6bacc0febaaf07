import { expect, it } from "vitest";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { addedAgain, putPack } from "../../web/store/packs.ts";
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
