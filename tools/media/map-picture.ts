/**
 * A view of the whole map, in a picture of any size. Each update draws only what has changed.
 *
 *     const picture = new MapPicture(1920, 1080);
 *     const scene = machine.scene({ overview: true });
 *     for (const part of picture.update(scene, art, { cellSize: 21, left: 435, top: 15 })) show(part);
 */
import { MAX_SPRITES, SPRITE_WORDS } from "../../vm/registers.ts";
import type { Art } from "../../vm/types.ts";
import { type Picture, type Placement, type Rectangle, render, scaled, type Scene } from "../../vm/video.ts";
import { MAX_CELL_SIZE } from "../io/limits.ts";

export function requireCellSize(cellSize: number): void {
  if (!Number.isInteger(cellSize) || cellSize < 1 || cellSize > MAX_CELL_SIZE)
    throw new RangeError(`a cell must be a whole number of pixels from 1 to ${MAX_CELL_SIZE}`);
}

/** A program drops the sprites that it has no room for, which only a whole map can need. */
export function mayLackSprites({ sprites }: Scene): boolean {
  return sprites.length === MAX_SPRITES * SPRITE_WORDS;
}

/** Gathers changed cells and sprites into one rectangle for each row of cells. */
function changesBetween(
  before: Scene,
  after: Scene,
  placement: Placement,
  { width, height }: Picture,
): Rectangle[] {
  const { cellSize, left, top } = placement;
  const rows = new Map<number, Rectangle>();
  function mark(x: number, row: number): void {
    const y = top + row * cellSize;
    if (x >= width || y >= height || x + cellSize <= 0 || y + cellSize <= 0) return;
    const span = rows.get(row) ?? {
      left: width,
      top: Math.max(y, 0),
      right: 0,
      bottom: Math.min(y + cellSize, height),
    };
    span.left = Math.min(span.left, Math.max(x, 0));
    span.right = Math.max(span.right, Math.min(x + cellSize, width));
    rows.set(row, span);
  }

  const { mapWidth, layers, tileMap } = after;
  const old = before.tileMap;
  for (let at = 0; at < old.length; at++) {
    if (old[at] === tileMap[at]) continue;
    const cell = Math.floor(at / layers);
    mark(left + (cell % mapWidth) * cellSize, Math.floor(cell / mapWidth));
  }
  for (const [{ sprites }, { sprites: others }] of [
    [before, after],
    [after, before],
  ]) {
    for (let at = 0; at < sprites.length; at += SPRITE_WORDS) {
      if (
        sprites[at] === others[at] &&
        sprites[at + 1] === others[at + 1] &&
        sprites[at + 2] === others[at + 2]
      )
        continue;
      const x = left + scaled(sprites[at], cellSize);
      const row = scaled(sprites[at + 1], cellSize) / cellSize;
      mark(x, Math.floor(row));
      mark(x, Math.ceil(row));
    }
  }
  return [...rows.values()];
}

export class MapPicture implements Picture {
  readonly pixels: Uint8Array;
  readonly width: number;
  readonly height: number;
  private drawn?: { scene: Scene; art: Art; layout: string; left: number; top: number };

  constructor(width: number, height: number) {
    this.pixels = new Uint8Array(width * height);
    this.width = width;
    this.height = height;
  }

  /** Gives the parts that it drew: none for a still board, the edges that a pan uncovers, and the whole after a zoom. */
  update(scene: Scene, art: Art, placement: Placement): Rectangle[] {
    requireCellSize(placement.cellSize);
    const whole = { ...placement, left: Math.round(placement.left), top: Math.round(placement.top) };
    const { mapWidth, mapHeight, layers } = scene;
    const { cellSize, left, top } = whole;
    const layout = [mapWidth, mapHeight, layers, cellSize].join();
    const last = this.drawn?.art === art && this.drawn.layout === layout ? this.drawn : undefined;
    const before = last?.scene;
    const all = [{ left: 0, top: 0, right: this.width, bottom: this.height }];
    const shift = { x: left - (last?.left ?? left), y: top - (last?.top ?? top) };
    const parts = before
      ? [...this.scroll(shift.x, shift.y), ...changesBetween(before, scene, whole, this)]
      : all;
    for (const clip of parts) render(this, scene, art, whole, clip);

    const used = scene.tileMap.subarray(0, mapWidth * mapHeight * layers);
    // A large map's copy is overwritten, as a new one in each frame would keep the collector busy.
    before?.tileMap.set(used);
    const tileMap = before?.tileMap ?? used.slice();
    this.drawn = { scene: { ...scene, tileMap, sprites: scene.sprites.slice() }, art, layout, left, top };
    return parts;
  }

  /** Moves the pixels right and down, and gives the edges that are left to draw. */
  private scroll(right: number, down: number): Rectangle[] {
    const { pixels, width, height } = this;
    const all = { left: 0, top: 0, right: width, bottom: height };
    if (Math.abs(right) >= width || Math.abs(down) >= height) return [all];
    // What wraps round from one row to the next lands in an edge.
    const by = down * width + right;
    if (by !== 0) pixels.copyWithin(Math.max(by, 0), Math.max(-by, 0));
    const edges: Rectangle[] = [];
    if (right !== 0) edges.push(right > 0 ? { ...all, right } : { ...all, left: width + right });
    if (down !== 0) edges.push(down > 0 ? { ...all, bottom: down } : { ...all, top: height + down });
    return edges;
  }
}
