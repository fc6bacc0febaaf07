/** How Chip's Challenge tiles and teleports turn and mirror. */
import { facingOf, kindOf, Tile } from "../../../../roms/chips/tiles.ts";
import type { Turn } from "../../../game/editing/turning.ts";
import type { Point } from "../../../game/pack.ts";
import type { ChipsLevel, TeleportWire } from "../level.ts";
import { hasFacing } from "./brush.ts";

// Each runs clockwise.
export const FORCE_FLOORS = [Tile.ForceNorth, Tile.ForceEast, Tile.ForceSouth, Tile.ForceWest];
export const THIN_WALLS = [Tile.ThinNorth, Tile.ThinEast, Tile.ThinSouth, Tile.ThinWest];
export const ICE_CORNERS = [Tile.IceNorthWest, Tile.IceNorthEast, Tile.IceSouthEast, Tile.IceSouthWest];

/** The thin wall on two edges exists one way round only, so it stays as it is. */
export function turnTile(tile: number, turn: Turn): number {
  // Directions run anticlockwise.
  if (hasFacing(tile)) return kindOf(tile) + ((turn === "turn" ? facingOf(tile) - 1 : -facingOf(tile)) & 3);
  const ring = [FORCE_FLOORS, THIN_WALLS, ICE_CORNERS].find((tiles) => tiles.includes(tile));
  if (!ring) return tile;
  const place = ring.indexOf(tile);
  return ring[(turn === "turn" ? place + 1 : ring === ICE_CORNERS ? place ^ 1 : -place) & 3];
}

/** The targets of the chosen teleports now serve the turned directions of travel. */
export function turnTravel(
  level: ChipsLevel,
  turns: Turn[],
  isChosen: (teleport: Point) => boolean,
): ChipsLevel {
  const once = ([down, left, right, up]: TeleportWire["targets"], turn: Turn): TeleportWire["targets"] =>
    turn === "turn" ? [right, down, up, left] : [down, right, left, up];
  const teleportLinks = level.teleportLinks.map((wire) =>
    isChosen(wire.from) ? { ...wire, targets: turns.reduce(once, wire.targets) } : wire,
  );
  return { ...level, teleportLinks };
}
