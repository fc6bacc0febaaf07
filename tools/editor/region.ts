/** Rectangles of a map: copying, clearing, pasting and moving them, and resizing. Wires and turns follow. */
import { isOnMap } from "../game/cells.ts";
import type { EditModel, Mapping } from "../game/editing/model.ts";
import { type Area, isInside } from "../game/editing/shapes.ts";
import { type Turn, turnPoint, turnTiles } from "../game/editing/turning.ts";
import type { Level, Point, Size } from "../game/pack.ts";

function shifted({ x, y }: Point, dx: number, dy: number): Point {
  return { x: x + dx, y: y + dy };
}

function follow(model: EditModel, level: Level, move: Mapping): Level {
  return model.places?.move(level, move) ?? level;
}

function blank(model: EditModel, level: Level, { width, height }: Size): Level {
  const layers = model.layers(level).map(() => new Uint8Array(width * height).fill(model.emptyTile));
  return { ...model.withLayers(level, layers), width, height };
}

/** Lays the tiles of `piece` on `level`, with its top left corner at a point. What overhangs is left out. */
function stamp(model: EditModel, level: Level, piece: Level, { x: left, y: top }: Point): Level {
  const [first, end] = [Math.max(0, -left), Math.min(piece.width, level.width - left)];
  const layers = model.layers(level).map((layer, index) => {
    const copy = layer.slice();
    for (let y = Math.max(0, -top); y < Math.min(piece.height, level.height - top) && first < end; y++) {
      const row = model.layers(piece)[index].subarray(y * piece.width + first, y * piece.width + end);
      copy.set(row, (top + y) * level.width + left + first);
    }
    return copy;
  });
  return model.withLayers(level, layers);
}

function tilesIn(model: EditModel, level: Level, area: Area): Level {
  return stamp(model, blank(model, level, area), level, { x: -area.x, y: -area.y });
}

/** The area as a small level, with the wires that lie wholly in it. */
export function copyArea(model: EditModel, level: Level, area: Area): Level {
  return follow(model, tilesIn(model, level, area), (point) =>
    isInside(area, point) ? shifted(point, -area.x, -area.y) : null,
  );
}

/** Makes `area`, which may reach past the edges, the whole map. A wire that left the map still does. */
export function resize(model: EditModel, level: Level, area: Area): Level {
  return follow(model, tilesIn(model, level, area), (point) => {
    if (!isOnMap(level, point)) return isOnMap(area, point) ? null : point;
    return isInside(area, point) ? shifted(point, -area.x, -area.y) : null;
  });
}

/** The smallest area that holds all but empty cells. */
export function usedArea(model: EditModel, level: Level): Area {
  const { width, height } = level;
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (const layer of model.layers(level)) {
    layer.forEach((tile, at) => {
      if (tile === model.emptyTile) return;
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

export function clearArea(model: EditModel, level: Level, area: Area): Level {
  return follow(model, stamp(model, level, blank(model, level, area), area), (point) =>
    isInside(area, point) ? null : point,
  );
}

/** The copy must fit the map there.  */
export function paste(model: EditModel, level: Level, copy: Level, at: Point): Level {
  const cleared = clearArea(model, level, { ...at, width: copy.width, height: copy.height });
  const piece = model.pasted?.(cleared, copy) ?? copy;
  const result = stamp(model, cleared, piece, at);
  return model.places?.add(result, piece, at) ?? result;
}

function followTurned(model: EditModel, level: Level, area: Area, turns: Turn[], move: Mapping): Level {
  return follow(model, model.places?.turn(level, turns, (cell) => isInside(area, cell)) ?? level, move);
}

/** Wires into and out of the area stay joined. `to` must keep the area on the map. */
export function moveArea(model: EditModel, level: Level, area: Area, to: Point, turns: Turn[] = []): Level {
  const piece = turnTiles(model, tilesIn(model, level, area), turns);
  const covered = { ...to, width: piece.width, height: piece.height };
  return followTurned(
    model,
    stamp(model, stamp(model, level, blank(model, level, area), area), piece, to),
    area,
    turns,
    (point) => {
      if (!isInside(area, point)) return isInside(covered, point) ? null : point;
      return shifted(turnPoint(area, shifted(point, -area.x, -area.y), turns), to.x, to.y);
    },
  );
}

export function turnLevel(model: EditModel, level: Level, turns: Turn[]): Level {
  const turned = turnTiles(model, level, turns);
  return followTurned(
    model,
    turned,
    { x: 0, y: 0, width: level.width, height: level.height },
    turns,
    (point) => {
      if (isOnMap(level, point)) return turnPoint(level, point, turns);
      return isOnMap(turned, point) ? null : point;
    },
  );
}
