/** Rectangles of a map: copying, clearing, pasting and moving them, and resizing. Links and turns follow. */
import { isOnMap } from "../core/cells.ts";
import type { Point } from "../core/pack.ts";
import { type Mapping, movePlaces, PLACE_LISTS, settleOrder } from "../games/chips/editing/places.ts";
import { hasPlayer, removePlayer } from "./brush.ts";
import { isChips, layersOf, type Level, withLayers } from "./level.ts";
import { type Area, isInside, type Size } from "./shapes.ts";
import { type Turn, turnPoint, turnTiles, turnTravel } from "./turning.ts";

function shifted({ x, y }: Point, dx: number, dy: number): Point {
  return { x: x + dx, y: y + dy };
}

function follow(level: Level, move: Mapping): Level {
  return isChips(level) ? settleOrder(movePlaces(level, move)) : level;
}

function blank(level: Level, { width, height }: Size): Level {
  const layers = layersOf(level).map(() => new Uint8Array(width * height));
  return { ...withLayers(level, layers), width, height };
}

/** Lays the tiles of `piece` on `level`, with its top left corner at a point. What overhangs is left out. */
function stamp(level: Level, piece: Level, { x: left, y: top }: Point): Level {
  const [first, end] = [Math.max(0, -left), Math.min(piece.width, level.width - left)];
  const layers = layersOf(level).map((layer, index) => {
    const copy = layer.slice();
    for (let y = Math.max(0, -top); y < Math.min(piece.height, level.height - top) && first < end; y++) {
      const row = layersOf(piece)[index].subarray(y * piece.width + first, y * piece.width + end);
      copy.set(row, (top + y) * level.width + left + first);
    }
    return copy;
  });
  return withLayers(level, layers);
}

function tilesIn(level: Level, area: Area): Level {
  return stamp(blank(level, area), level, { x: -area.x, y: -area.y });
}

/** The area as a small level, with the links that lie wholly in it. */
export function copyArea(level: Level, area: Area): Level {
  return follow(tilesIn(level, area), (point) =>
    isInside(area, point) ? shifted(point, -area.x, -area.y) : null,
  );
}

/** Makes `area`, which may reach past the edges, the whole map. A link that left the map still does. */
export function resize(level: Level, area: Area): Level {
  return follow(tilesIn(level, area), (point) => {
    if (!isOnMap(level, point)) return isOnMap(area, point) ? null : point;
    return isInside(area, point) ? shifted(point, -area.x, -area.y) : null;
  });
}

/** The smallest area that holds all but bare floor. */
export function usedArea(level: Level): Area {
  const { width, height } = level;
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (const layer of layersOf(level)) {
    layer.forEach((tile, at) => {
      if (tile === 0) return;
      const [x, y] = [at % width, Math.floor(at / width)];
      [left, top, right, bottom] = [
        Math.min(left, x),
        Math.min(top, y),
        Math.max(right, x),
        Math.max(bottom, y),
      ];
    });
  }
  if (right < 0) return { x: 0, y: 0, width, height };
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export function clearArea(level: Level, area: Area): Level {
  return follow(stamp(level, blank(level, area), area), (point) => (isInside(area, point) ? null : point));
}

/** The copy must fit the map there. Its monsters move after the level's. Its player comes along only if the level has none. */
export function paste(level: Level, copy: Level, at: Point): Level {
  const cleared = clearArea(level, { ...at, width: copy.width, height: copy.height });
  const piece = hasPlayer(cleared) ? removePlayer(copy) : copy;
  const result = stamp(cleared, piece, at);
  if (!isChips(result) || !isChips(piece)) return result;
  const placed = movePlaces(piece, (point) => shifted(point, at.x, at.y));
  const lists = PLACE_LISTS.map((list) => [list, [...result[list], ...placed[list]]]);
  return settleOrder({ ...result, ...Object.fromEntries(lists) });
}

function followTurned(level: Level, area: Area, turns: Turn[], move: Mapping): Level {
  return follow(isChips(level) ? turnTravel(level, turns, (from) => isInside(area, from)) : level, move);
}

/** Links into and out of the area stay joined. `to` must keep the area on the map. */
export function moveArea(level: Level, area: Area, to: Point, turns: Turn[] = []): Level {
  const piece = turnTiles(tilesIn(level, area), turns);
  const covered = { ...to, width: piece.width, height: piece.height };
  return followTurned(stamp(stamp(level, blank(level, area), area), piece, to), area, turns, (point) => {
    if (!isInside(area, point)) return isInside(covered, point) ? null : point;
    return shifted(turnPoint(area, shifted(point, -area.x, -area.y), turns), to.x, to.y);
  });
}

export function turnLevel(level: Level, turns: Turn[]): Level {
  const turned = turnTiles(level, turns);
  return followTurned(turned, { x: 0, y: 0, width: level.width, height: level.height }, turns, (point) => {
    if (isOnMap(level, point)) return turnPoint(level, point, turns);
    return isOnMap(turned, point) ? null : point;
  });
}
