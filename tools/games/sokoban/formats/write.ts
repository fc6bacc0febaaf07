/** The formats that Sokoban packs are written in, and what each cannot hold. */
import type { Format } from "../../../game/game.ts";
import type { Credits } from "../../../game/pack.ts";
import { packFile } from "../../../io/files.ts";
import type { Problem } from "../../../io/problem.ts";
import { encodeUtf8 } from "../../../io/text.ts";
import { counted } from "../../../io/wording.ts";
import { fitsXml } from "../../../io/xml.ts";
import type { SokobanPack } from "../level.ts";
import { paddedRows } from "./board.ts";
import { withComments } from "./replacing.ts";
import { readsAsBoard } from "./rows.ts";
import { writeSlc } from "./slc.ts";
import { writeSokobanText } from "./write-text.ts";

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

function format(
  id: string,
  write: (pack: SokobanPack) => string,
  losses: (pack: SokobanPack) => Problem[],
): Format<SokobanPack> {
  return {
    id,
    write: (pack) => ({
      files: [packFile(pack, id, encodeUtf8(write(pack)))],
      losses: losses(pack),
      warnings: [],
    }),
  };
}

function textFormat(id: "xsb" | "sok"): Format<SokobanPack> {
  return { ...format(id, (pack) => writeSokobanText(pack, id), textLosses), carryOver: withComments };
}

export const sokobanFormats: Format<SokobanPack>[] = [
  { ...textFormat("xsb"), otherExtensions: ["txt"] },
  textFormat("sok"),
  format("slc", writeSlc, slcLosses),
];
