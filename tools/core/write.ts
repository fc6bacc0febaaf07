/** Writes a pack in any level format, or says what that format cannot hold. */
import { fitToDat } from "../games/chips/formats/dat-fit.ts";
import { DAT_MAX_LEVELS, writeDat } from "../games/chips/formats/dat.ts";
import { writeChipText } from "../games/chips/formats/text/write.ts";
import { paddedRows } from "../games/sokoban/formats/board.ts";
import { readsAsBoard } from "../games/sokoban/formats/rows.ts";
import { writeSlc } from "../games/sokoban/formats/slc.ts";
import { writeSokobanText } from "../games/sokoban/formats/write-text.ts";
import { slug } from "./file-names.ts";
import { Losses } from "./losses.ts";
import type { ChipsPack, Credits, NamedFile, Pack, SokobanPack } from "./pack.ts";
import { InputError, type Problem } from "./problem.ts";
import { counted, encodeUtf8 } from "./text.ts";
import { fitsXml } from "./xml.ts";

export type LevelFormat = "xsb" | "sok" | "slc" | "dat" | "lvl";

export interface WrittenPack {
  files: NamedFile[];
  /** Errors if the pack was refused for them; warnings if it was written anyway. */
  losses: Problem[];
}

function oneFile(pack: Pack, format: LevelFormat, bytes: Uint8Array): NamedFile[] {
  return [{ name: `${slug(pack.title) || "levels"}.${format}`, bytes }];
}

function slcLosses(pack: SokobanPack): Problem[] {
  const text = ({ title, author, notes }: Credits, level?: number): Problem[] =>
    fitsXml(title + author + notes)
      ? []
      : [{ severity: "warning", level, message: "XML cannot hold the control characters in the text" }];
  const levels = pack.levels.flatMap((level, index): Problem[] => {
    const message = `SLC has no place for the level's ${counted(level.records.length, "move record")}`;
    const records: Problem[] =
      level.records.length > 0 ? [{ severity: "warning", level: index + 1, message }] : [];
    return [...text(level, index + 1), ...records];
  });
  return [...text(pack), ...levels];
}

function textLosses(pack: SokobanPack): Problem[] {
  const message = "without one player or more walls, the board would be read back as text";
  return pack.levels.flatMap((level, index): Problem[] =>
    readsAsBoard(paddedRows(level)) ? [] : [{ severity: "warning", level: index + 1, message }],
  );
}

function writeSokoban(pack: SokobanPack, format: "xsb" | "sok" | "slc"): WrittenPack {
  const text = format === "slc" ? writeSlc(pack) : writeSokobanText(pack, format);
  const losses = format === "slc" ? slcLosses(pack) : textLosses(pack);
  return { files: oneFile(pack, format, encodeUtf8(text)), losses };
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
    return { ...fitted, number: level.textRules || level.number < 1 ? index + 1 : level.number };
  });
  return { files: oneFile(pack, "dat", writeDat({ ...pack, levels })), losses };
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

function writeNearest(pack: Pack, format: LevelFormat): WrittenPack {
  if (pack.game === "custom")
    throw new InputError({ message: "the levels of this game can only be in a cartridge" });
  if (pack.levels.length === 0) throw new InputError({ message: "the pack has no levels" });
  if (format !== "dat" && format !== "lvl") {
    if (pack.game === "sokoban") return writeSokoban(pack, format);
    throw new InputError({
      message: `Chip's Challenge levels cannot be written as .${format}; use .dat or .lvl`,
    });
  }
  if (pack.game === "chips") return format === "dat" ? writeDatFile(pack) : writeLevelFiles(pack);
  throw new InputError({ message: `Sokoban levels cannot be written as .${format}; use .xsb, .sok or .slc` });
}

/**
 * "lvl" gives a file for each level, the others one file. With losses there are no files, unless `lossy`.
 * Throws InputError if the format is another game's.
 */
export function writePack(pack: Pack, format: LevelFormat, options: { lossy?: boolean } = {}): WrittenPack {
  const written = writeNearest(pack, format);
  if (options.lossy || written.losses.length === 0) return written;
  return { files: [], losses: written.losses.map((loss) => ({ ...loss, severity: "error" })) };
}
