/** Chip's Challenge levels and packs, as plain data. */
import type { Credits, Level, Point } from "../../game/pack.ts";

export type ChipsRules = "ms" | "lynx";

export function isChipsRules(rules: string | undefined): rules is ChipsRules {
  return rules === "ms" || rules === "lynx";
}

/** Joins a button, clone machine or teleport to a cell. Level files, and so the fields below, call it a link. */
export interface Wire {
  from: Point;
  to: Point;
}

export interface TeleportWire {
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

export interface ChipsLevel extends Level {
  /** As a DAT gives it; otherwise the place in the pack. */
  number: number;
  password: string;
  hint: string;
  /** Seconds; 0 is no limit. */
  time: number;
  chips: number;
  /** `Tile` codes in reading order, exactly as a DAT has them. */
  upper: Uint8Array;
  lower: Uint8Array;
  // Coordinates in these lists are 0 to 255, and may lie off the map.
  monsterOrder: Point[];
  trapLinks: Wire[];
  cloneLinks: Wire[];
  /** A DAT's fields of types that mean nothing here, to be written back as they are. */
  otherFields?: [type: number, bytes: number[]][];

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
  tankLinks: Wire[];
  /**
   * From a clone machine to where its clones come out. The first link of a machine counts: at boot its
   * occupant is turned by `directionToward`, whatever its tile says.
   */
  cloneExits: Wire[];
  /** Several for one teleport are tried in order. */
  teleportLinks: TeleportWire[];

  /** One for each ruleset, unless the best of several is still to be chosen. */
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

/** All floor, with the behaviour of a DAT level. */
export function blankChipsLevel(width: number, height: number): ChipsLevel {
  return {
    title: "",
    author: "",
    notes: "",
    number: 1,
    password: "",
    hint: "",
    time: 0,
    chips: 0,
    width,
    height,
    upper: new Uint8Array(width * height),
    lower: new Uint8Array(width * height),
    monsterOrder: [],
    trapLinks: [],
    cloneLinks: [],
    textRules: false,
    pathFrogs: false,
    keyStacks: [],
    tankLinks: [],
    cloneExits: [],
    teleportLinks: [],
    solutions: [],
  };
}

export function chipsPackOf(levels: ChipsLevel[], rules: ChipsRules = "ms"): ChipsPack {
  return { game: "chips", title: "", author: "", notes: "", rules, lastLevel: 0, usePasswords: true, levels };
}

/** The first wire from each cell: the only one that acts for a DAT's button, or for a clone machine. */
export function firstWires(wires: Wire[]): Wire[] {
  const seen = new Set<string>();
  return wires.filter(({ from }) => {
    const start = `${from.x}/${from.y}`;
    return !seen.has(start) && seen.add(start);
  });
}
