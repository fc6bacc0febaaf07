/** A Sokoban scene turned or mirrored. Its cells move, and its pictures stay upright. */
import {
  type Turn,
  turnDirection,
  turnedIndexes,
  turnPoint,
  turnSize,
} from "../../../tools/game/editing/turning.ts";
import { MAP_LAYERS, SPRITE_WORDS, TILE_SIZE } from "../../../vm/registers.ts";
import type { Art } from "../../../vm/types.ts";
import type { Scene } from "../../../vm/video.ts";

const DIRECTIONS = [0, 1, 2, 3];
/** There is a wall for each set of neighbouring walls. */
const WALLS = 16;
/** For each way to face, the art has so many pictures of the player. */
const POSES = 3;

function turnedTiles({ names }: Art, turns: Turn[]): Map<number, number> {
  const tiles = new Map<number, number>();
  for (let joins = 0; joins < WALLS; joins++) {
    const turned = DIRECTIONS.reduce(
      (sum, side) => sum | (((joins >> side) & 1) << turnDirection(side, turns)),
      0,
    );
    tiles.set(names.wall + joins, names.wall + turned);
  }
  for (const facing of DIRECTIONS) {
    const turned = turnDirection(facing, turns);
    tiles.set(names["player-push"] + facing, names["player-push"] + turned);
    for (let pose = 0; pose < POSES; pose++)
      tiles.set(names.player + facing * POSES + pose, names.player + turned * POSES + pose);
  }
  return tiles;
}

export function turnScene({ mapWidth, mapHeight, tileMap, sprites }: Scene, art: Art, turns: Turn[]): Scene {
  const { shadow, wall } = art.names;
  const size = { width: mapWidth, height: mapHeight };
  const { width, height } = turnSize(size, turns);
  const [tiles, indexAt] = [turnedTiles(art, turns), turnedIndexes(size, turns)];
  const turned = tileMap.slice(0, width * height * MAP_LAYERS).fill(0);
  for (let cell = 0; cell < width * height; cell++) {
    let to = indexAt(cell % mapWidth, Math.floor(cell / mapWidth)) * MAP_LAYERS;
    for (let at = cell * MAP_LAYERS; at < (cell + 1) * MAP_LAYERS; at++)
      if (tileMap[at] !== shadow) turned[to++] = tiles.get(tileMap[at]) ?? tileMap[at];
  }
  // The light still comes from the top of the screen.
  const isWall = (at: number): boolean => turned[at] >= wall && turned[at] < wall + WALLS;
  for (let at = width * MAP_LAYERS; at < turned.length; at += MAP_LAYERS)
    if (turned[at] && !isWall(at) && isWall(at - width * MAP_LAYERS))
      turned.set([shadow, turned[at + 1]], at + 1);

  const corners = { width: (mapWidth - 1) * TILE_SIZE + 1, height: (mapHeight - 1) * TILE_SIZE + 1 };
  const moved = sprites.slice();
  for (let at = 0; at < sprites.length; at += SPRITE_WORDS) {
    const { x, y } = turnPoint(corners, { x: sprites[at], y: sprites[at + 1] }, turns);
    moved.set([x, y, tiles.get(sprites[at + 2]) ?? sprites[at + 2]], at);
  }
  return { mapWidth: width, mapHeight: height, layers: MAP_LAYERS, tileMap: turned, sprites: moved };
}
