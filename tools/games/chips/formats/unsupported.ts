/** Relatives of the DAT that people often have, and that neither ruleset plays. */
import { Tile } from "../../../../roms/chips/tiles.ts";
import type { StrayFile } from "../../../game/sources.ts";
import type { NamedFile } from "../../../io/files.ts";
import type { Problem } from "../../../io/problem.ts";
import { counted } from "../../../io/wording.ts";
import type { ChipsPack } from "../level.ts";
import { isDat } from "./dat.ts";

/** A patch to the original game gives this unused code to ice blocks, and its packs a mark of their own. */
const ICE_BLOCK = Tile.LastUnused;
const ICE_BLOCK_MARK = 3;
const ICE_PACK = "this DAT is for the ice block patch of Chip's Challenge, which is not supported";
export const CCEDIT_TILESET =
  "this is a CCEdit tileset (.tis), which is not supported; a tileset must be a BMP or PNG";

export function isCcEditTileset({ name, bytes }: NamedFile): boolean {
  return /^CCTILE\d\d/.test(String.fromCharCode(...bytes.subarray(0, 8))) || /\.tis$/i.test(name);
}

export function unsupportedBinary(file: string, bytes: Uint8Array): StrayFile | undefined {
  if (isDat(bytes) && bytes[2] === ICE_BLOCK_MARK)
    return { kind: "stray", file, reason: ICE_PACK, isUnsupported: true };
  if (isCcEditTileset({ name: file, bytes })) return { kind: "stray", file, reason: CCEDIT_TILESET };
  return undefined;
}

/** A pack with the usual mark still plays, as the rules have a meaning for the code. */
export function iceBlockWarning(file: string, { levels }: ChipsPack): Problem[] {
  const icy = levels.filter(({ upper, lower }) => upper.includes(ICE_BLOCK) || lower.includes(ICE_BLOCK));
  if (icy.length === 0) return [];
  const where = icy.length === 1 ? "" : `, here and in ${counted(icy.length - 1, "more level")}`;
  const message = `ice blocks (tile 0x38) are not supported, and act as invisible walls${where}`;
  return [{ severity: "warning", file, level: levels.indexOf(icy[0]) + 1, message }];
}
