/** Listing, making and removing the wires of a level, whichever list they are in. */
import { Direction } from "../../../../roms/chips/layout.ts";
import { directionToward, kindOf, Tile } from "../../../../roms/chips/tiles.ts";
import { indexOf, isOnMap } from "../../../game/cells.ts";
import { isSamePoint } from "../../../game/editing/shapes.ts";
import type { Point } from "../../../game/pack.ts";
import type { ChipsLevel, TeleportWire, Wire } from "../level.ts";
import { hasTileAt, isLoadedMachine } from "../map.ts";

export const WIRE_LISTS = ["cloneLinks", "trapLinks", "tankLinks", "cloneExits"] as const;
export type WireKind = (typeof WIRE_LISTS)[number] | "teleportLinks";

export interface ListedWire extends Wire {
  kind: WireKind;
  /** Which of a teleport's targets: for travel down, left, right or up. Otherwise 0. */
  slot: number;
}

const STARTS: Record<WireKind, Tile> = {
  cloneLinks: Tile.RedButton,
  trapLinks: Tile.BrownButton,
  tankLinks: Tile.BlueButton,
  cloneExits: Tile.Cloner,
  teleportLinks: Tile.Teleport,
};

/** The kind of wire that can start at a cell. */
export function wireKindAt(level: ChipsLevel, cell: Point): WireKind | undefined {
  return (Object.keys(STARTS) as WireKind[]).find((kind) => hasTileAt(level, cell, STARTS[kind]));
}

export function isTarget(level: ChipsLevel, kind: WireKind, cell: Point): boolean {
  if (kind === "cloneLinks") return hasTileAt(level, cell, Tile.Cloner);
  if (kind === "trapLinks") return hasTileAt(level, cell, Tile.Trap);
  if (!isOnMap(level, cell)) return false;
  return kind !== "tankLinks" || kindOf(level.upper[indexOf(level, cell)]) === Tile.Tank;
}

export function wiresOf(level: ChipsLevel): ListedWire[] {
  return [
    ...WIRE_LISTS.flatMap((kind) => level[kind].map((wire): ListedWire => ({ ...wire, kind, slot: 0 }))),
    ...level.teleportLinks.flatMap(({ from, targets }) =>
      targets.flatMap((to, slot): ListedWire[] => (to ? [{ kind: "teleportLinks", from, to, slot }] : [])),
    ),
  ];
}

export function isSameWire(first: ListedWire, second: ListedWire): boolean {
  const isAlike = first.kind === second.kind && first.slot === second.slot;
  return isAlike && isSamePoint(first.from, second.from) && isSamePoint(first.to, second.to);
}

export function removeWires(level: ChipsLevel, goes: (wire: ListedWire) => boolean): ChipsLevel {
  const result = { ...level };
  for (const kind of WIRE_LISTS)
    result[kind] = level[kind].filter((wire) => !goes({ ...wire, kind, slot: 0 }));
  result.teleportLinks = level.teleportLinks.flatMap(({ from, targets: all }) => {
    const targets = all.map((to, slot) =>
      to && !goes({ kind: "teleportLinks", from, to, slot }) ? to : null,
    );
    return targets.some(Boolean) ? ({ from, targets } as TeleportWire) : [];
  });
  return result;
}

/** After painting: a wire goes if the thing at one of its ends went. One that was loose already stays. */
export function dropCutWires(before: ChipsLevel, after: ChipsLevel): ChipsLevel {
  const lost = (fits: (level: ChipsLevel) => boolean): boolean => fits(before) && !fits(after);
  return removeWires(
    after,
    ({ kind, from, to }) =>
      lost((level) => hasTileAt(level, from, STARTS[kind])) || lost((level) => isTarget(level, kind, to)),
  );
}

function setTeleportTarget(level: ChipsLevel, { from, to, slot }: ListedWire): ChipsLevel {
  const teleportLinks = [...level.teleportLinks];
  const found = teleportLinks.findIndex((wire) => isSamePoint(wire.from, from));
  const targets: TeleportWire["targets"] =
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

/** Adds a wire, in place of the cell's others where only one would count. If it is there already, it goes. */
export function toggleWire(level: ChipsLevel, wire: ListedWire): ChipsLevel {
  const { kind, from, to } = wire;
  if (wiresOf(level).some((other) => isSameWire(other, wire)))
    return removeWires(level, (other) => isSameWire(other, wire));
  if (kind === "teleportLinks") return setTeleportTarget(level, wire);
  const allowsMany = kind === "tankLinks" || (level.textRules && kind !== "cloneExits");
  const others = level[kind].filter((wire) => allowsMany || !isSamePoint(wire.from, from));
  return { ...level, [kind]: [...others, { from, to }] };
}

/** The first of a teleport's four targets that is unset, or else the first. */
export function freeSlot(level: ChipsLevel, cell: Point): number {
  const wire = level.teleportLinks.find(({ from }) => isSamePoint(from, cell));
  return Math.max(0, wire?.targets.indexOf(null) ?? 0);
}
