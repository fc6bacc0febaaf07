/** A CCX says which rules each level works under. */
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { decodeDraft, encodeDraft } from "../../tools/editor/draft.ts";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import type { Level } from "../../tools/game/pack.ts";
import { rulesWarning } from "../../tools/game/rules-marks.ts";
import { storyPages } from "../../tools/game/story.ts";
import { CHIPS } from "../../tools/games/chips/info.ts";
import type { NamedFile } from "../../tools/io/files.ts";
import { openPack } from "../../tools/packs/open.ts";
import { writePack } from "../../tools/packs/write.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { cartridgeOf, textFile } from "../harness.ts";

const fixture = (name: string): NamedFile => ({ name, bytes: readFileSync(`test/fixtures/${name}`) });
const DAT = fixture("formats/three.dat");
const CCX = fixture("formats/marks.ccx");
const MARKS = [{ lynx: true }, { ms: false, lynx: false }, { lynx: false }];
const roms = { ms: builtInCartridge("ms").rom };
const marksIn = ({ levels }: { levels: Pick<Level, "worksUnder">[] }): unknown[] =>
  levels.map(({ worksUnder }) => worksUnder);

it("tells the player of a mark, and hides no story", () => {
  const { levels } = cartridgeOf([DAT, CCX], { rules: "lynx" });
  expect(storyPages(levels[0], "prologue")[0].paragraphs[0][0].text).toBe("Shown under both rules.");
  expect(levels.map((level) => rulesWarning(level, CHIPS, "lynx"))).toEqual([
    "",
    "This level is marked as not working under the Lynx rules.",
    "This level is marked as not working under the Lynx rules. Try MS.",
  ]);
  expect(levels.map((level) => rulesWarning(level, CHIPS, "ms") !== "")).toEqual([false, true, false]);
});

it("keeps the marks in a cartridge, a draft and a CCX", () => {
  const { pack } = openPack([DAT, CCX]);
  expect(marksIn(cartridgeOf([DAT, CCX]))).toEqual(MARKS);
  expect(marksIn(decodeDraft(encodeDraft(pack), roms))).toEqual(MARKS);
  expect(marksIn(openPack([DAT, writePack(pack, "ccx").files[0]]).pack)).toEqual(MARKS);
});

it("takes any other value for unknown, also over a default", () => {
  const ccx = '<levelset MS="No"><level number="1" ms="?"/><level number="2" pedantic="no"/></levelset>';
  const { pack } = openPack([DAT, textFile(ccx)]);
  expect(marksIn(decodeDraft(encodeDraft(pack), roms))).toEqual([
    undefined,
    { ms: false, pedantic: false },
    { ms: false },
  ]);
});

it("opens the stored forms", () => {
  expect(marksIn(decodeCartridge(fixture("cartridge-v1-marks.cart").bytes))).toEqual(MARKS);
  expect(marksIn(decodeDraft(fixture("editor/draft-1-marks.bin").bytes, roms))).toEqual(MARKS);
});
