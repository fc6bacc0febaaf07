/** Turning tiles, cells and whole maps a quarter clockwise, and mirroring them left to right. */
import { facingOf, kindOf, Tile } from "../../roms/chips/tiles.ts";
import { pointAt } from "../core/cells.ts";
import type { ChipsLevel, Point, TeleportLink } from "../core/pack.ts";
import { hasFacing } from "../games/chips/editing/brush.ts";
import { isChips, layersOf, type Level, withLayers } from "./level.ts";
import type { Size } from "./shapes.ts";

export type Turn = "turn" | "mirror";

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

export function turnSize({ width, height }: Size, turns: Turn[]): Size {
  const isSideways = turns.filter((turn) => turn === "turn").length % 2 === 1;
  return isSideways ? { width: height, height: width } : { width, height };
}

export function turnPoint(size: Size, point: Point, turns: Turn[]): Point {
  return turns.reduce(({ x, y }, turn, done) => {
    const { width, height } = turnSize(size, turns.slice(0, done));
    return turn === "turn" ? { x: height - 1 - y, y: x } : { x: width - 1 - x, y };
  }, point);
}

/** Only the layers: the lists are left as they are. */
export function turnTiles(level: Level, turns: Turn[]): Level {
  if (turns.length === 0) return level;
  const size = turnSize(level, turns);
  const tiles = Array.from({ length: 256 }, (_, tile) =>
    isChips(level) ? turns.reduce(turnTile, tile) : tile,
  );
  const layers = layersOf(level).map((layer) => {
    const turned = new Uint8Array(layer.length);
    layer.forEach((tile, at) => {
      const { x, y } = turnPoint(level, pointAt(level, at), turns);
      turned[y * size.width + x] = tiles[tile];
    });
    return turned;
  });
  return { ...withLayers(level, layers), ...size };
}

/** The targets of the chosen teleports now serve the turned directions of travel. */
export function turnTravel(
  level: ChipsLevel,
  turns: Turn[],
  isChosen: (teleport: Point) => boolean,
): ChipsLevel {
  const once = ([down, left, right, up]: TeleportLink["targets"], turn: Turn): TeleportLink["targets"] =>
    turn === "turn" ? [right, down, up, left] : [down, right, left, up];
  const teleportLinks = level.teleportLinks.map((link) =>
    isChosen(link.from) ? { ...link, targets: turns.reduce(once, link.targets) } : link,
  );
  return { ...level, teleportLinks };
}
