/** Blank Chip's Challenge levels and packs, and the links of a level that count. */
import type { ChipsLevel, ChipsPack, ChipsRules, Link } from "../../core/pack.ts";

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

/** The first link from each cell: the only one that acts for a DAT's button, or for a clone machine. */
export function firstLinks(links: Link[]): Link[] {
  const seen = new Set<string>();
  return links.filter(({ from }) => {
    const start = `${from.x}/${from.y}`;
    return !seen.has(start) && seen.add(start);
  });
}
