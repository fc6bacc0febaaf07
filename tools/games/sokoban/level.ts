/** Sokoban levels and packs, as plain data. */
import type { Credits, Level, Pack } from "../../game/pack.ts";

export interface MoveRecord {
  title: string;
  notes: string;
  /** LURD with run lengths expanded. A saved game keeps its `*`, and a reverse one its `[...]`. */
  moves: string;
}

export interface SokobanLevel extends Level {
  /** `Square` bits, in reading order. */
  cells: Uint8Array;
  /** Drawn for another grid, as a `Game:` line in the notes says. */
  otherGrid: boolean;
  records: MoveRecord[];
}

export interface SokobanPack extends Credits {
  game: "sokoban";
  levels: SokobanLevel[];
}

export function isSokobanPack(pack: Pack): pack is SokobanPack {
  return pack.game === "sokoban";
}
