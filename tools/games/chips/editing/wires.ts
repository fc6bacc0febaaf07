/** Links between cells as one kind of thing, an arrow: listing, making and removing them. */
import { Direction, directionToward, kindOf, Tile } from "../../../../roms/chips/tiles.ts";
import { isOnMap } from "../../../core/cells.ts";
import type { ChipsLevel, Link, Point, TeleportLink } from "../../../core/pack.ts";
import { isSamePoint } from "../../../editor/shapes.ts";
import { hasTileAt, indexOf, isLoadedMachine } from "../map.ts";
import { LINK_LISTS } from "./places.ts";

export type LinkKind = (typeof LINK_LISTS)[number] | "teleportLinks";

export interface Arrow extends Link {
  kind: LinkKind;
  /** Which of a teleport's targets: for travel down, left, right or up. Otherwise 0. */
  slot: number;
}

const STARTS: Record<LinkKind, Tile> = {
  cloneLinks: Tile.RedButton,
  trapLinks: Tile.BrownButton,
  tankLinks: Tile.BlueButton,
  cloneExits: Tile.Cloner,
  teleportLinks: Tile.Teleport,
};

/** The kind of link that can start at a cell. */
export function linkKindAt(level: ChipsLevel, cell: Point): LinkKind | undefined {
  return (Object.keys(STARTS) as LinkKind[]).find((kind) => hasTileAt(level, cell, STARTS[kind]));
}

export function isTarget(level: ChipsLevel, kind: LinkKind, cell: Point): boolean {
  if (kind === "cloneLinks") return hasTileAt(level, cell, Tile.Cloner);
  if (kind === "trapLinks") return hasTileAt(level, cell, Tile.Trap);
  if (!isOnMap(level, cell)) return false;
  return kind !== "tankLinks" || kindOf(level.upper[indexOf(level, cell)]) === Tile.Tank;
}

export function arrowsOf(level: ChipsLevel): Arrow[] {
  return [
    ...LINK_LISTS.flatMap((kind) => level[kind].map((link): Arrow => ({ ...link, kind, slot: 0 }))),
    ...level.teleportLinks.flatMap(({ from, targets }) =>
      targets.flatMap((to, slot): Arrow[] => (to ? [{ kind: "teleportLinks", from, to, slot }] : [])),
    ),
  ];
}

export function isSameArrow(first: Arrow, second: Arrow): boolean {
  const isAlike = first.kind === second.kind && first.slot === second.slot;
  return isAlike && isSamePoint(first.from, second.from) && isSamePoint(first.to, second.to);
}

export function removeArrows(level: ChipsLevel, goes: (arrow: Arrow) => boolean): ChipsLevel {
  const result = { ...level };
  for (const kind of LINK_LISTS)
    result[kind] = level[kind].filter((link) => !goes({ ...link, kind, slot: 0 }));
  result.teleportLinks = level.teleportLinks.flatMap(({ from, targets: all }) => {
    const targets = all.map((to, slot) =>
      to && !goes({ kind: "teleportLinks", from, to, slot }) ? to : null,
    );
    return targets.some(Boolean) ? ({ from, targets } as TeleportLink) : [];
  });
  return result;
}

/** After painting: a link goes if the thing at one of its ends went. One that was loose already stays. */
export function dropCutLinks(before: ChipsLevel, after: ChipsLevel): ChipsLevel {
  const lost = (fits: (level: ChipsLevel) => boolean): boolean => fits(before) && !fits(after);
  return removeArrows(
    after,
    ({ kind, from, to }) =>
      lost((level) => hasTileAt(level, from, STARTS[kind])) || lost((level) => isTarget(level, kind, to)),
  );
}

function setTeleportTarget(level: ChipsLevel, { from, to, slot }: Arrow): ChipsLevel {
  const teleportLinks = [...level.teleportLinks];
  const found = teleportLinks.findIndex((link) => isSamePoint(link.from, from));
  const targets: TeleportLink["targets"] =
    found < 0 ? [null, null, null, null] : [...teleportLinks[found].targets];
  targets[slot] = to;
  teleportLinks[found < 0 ? teleportLinks.length : found] = { from, targets };
  return { ...level, teleportLinks };
}

/** The upper layer as it is at boot, when each clone machine has turned toward its exit. */
export function aimedTiles(level: ChipsLevel): Uint8Array {
  const upper = level.upper.slice();
  for (const { from, to } of [...level.cloneExits].reverse()) {
    const at = indexOf(level, from);
    const facing = directionToward(to.x - from.x, to.y - from.y);
    if (isOnMap(level, from) && isOnMap(level, to) && isLoadedMachine(level, at) && facing !== Direction.None)
      upper[at] = kindOf(upper[at]) + facing;
  }
  return upper;
}

/** Adds an arrow, in place of the cell's others where only one would count. If it is there already, it goes. */
export function toggleArrow(level: ChipsLevel, arrow: Arrow): ChipsLevel {
  const { kind, from, to } = arrow;
  if (arrowsOf(level).some((other) => isSameArrow(other, arrow)))
    return removeArrows(level, (other) => isSameArrow(other, arrow));
  if (kind === "teleportLinks") return setTeleportTarget(level, arrow);
  const allowsMany = kind === "tankLinks" || (level.textRules && kind !== "cloneExits");
  const others = level[kind].filter((link) => allowsMany || !isSamePoint(link.from, from));
  return { ...level, [kind]: [...others, { from, to }] };
}

/** The first of a teleport's four targets that is unset, or else the first. */
export function freeSlot(level: ChipsLevel, cell: Point): number {
  const link = level.teleportLinks.find(({ from }) => isSamePoint(from, cell));
  return Math.max(0, link?.targets.indexOf(null) ?? 0);
}
