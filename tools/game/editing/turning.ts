/** Turning tiles, cells and whole maps a quarter clockwise, and mirroring them left to right. */
import { indexOf } from "../cells.ts";
import type { Level, Point, Size } from "../pack.ts";
import type { EditModel } from "./model.ts";

export type Turn = "turn" | "mirror";

/** The eight ways to lay a map down. A way's number is its quarter turns, and 4 more if it is mirrored first. */
export const SYMMETRIES: Turn[][] = Array.from({ length: 8 }, (_, number) => [
  ...(number < 4 ? [] : ["mirror" as const]),
  ...Array<Turn>(number % 4).fill("turn"),
]);

/** Directions are 0 up, and on clockwise. */
export function turnDirection(direction: number, turns: Turn[]): number {
  return turns.reduce((now, turn) => (turn === "turn" ? now + 1 : -now) & 3, direction);
}

/** The number of the symmetry that the turns come to. */
export function symmetryOf(turns: Turn[]): number {
  const up = turnDirection(0, turns);
  return turnDirection(1, turns) === ((up + 1) & 3) ? up : up + 4;
}

export function undoing(turns: Turn[]): Turn[] {
  const symmetry = symmetryOf(turns);
  return SYMMETRIES[symmetry < 4 ? -symmetry & 3 : symmetry];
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

/** Gives each cell's index in the turned map, far quicker than `turnPoint` would. */
export function turnedIndexes(size: Size, turns: Turn[]): (x: number, y: number) => number {
  const indexAt = (x: number, y: number): number =>
    indexOf(turnSize(size, turns), turnPoint(size, { x, y }, turns));
  const first = indexAt(0, 0);
  const [across, down] = [indexAt(1, 0) - first, indexAt(0, 1) - first];
  return (x, y) => first + x * across + y * down;
}

/** Only the layers: the lists are left as they are. */
export function turnTiles(model: EditModel, level: Level, turns: Turn[]): Level {
  if (turns.length === 0) return level;
  const size = turnSize(level, turns);
  const tiles = Array.from({ length: 256 }, (_, tile) =>
    model.turnTile ? turns.reduce(model.turnTile, tile) : tile,
  );
  const indexAt = turnedIndexes(level, turns);
  const layers = model.layers(level).map((layer) => {
    const turned = new Uint8Array(layer.length);
    layer.forEach(
      (tile, at) => (turned[indexAt(at % level.width, Math.floor(at / level.width))] = tiles[tile]),
    );
    return turned;
  });
  return { ...model.withLayers(level, layers), ...size };
}
