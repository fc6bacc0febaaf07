/** Where a cartridge's bytes go, section by section. */
import { listSections } from "../../vm/cartridge/container.ts";

export interface SectionInfo {
  tag: string;
  holds: string;
  /** In the file, without the few bytes of its tag and sizes. */
  packed: number;
  unpacked: number;
}

const CONTENTS = new Map([
  ["PACK", "title and credits"],
  ["GAME", "the rules' name, help and legend"],
  ["CODE", "variables and bytecode"],
  ["PALT", "palette"],
  ["TILE", "tiles"],
  ["SNDS", "sounds"],
  ["LEVL", "levels"],
  ["SOLN", "solutions"],
  ["SAYS", "the legend's names for a screen reader"],
  ["CHRS", "level characters for the editor"],
  ["STRY", "story"],
  ["MARK", "the rules that levels work under"],
  ["MUSC", "music"],
  ["BTNS", "the names of the buttons"],
  ["HINT", "further hints"],
]);

export function isKnownSection(tag: string): boolean {
  return CONTENTS.has(tag);
}

/** In the order of the file. Throws a `CartridgeError` if that is damaged. */
export function cartridgeLayout(file: Uint8Array): SectionInfo[] {
  return listSections(file).map(({ tag, size, packed }) => ({
    tag,
    holds: CONTENTS.get(tag) ?? "unknown to this version",
    packed: packed.length,
    unpacked: size,
  }));
}
