/** What a cartridge holds, as plain data. `cartridge/` turns it into bytes and back. */
import type { Engine } from "./engines/engine.ts";
import type { Tune } from "./music.ts";
import type { Program } from "./program.ts";

export const MAX_LEVELS = 1_000_000;

/** With the empty one. A tile map of bytes can name only the first `BYTE_TILES`. */
export const MAX_TILES = 4096;
export const BYTE_TILES = 256;

export const WAVES = ["square", "triangle", "saw", "sine", "noise"] as const;

/** One swept tone. It starts at full volume and fades out. */
export interface Tone {
  wave: (typeof WAVES)[number];
  /** Milliseconds from the start of the effect. */
  at: number;
  ms: number;
  /** Pitch in hertz at the start and the end. */
  from: number;
  to: number;
  /** 0 to 100. */
  volume: number;
}

export interface Sound {
  name: string;
  tones: Tone[];
}

export interface Art {
  /** Red, green and blue for up to 256 colours. Colour 0 is the backdrop, and transparent in a tile. */
  palette: Uint8Array;
  /** 32 × 32 palette indexes for each tile. Tile 0 is empty. */
  tiles: Uint8Array;
  /** The first tile of each named picture. A picture's frames follow one another. */
  names: Record<string, number>;
}

export interface LegendEntry {
  /** Picture names, shown side by side. */
  pictures: string[];
  name: string;
  text: string;
  /** What a screen reader calls a picture, in place of `name`. Several names share its frames evenly. */
  spoken?: { picture: string; names: string[] }[];
}

/** How an editor shows one of the characters that a game's levels are made of. */
export interface LevelCharacter {
  character: string;
  name: string;
  /** Picture names, the lowest first. */
  pictures: string[];
}

/** A symbol, so that a ROM with a debugger can still be posted to a worker, which gets it without. */
export const DEBUGGER = Symbol("debugger");

/** A game without its levels. */
export interface Rom {
  /** The short name of the rules, such as "sokoban". */
  rules: string;
  /** The name that players see. */
  name: string;
  /** Time matters: the host starts the clock at the first key, and marks undo or slow play as assisted. */
  realtime: boolean;
  /** How to play, in a sentence or two. */
  help: string;
  /** The names of the action keys that the rules read. A game without the list may read Wait and Action. */
  buttons?: string[];
  legend: LegendEntry[];
  characters?: LevelCharacter[];
  program: Program;
  art: Art;
  sounds: Sound[];
  music?: Tune[];
  /** For a game under development: wraps the engine of each machine that runs this ROM. It is never stored. */
  [DEBUGGER]?: (engine: Engine) => Engine;
}

/** Moves stored with a level, in the game's own notation. */
export interface StoredMoves {
  title: string;
  notes: string;
  data: Uint8Array;
}

/** A run of text, never markup. "\n" in it breaks the line. */
export interface StorySpan {
  text: string;
  italic: boolean;
  bold: boolean;
}

export interface StoryPage {
  /** It is shown after the level's win, and not before the level. */
  isEpilogue: boolean;
  paragraphs: StorySpan[][];
}

/** By the name of some rules, whether the level's maker says that it works under them. */
export type RulesMarks = Record<string, boolean>;

export interface CartridgeLevel {
  title: string;
  author: string;
  notes: string;
  password: string;
  hint: string;
  /** What `Register.Hint` shows from 2 on. */
  moreHints?: string[];
  /** What the program reads at boot. Its first two bytes are the map's width and height. */
  data: Uint8Array;
  solutions: StoredMoves[];
  story?: StoryPage[];
  worksUnder?: RulesMarks;
}

export interface Cartridge {
  title: string;
  author: string;
  notes: string;
  /** The pack counts as finished after this level; 0 means after the last. */
  lastLevel: number;
  /** Levels that have a password are locked until reached. */
  usePasswords: boolean;
  rom: Rom;
  levels: CartridgeLevel[];
}
