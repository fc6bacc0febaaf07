/** The levels of a game of one's own: grids of characters, which mean nothing to the tools. */
import type { Cartridge, CartridgeLevel, StoredMoves } from "../../../vm/types.ts";
import type { Credits, Level } from "../../game/pack.ts";
import { joinBytes } from "../../io/bytes.ts";

export interface GridLevel extends Level {
  password: string;
  hint: string;
  /** ASCII codes, in reading order. */
  cells: Uint8Array;
  /** In the letters of `stepsReplay`. */
  solutions: StoredMoves[];
}

export interface GridPack extends Credits {
  game: "custom";
  /** As it was read. `linkPack` gives this, whatever has become of `levels`. */
  cartridge: Cartridge;
  levels: GridLevel[];
}

export const SPACE = 0x20;

export function encodeGridLevel({ width, height, cells, ...rest }: GridLevel): CartridgeLevel {
  return { ...rest, data: joinBytes([[width, height], cells]) };
}

/** It takes any data, since a cartridge that a program has made need not hold grids. */
export function decodeGridLevel({ data, ...rest }: CartridgeLevel): GridLevel {
  return { ...rest, width: data[0] ?? 0, height: data[1] ?? 0, cells: data.subarray(2) };
}

/** False for such other data. */
export function isGrid({ width, height, cells }: GridLevel): boolean {
  return cells.length > 0 && cells.length === width * height;
}
