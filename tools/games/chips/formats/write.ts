/** The formats that Chip's Challenge packs are written in, and what each cannot hold. */
import type { Format, SideFormat, WriteOptions, WrittenPack } from "../../../game/game.ts";
import { leftOut, Losses } from "../../../game/losses.ts";
import { packFile, slug } from "../../../io/files.ts";
import type { Problem } from "../../../io/problem.ts";
import { encodeUtf8 } from "../../../io/text.ts";
import { counted } from "../../../io/wording.ts";
import type { ChipsLevel, ChipsPack } from "../level.ts";
import { writeCcx } from "./ccx.ts";
import { writeDac } from "./dac.ts";
import { DAT_MAX_LEVELS, writeDat } from "./dat.ts";
import { fitToDat } from "./dat-fit.ts";
import { lostFromCcx, lostFromDac } from "./replacing.ts";
import { writeChipText } from "./text/write.ts";
import { writeTws } from "./tws.ts";

export function datNumber({ number, textRules }: ChipsLevel, index: number): number {
  return textRules || number < 1 ? index + 1 : number;
}

function leftToSideFiles(format: string, pack: ChipsPack, { isRenamed }: WriteOptions = {}): Problem[] {
  const { title, author, notes, lastLevel, usePasswords, levels } = pack;
  const hasCredits = !!(author || notes || (isRenamed && title));
  const solutions = levels.reduce((sum, level) => sum + level.solutions.length, 0);
  const settings = [
    lastLevel > 0 && `the pack's last level (${lastLevel})`,
    !usePasswords && "the setting that turns passwords off",
  ];
  return [
    ...leftOut(
      format,
      [solutions > 0 && `the pack's ${counted(solutions, "solution")}`],
      "to keep that, also convert or save to .tws",
    ),
    ...leftOut(
      format,
      [
        hasCredits && "the pack's credits",
        levels.some(({ story }) => story) && "the story",
        levels.some(({ worksUnder }) => worksUnder) && "the marks for rules",
      ],
      "to keep that, also convert or save to .ccx",
    ),
    ...leftOut(format, settings, "to keep that, also convert or save to .dac"),
  ];
}

function writeDatFile(pack: ChipsPack, options?: WriteOptions): WrittenPack {
  const losses: Problem[] = [];
  if (pack.levels.length > DAT_MAX_LEVELS) {
    losses.push({ severity: "warning", message: `a DAT holds at most ${DAT_MAX_LEVELS} levels` });
  }
  const levels = pack.levels.slice(0, DAT_MAX_LEVELS).map((level, index) => {
    const lost = new Losses();
    const fitted = fitToDat(level, lost);
    losses.push(...lost.list(index + 1));
    return { ...fitted, number: datNumber(level, index) };
  });
  return {
    files: [packFile(pack, "dat", writeDat({ ...pack, levels }))],
    losses,
    warnings: leftToSideFiles("a DAT", pack, options),
  };
}

function writeLevelFiles(pack: ChipsPack, options?: WriteOptions): WrittenPack {
  const losses: Problem[] = [];
  if (pack.rules === "lynx")
    losses.push({ severity: "warning", message: "chip text has no mark for the Lynx rules" });
  const digits = Math.max(2, String(pack.levels.length).length);
  const files = pack.levels.map((level, index) => {
    const lost = new Losses();
    const bytes = encodeUtf8(writeChipText(level, lost));
    losses.push(...lost.list(index + 1));
    return { name: `${String(index + 1).padStart(digits, "0")}-${slug(level.title) || "level"}.lvl`, bytes };
  });
  const isRenumbered = pack.levels.some((level, index) => datNumber(level, index) !== index + 1);
  const warnings = [
    ...leftToSideFiles("chip text", pack, options),
    ...leftOut(
      "chip text",
      [isRenumbered && "the levels' own numbers"],
      "to keep that, also convert or save to .dat",
    ),
  ];
  return { files, losses, warnings };
}

/** The solutions for the pack's rules, numbered as its DAT is. */
export function writeSolutionsFile(pack: ChipsPack): WrittenPack {
  const records = pack.levels.flatMap((level, index) =>
    level.solutions
      .filter(({ rules }) => rules === pack.rules)
      .map((solution) => ({ number: datNumber(level, index), password: level.password, solution })),
  );
  const others = pack.levels.flatMap(({ solutions }) => solutions).length - records.length;
  const warnings = leftOut(
    "a TWS",
    [others > 0 && `the ${counted(others, "solution")} for the other ruleset`],
    "to keep that, switch the rules and save a second .tws",
  );
  return { files: [packFile(pack, "tws", writeTws(pack.rules, records))], losses: [], warnings };
}

export const chipsFormats: Format<ChipsPack>[] = [
  { id: "dat", otherExtensions: ["ccl"], write: writeDatFile },
  { id: "lvl", isFilePerLevel: true, write: writeLevelFiles },
];

function sideFormat(
  id: string,
  write: (pack: ChipsPack, packName: string) => string,
  lostFrom: SideFormat<ChipsPack>["lostFrom"],
): SideFormat<ChipsPack> {
  return {
    id,
    lostFrom,
    write(pack, { packName = packFile(pack, "dat", new Uint8Array()).name } = {}) {
      const levels = pack.levels.map((level, index) => ({ ...level, number: datNumber(level, index) }));
      const bytes = encodeUtf8(write({ ...pack, levels }, packName));
      return { files: [packFile(pack, id, bytes)], losses: [], warnings: [] };
    },
  };
}

export const chipsSideFormats = [
  sideFormat("dac", writeDac, lostFromDac),
  sideFormat("ccx", writeCcx, lostFromCcx),
];
