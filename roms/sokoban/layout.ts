/** A Sokoban level as the ROM reads it: the header, then one byte a cell in reading order. */

export enum Header {
  Width,
  Height,
  /** 1 if the board is drawn for another grid, such as Hexoban's. */
  OtherGrid,
  Size,
}

/** The bits of a cell. None is bare floor. */
export enum Square {
  Wall = 1,
  Goal = 2,
  Box = 4,
  Player = 8,
}

/** Bits of the options register. */
export enum Option {
  /** The level never ends, so a solved board can be walked on. */
  FreePlay = 1,
  /** The boxes start on the goals, and are pulled to where the level has them. This too never ends. */
  Reverse = 2,
}
