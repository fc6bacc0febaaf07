/** Where a teleport sends a mover. */
import { neighbour } from "../chips/directions.ts";
import { List } from "../chips/layout.ts";
import { findEntry, listedCell, NOT_FOUND, previousTeleport, upper } from "../chips/level.ts";
import { Tile } from "../chips/tiles.ts";
import { NOWHERE } from "../grid.ts";
import { isVacant, mayEnter } from "./allowed.ts";
import { isMarkedAbove, Mark, terrainAt } from "./map.ts";
import { CHIP, facing } from "./movers.ts";
import { lastForced } from "./sliding.ts";

/** Which of a link's four targets serves each `Direction`. */
const TARGET_FOR = [4, 2, 1, 3];

/** The last destination was no teleport, so the mover meets its tile like any other. */
export let isLanding = false;

/** Chip really pushes blocks here, even at a teleport that he then passes over. */
function canLeaveBy(mover: number, teleport: number): boolean {
  if (upper[teleport] !== Tile.Teleport || isMarkedAbove(teleport, Mark.Dead)) return false;
  return mayEnter(mover, neighbour(teleport, facing[mover]), facing[mover], true);
}

function canUseTarget(mover: number, target: number): boolean {
  if (target === NOWHERE) return false;
  const isTeleport = upper[target] === Tile.Teleport;
  const isOpen = isTeleport
    ? canLeaveBy(mover, target)
    : isVacant(target) && mayEnter(mover, target, facing[mover], true);
  isLanding = isOpen && !isTeleport;
  return isOpen;
}

function linkedDestination(mover: number, entry: number, first: number): number {
  const preferred = TARGET_FOR[facing[mover]];
  for (let link = first; link !== NOT_FOUND; link = findEntry(List.Teleports, entry, link + 1)) {
    for (let attempt = 0; attempt <= 4; attempt++) {
      const target = listedCell(List.Teleports, link, attempt || preferred);
      if (attempt !== preferred && canUseTarget(mover, target)) return target;
    }
  }
  isLanding = false;
  return entry;
}

/** With no way out anywhere, it is the entry itself. */
export function teleportDestination(mover: number, entry: number): number {
  const link = findEntry(List.Teleports, entry);
  if (link !== NOT_FOUND) return linkedDestination(mover, entry, link);
  let cell = previousTeleport[entry];
  while (cell !== entry && !canLeaveBy(mover, cell)) cell = previousTeleport[cell];
  isLanding = false;
  return cell;
}

/** Convergence: a block that Chip's test pushed has come out on his own destination. He lands on top. */
export function converge(destination: number): boolean {
  if (terrainAt(destination) !== Tile.Block) return false;
  facing[CHIP] = lastForced;
  return true;
}
