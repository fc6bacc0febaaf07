/** Marks that only the editor draws on a 32 × 32 cell, for what looks alike in play. */
import { Direction } from "../../../roms/chips/layout.ts";
import { facingOf, isCloneBlock, kindOf, Tile } from "../../../roms/chips/tiles.ts";
import { INK, PAPER, type Pen } from "../../screens/editor/map/pictures.ts";

export enum Mark {
  /** A monster that the level does not list, so it never moves. */
  Still = 1,
  PathFrog = 2,
}

/** Rows of five pixels. */
const GLYPHS = {
  eye: [0b00000, 0b01110, 0b10101, 0b01110, 0b00000],
  cross: [0b10001, 0b01010, 0b00100, 0b01010, 0b10001],
  pause: [0b11011, 0b11011, 0b11011, 0b11011, 0b11011],
  path: [0b10111, 0b10101, 0b10101, 0b10101, 0b11101],
  query: [0b01110, 0b00010, 0b00100, 0b00000, 0b00100],
};

/** A small label in the top left corner, or further along the top. */
function badge(pen: Pen, glyph: keyof typeof GLYPHS, left: number = 0): void {
  pen.fillStyle = INK;
  pen.fillRect(left, 0, 9, 9);
  pen.fillStyle = PAPER;
  GLYPHS[glyph].forEach((row, y) => {
    for (let x = 0; x < 5; x++) if (row & (16 >> x)) pen.fillRect(left + 2 + x, 2 + y, 1, 1);
  });
}

function dashedFrame(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  for (const along of [2, 10, 18, 26]) {
    for (const edge of [2, 28]) {
      pen.fillRect(along, edge, 4, 2);
      pen.fillRect(edge, along, 2, 4);
    }
  }
}

/** A wall that cannot be seen: stripes, across it for one that stays so, and bricks for one that appears. */
function ghostWall(pen: Pen, appears: boolean): void {
  pen.fillStyle = "#4b4f7855";
  pen.fillRect(0, 0, 32, 32);
  pen.fillStyle = "#34375c";
  for (let y = 0; y < 32; y++) {
    for (let x = 0; x < 32; x++) {
      const isMortar = y % 8 === 7 || (x + (y & 8)) % 16 === 7;
      if (appears ? isMortar : (x + y) % 8 === 0) pen.fillRect(x, y, 1, 1);
    }
  }
}

function facingArrow(pen: Pen, facing: Direction): void {
  pen.save();
  pen.translate(16, 16);
  pen.rotate((-facing * Math.PI) / 2);
  for (const [colour, rim] of [[INK, 1] as const, [PAPER, 0] as const]) {
    pen.fillStyle = colour;
    for (let row = 0; row < 6; row++)
      pen.fillRect(-row - 1 - rim, row - 7 - rim, 2 * (row + 1 + rim), 1 + 2 * rim);
    pen.fillRect(-2 - rim, -1, 4 + 2 * rim, 7 + rim);
  }
  pen.restore();
}

export function markTile(pen: Pen, tile: number): void {
  const isUnused =
    tile === Tile.Unused || tile >= Tile.Count || (tile >= Tile.FirstUnused && tile <= Tile.LastUnused);
  if (tile === Tile.InvisibleWall || tile === Tile.HiddenWall) ghostWall(pen, tile === Tile.HiddenWall);
  if (tile === Tile.HiddenWall) badge(pen, "eye");
  if (tile === Tile.FakeBlueWall) {
    pen.fillStyle = "#d8cbaed0";
    pen.fillRect(7, 7, 18, 18);
    dashedFrame(pen, INK);
  }
  if (tile >= Tile.Drowned && tile <= Tile.OtherFakeExit && !isUnused) badge(pen, "cross");
  if (isUnused) badge(pen, "query");
  if (isCloneBlock(tile)) facingArrow(pen, facingOf(tile));
}

export function markMonster(pen: Pen, tile: number, marks: number): void {
  if (marks & Mark.Still) badge(pen, "pause");
  if (marks & Mark.PathFrog && kindOf(tile) === Tile.Teeth) badge(pen, "path", 23);
}
