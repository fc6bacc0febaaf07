/** The formats that Chip's Challenge packs are written in, and what each cannot hold. */
import { packFile, slug } from "../../../core/file-names.ts";
import type { Format, WrittenPack } from "../../../core/game.ts";
import { Losses } from "../../../core/losses.ts";
import type { Problem } from "../../../core/problem.ts";
import { encodeUtf8 } from "../../../core/text.ts";
import type { ChipsLevel, ChipsPack } from "../level.ts";
import { fitToDat } from "./dat-fit.ts";
import { DAT_MAX_LEVELS, writeDat } from "./dat.ts";
import { writeChipText } from "./text/write.ts";
import { writeTws } from "./tws.ts";

function datNumber({ number, textRules }: ChipsLevel, index: number): number {
  return textRules || number < 1 ? index + 1 : number;
}

function writeDatFile(pack: ChipsPack): WrittenPack {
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
  return { files: [packFile(pack, "dat", writeDat({ ...pack, levels }))], losses };
}

function writeLevelFiles(pack: ChipsPack): WrittenPack {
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
  return { files, losses };
}

/** The solutions for the pack's rules, numbered as its DAT is. */
export function writeSolutionsFile(pack: ChipsPack): WrittenPack {
  const records = pack.levels.flatMap((level, index) =>
    level.solutions
      .filter(({ rules }) => rules === pack.rules)
      .map((solution) => ({ number: datNumber(level, index), password: level.password, solution })),
  );
  return { files: [packFile(pack, "tws", writeTws(pack.rules, records))], losses: [] };
}

export const chipsFormats: Format<ChipsPack>[] = [
  { id: "dat", otherExtensions: ["ccl"], write: writeDatFile },
  { id: "lvl", isFilePerLevel: true, write: writeLevelFiles },
];
