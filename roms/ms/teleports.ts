/** Where a teleport sends a mover. */
import { neighbour } from "../chips/directions.ts";
import { List } from "../chips/layout.ts";
import { findEntry, listedCell, NOT_FOUND, previousTeleport, upper } from "../chips/level.ts";
import { Tile } from "../chips/tiles.ts";
import { NOWHERE } from "../grid.ts";
import { isVacant, mayEnter } from "./allowed.ts";
import { isMarkedAbove, Mark, terrainAt } from "./map.ts";
import { chip, movers } from "./movers.ts";
import { lastForced } from "./sliding.ts";

const TARGETS = 4;
/** The place of the target that serves each `Direction`. A wire lists them as down, left, right and up. */
const TARGET_FOR = [4, 2, 1, 3];

/** The last destination was no teleport, so the mover meets its tile like any other. */
export let isLanding = false;

/** Chip really pushes blocks here, even at a teleport that he then passes over. */
function canLeaveBy(mover: number, teleport: number): boolean {
  if (upper[teleport] !== Tile.Teleport || isMarkedAbove(teleport, Mark.Dead)) return false;
  return mayEnter(mover, neighbour(teleport, movers[mover].facing), movers[mover].facing, true);
}

function canUseTarget(mover: number, target: number): boolean {
  if (target === NOWHERE) return false;
  const isTeleport = upper[target] === Tile.Teleport;
  const isOpen = isTeleport
    ? canLeaveBy(mover, target)
    : isVacant(target) && mayEnter(mover, target, movers[mover].facing, true);
  isLanding = isOpen && !isTeleport;
  return isOpen;
}

function wiredDestination(mover: number, entry: number, first: number): number {
  const preferred = TARGET_FOR[movers[mover].facing];
  for (let wire = first; wire !== NOT_FOUND; wire = findEntry(List.Teleports, entry, wire + 1)) {
    // Attempt 0 is the preferred target, and the others follow in their places.
    for (let attempt = 0; attempt <= TARGETS; attempt++) {
      const target = listedCell(List.Teleports, wire, attempt || preferred);
      if (attempt !== preferred && canUseTarget(mover, target)) return target;
    }
  }
  isLanding = false;
  return entry;
}

/** With no way out anywhere, the destination is the entry itself. */
export function teleportDestination(mover: number, entry: number): number {
  const wire = findEntry(List.Teleports, entry);
  if (wire !== NOT_FOUND) return wiredDestination(mover, entry, wire);
  let cell = previousTeleport[entry];
  while (cell !== entry && !canLeaveBy(mover, cell)) cell = previousTeleport[cell];
  isLanding = false;
  return cell;
}

/** Convergence: a block that Chip's test pushed has come out on his own destination. He lands on top. */
export function converge(destination: number): boolean {
  if (terrainAt(destination) !== Tile.Block) return false;
  chip.facing = lastForced;
  return true;
}
