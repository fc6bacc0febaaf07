/** Level packs as plain data: what every reader gives and every writer takes. */
import type { Cartridge } from "../../vm/types.ts";

export interface Point {
  x: number;
  y: number;
}

/** A file, or a member of a folder or zip. `name` may have directories, separated by "/". */
export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

/** Text that a file lacks is "". */
export interface Credits {
  title: string;
  author: string;
  notes: string;
}

export interface MoveRecord {
  title: string;
  notes: string;
  /** LURD with run lengths expanded. A saved game keeps its `*`, and a reverse one its `[...]`. */
  moves: string;
}

export interface SokobanLevel extends Credits {
  width: number;
  height: number;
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

export type ChipsRules = "ms" | "lynx";

export function isChipsRules(rules: string | undefined): rules is ChipsRules {
  return rules === "ms" || rules === "lynx";
}

export interface Link {
  from: Point;
  to: Point;
}

export interface TeleportLink {
  from: Point;
  /** For travel down, left, right and up. */
  targets: [Point | null, Point | null, Point | null, Point | null];
}

/** Keys that lie on a cell apart from its two tiles, and are picked up together. */
export interface KeyStack extends Point {
  /** In tile order: blue, red, green, yellow. Each is at most 65,535. */
  counts: [number, number, number, number];
}

export interface ChipsSolution {
  rules: ChipsRules;
  seed: number;
  stepping: number;
  /** The first `Direction` of the random force floors. */
  slide: number;
  /** In ticks. */
  time: number;
  /**
   * Pairs of numbers: a tick, then a raw TWS input, which is direction bits (1 north, 2 west, 4 south,
   * 8 east) or from 16 up a click.
   */
  moves: number[];
}

export interface ChipsLevel extends Credits {
  /** As a DAT gives it; otherwise the place in the pack. */
  number: number;
  password: string;
  hint: string;
  /** Seconds; 0 is no limit. */
  time: number;
  chips: number;
  width: number;
  height: number;
  /** `Tile` codes in reading order, exactly as a DAT has them. */
  upper: Uint8Array;
  lower: Uint8Array;
  // Coordinates in these lists are 0 to 255, and may lie off the map.
  monsterOrder: Point[];
  trapLinks: Link[];
  cloneLinks: Link[];

  // The rest comes from chip text only.
  /**
   * Every link of a button acts, not only the first. With no socket, the exit is shut while chips are
   * needed. A swimmer in the upper layer is the player.
   */
  textRules: boolean;
  /** Teeth take a shortest path. */
  pathFrogs: boolean;
  keyStacks: KeyStack[];
  /** From a blue button to a tank's start, or to a tank clone machine. */
  tankLinks: Link[];
  /**
   * From a clone machine to where its clones come out. The first link of a machine counts: at boot its
   * occupant is turned by `directionToward`, whatever its tile says.
   */
  cloneExits: Link[];
  /** Several for one teleport are tried in order. */
  teleportLinks: TeleportLink[];

  /** At most one for each ruleset. */
  solutions: ChipsSolution[];
}

export interface ChipsPack extends Credits {
  game: "chips";
  rules: ChipsRules;
  /** The pack counts as finished after this level; 0 means after the last. */
  lastLevel: number;
  usePasswords: boolean;
  levels: ChipsLevel[];
}

/** A cartridge of some other game. Its levels mean nothing to the tools. */
export interface CustomPack extends Credits {
  game: "custom";
  cartridge: Cartridge;
}

export type Pack = SokobanPack | ChipsPack | CustomPack;
