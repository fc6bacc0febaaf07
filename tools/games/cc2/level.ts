/** Chip's Challenge 2 levels and packs, as plain data. */
import { BlobMode, Terrain } from "../../../roms/cc2/layout.ts";
import type { Credits, Level } from "../../game/pack.ts";

/** A part of a `.c2m` file. */
export interface Section {
  /** Four characters. */
  tag: string;
  bytes: Uint8Array;
}

export interface Cc2Level extends Level {
  /** Its place in its set, in which missing levels count too. */
  number: number;
  /** Seconds; 0 is no limit. */
  time: number;
  /** It is designed for a view of 10 × 10 cells, and not 9 × 9. */
  hasWideView: boolean;
  hasHiddenWires: boolean;
  hasCc1Boots: boolean;
  blobMode: BlobMode;
  /** Flame jets play the game of life once in so many sub-ticks; 0 is never. */
  jetPeriod: number;
  /** For each hint tile that gets none of `moreHints`. */
  hint: string;
  /** These are dealt to the hint tiles in reading order. */
  moreHints: string[];

  // The map, in reading order. roms/cc2/layout.ts has the codes.
  terrain: Uint8Array;
  modifiers: Uint16Array;
  items: Uint8Array;
  covers: Uint8Array;
  actors: Uint8Array;
  stances: Uint8Array;

  /** Each as a `.c2m` holds it, unpacked. A file has room for the first only. */
  replays: Uint8Array[];
  /** The sections of its file that say more than the fields above, to be written back. */
  keptSections: Section[];
}

export interface Cc2Pack extends Credits {
  game: "cc2";
  levels: Cc2Level[];
}

/** All floor, with the options that the original's editor starts with. */
export function blankCc2Level(width: number, height: number): Cc2Level {
  const cells = width * height;
  return {
    title: "",
    author: "",
    notes: "",
    number: 1,
    time: 0,
    hasWideView: true,
    hasHiddenWires: false,
    hasCc1Boots: false,
    blobMode: BlobMode.FourPatterns,
    jetPeriod: 0,
    hint: "",
    moreHints: [],
    width,
    height,
    terrain: new Uint8Array(cells).fill(Terrain.Floor),
    modifiers: new Uint16Array(cells),
    items: new Uint8Array(cells),
    covers: new Uint8Array(cells),
    actors: new Uint8Array(cells),
    stances: new Uint8Array(cells),
    replays: [],
    keptSections: [],
  };
}

export function cc2PackOf(levels: Cc2Level[]): Cc2Pack {
  return { game: "cc2", title: "", author: "", notes: "", levels };
}
