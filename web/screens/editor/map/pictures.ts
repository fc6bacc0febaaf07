/** The pictures of distinct cells, each drawn once and known by a number, its look. */
import { Machine } from "../../../../vm/machine.ts";
import { SPRITE_WORDS, TILE_SIZE } from "../../../../vm/registers.ts";
import type { Art, Rom } from "../../../../vm/types.ts";
import { tileCanvas } from "../../../ui/paint.ts";
import { shownArt } from "../../../ui/shown-art.ts";
import { LookArt } from "./look-art.ts";

/** A tile of the ROM's art, and how far right of the cell it is drawn. */
export type PlacedTile = { tile: number; x: number };
export type Pen = CanvasRenderingContext2D;

export const INK = "#12131f";
export const PAPER = "#fff8e6";

/** What a ROM draws in its level's first cell, and then all its sprites. With it no table from tiles to art is needed. */
export function tilesDrawn(machine: Machine): PlacedTile[] {
  machine.boot(1);
  const { layers, tileMap, sprites } = machine.scene({ overview: true, clock: 0 });
  const below = [...tileMap.subarray(0, layers)].map((tile) => ({ tile, x: 0 }));
  const above = Array.from({ length: sprites.length / SPRITE_WORDS }, (_, sprite) => ({
    tile: sprites[sprite * SPRITE_WORDS + 2],
    x: sprites[sprite * SPRITE_WORDS],
  }));
  return [...below, ...above].filter(({ tile }) => tile !== 0);
}

/** Shows, small and in a corner, what the cell's own picture hides. */
export function drawInset(pen: Pen, picture: HTMLCanvasElement): void {
  pen.fillStyle = INK;
  pen.fillRect(15, 15, 17, 17);
  pen.drawImage(picture, 16, 16, 16, 16);
}

function blankTile(): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width: TILE_SIZE, height: TILE_SIZE });
}

export class Pictures {
  private readonly looks = new Map<number | string, number>();
  private readonly images: ImageData[] = [];
  private tiles: HTMLCanvasElement[] = [];
  private drawnArt: Art;
  private lookArt: LookArt;
  private readonly pen = blankTile().getContext("2d", {
    willReadFrequently: true,
  }) as Pen;

  constructor(private readonly rom: Rom) {
    this.drawnArt = this.art;
    this.lookArt = new LookArt(this.art.palette);
  }

  get art(): Art {
    return shownArt(this.rom);
  }

  /** Has a tile for each look. */
  get mapArt(): Art {
    return this.lookArt.art;
  }

  image(look: number): ImageData {
    return this.images[look];
  }

  canvas(look: number): HTMLCanvasElement {
    const canvas = blankTile();
    canvas.getContext("2d")?.putImageData(this.images[look], 0, 0);
    return canvas;
  }

  /** With another tileset each cell gets a new look, and so is drawn again. */
  known(key: number | string): number | undefined {
    if (this.art !== this.drawnArt) {
      this.drawnArt = this.art;
      this.lookArt = new LookArt(this.art.palette);
      this.tiles = [];
      this.looks.clear();
    }
    return this.looks.get(key);
  }

  /** Gives the look of the tiles, with whatever `mark` draws over them. */
  add(key: number | string, tiles: PlacedTile[], mark?: (pen: Pen) => void): number {
    const { pen } = this;
    pen.clearRect(0, 0, TILE_SIZE, TILE_SIZE);
    for (const { tile, x } of tiles) pen.drawImage((this.tiles[tile] ??= tileCanvas(this.art, tile)), x, 0);
    mark?.(pen);
    const look = this.images.push(pen.getImageData(0, 0, TILE_SIZE, TILE_SIZE)) - 1;
    this.looks.set(key, look);
    this.lookArt.add(look, this.images[look]);
    return look;
  }
}
