/** The levels' further hints as bytes. docs/cartridge.md has the layout. */
import type { ByteReader, ByteWriter } from "../bytes.ts";
import { type CartridgeLevel, MAX_LEVELS } from "../types.ts";

type Hinted = Pick<CartridgeLevel, "moreHints">;

const MAX_HINTS = 4 * MAX_LEVELS;

export function hasMoreHints(levels: Hinted[]): boolean {
  return levels.some(({ moreHints }) => moreHints?.length);
}

export function writeMoreHints(out: ByteWriter, levels: Hinted[]): void {
  const all = levels.flatMap(({ moreHints = [] }, index) => moreHints.map((hint) => ({ index, hint })));
  out.list(all, ({ index, hint }) => {
    out.unsigned(index);
    out.text(hint);
  });
}

export function readMoreHints(input: ByteReader, levels: Hinted[]): void {
  input.list(MAX_HINTS, "hints", () => {
    const level = levels[input.atMost(levels.length - 1, "a hint's level")];
    (level.moreHints ??= []).push(input.text());
  });
}
