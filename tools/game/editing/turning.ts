/** Turning tiles, cells and whole maps a quarter clockwise, and mirroring them left to right. */
import { pointAt } from "../cells.ts";
import type { Level, Point, Size } from "../pack.ts";
import type { EditModel } from "./model.ts";

export type Turn = "turn" | "mirror";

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
export function turnTiles(model: EditModel, level: Level, turns: Turn[]): Level {
  if (turns.length === 0) return level;
  const size = turnSize(level, turns);
  const tiles = Array.from({ length: 256 }, (_, tile) =>
    model.turnTile ? turns.reduce(model.turnTile, tile) : tile,
  );
  const layers = model.layers(level).map((layer) => {
    const turned = new Uint8Array(layer.length);
    layer.forEach((tile, at) => {
      const { x, y } = turnPoint(level, pointAt(level, at), turns);
      turned[y * size.width + x] = tiles[tile];
    });
    return turned;
  });
  return { ...model.withLayers(level, layers), ...size };
}
