/** Tells by its content what one file is, and reads it as far as it can be read alone. */
import { decodeCartridge, isCartridge } from "../../vm/cartridge/sections.ts";
import { CartridgeError } from "../../vm/fault.ts";
import type { Cartridge } from "../../vm/types.ts";
import { type Dac, looksLikeDac, readDac } from "../games/chips/formats/dac.ts";
import { DAT_SIDE, isDat, readDat } from "../games/chips/formats/dat.ts";
import { looksLikeChipText, readChipText } from "../games/chips/formats/text/read.ts";
import { isTws, readTws, type Tws } from "../games/chips/formats/tws.ts";
import { chipsPackOf } from "../games/chips/level.ts";
import { looksLikeLurdFile } from "../games/sokoban/formats/lurd.ts";
import { readSokobanText } from "../games/sokoban/formats/read-text.ts";
import { readSlc } from "../games/sokoban/formats/slc.ts";
import { MAX_LINES, TWS_EXPANSION } from "./limits.ts";
import type { NamedFile, Pack, SokobanLevel } from "./pack.ts";
import { InputError } from "./problem.ts";
import { type Reading, spend } from "./reading.ts";
import { decodeText, looksBinary } from "./text.ts";
import { unlink } from "./unlink.ts";
import { rootName } from "./xml.ts";

export interface Levels {
  kind: "levels";
  file: string;
  pack: Pack;
  isChipText?: boolean;
  cartridge?: Cartridge;
  /** See `SokobanFile`. */
  places?: (SokobanLevel | null)[];
}

export type Source =
  | Levels
  | { kind: "tws"; file: string; tws: Tws }
  | { kind: "dac"; file: string; dac: Dac }
  | { kind: "ccx" | "lurd"; file: string; text: string }
  | { kind: "stray"; file: string; reason: string };

const HEAD_BYTES = 4096;

function readCartridge({ name: file, bytes }: NamedFile): Levels {
  try {
    const cartridge = decodeCartridge(bytes);
    return { kind: "levels", file, pack: unlink(cartridge), cartridge };
  } catch (error) {
    throw error instanceof CartridgeError ? new InputError({ file, message: error.message }) : error;
  }
}

function refuseMany(text: string, mark: string, what: string, file: string): void {
  if (text.length <= MAX_LINES) return;
  for (let count = 0, at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
    if (++count > MAX_LINES)
      throw new InputError({ file, message: `the file has more than ${MAX_LINES} ${what}` });
  }
}

function recogniseText(text: string, reading: Reading): Source {
  const { file } = reading;
  if (text.trim() === "") return { kind: "stray", file, reason: "it is empty" };
  refuseMany(text, "\n", "lines", file);
  const root = rootName(text);
  if (root) refuseMany(text, "<", "tags", file);
  if (root === "sokobanlevels") return { kind: "levels", file, ...readSlc(text, reading) };
  if (root === "levelset") return { kind: "ccx", file, text };
  if (looksLikeChipText(text)) {
    return { kind: "levels", file, pack: chipsPackOf([readChipText(text, reading)]), isChipText: true };
  }
  if (looksLikeDac(text)) return { kind: "dac", file, dac: readDac(text, reading) };
  const sokoban = readSokobanText(text, reading);
  if (sokoban) return { kind: "levels", file, ...sokoban };
  if (looksLikeLurdFile(text)) return { kind: "lurd", file, text };
  return { kind: "stray", file, reason: "its text has no Sokoban board and no chip text level" };
}

/** Throws InputError for a file of a known kind of which nothing can be used. */
export function recognise(source: NamedFile, reading: Reading): Source {
  const { name: file, bytes } = source;
  if (isDat(bytes)) {
    const pack = readDat(source, reading.problems);
    spend(reading, pack.levels.length * DAT_SIDE * DAT_SIDE * 2);
    return { kind: "levels", file, pack };
  }
  if (isTws(bytes)) {
    spend(reading, bytes.length * TWS_EXPANSION);
    return { kind: "tws", file, tws: readTws(source, reading.problems) };
  }
  if (isCartridge(bytes)) return readCartridge(source);
  if (looksBinary(decodeText(bytes.subarray(0, HEAD_BYTES)))) {
    return { kind: "stray", file, reason: "it is neither text, a cartridge, a DAT nor a zip" };
  }
  return recogniseText(decodeText(bytes), reading);
}
