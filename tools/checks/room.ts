/** The part of a Sokoban board that the player's room takes in. */
import { Square } from "../../roms/sokoban/layout.ts";
import type { SokobanLevel } from "../pack.ts";

export type Board = Pick<SokobanLevel, "width" | "height" | "cells">;

/** 1 for each cell that a player could walk to if only `blocks` were in the way. */
export function roomOf(
  { width, cells }: Board,
  blocks = (cell: number): boolean => cell === Square.Wall,
): Uint8Array {
  const room = new Uint8Array(cells.length);
  const pending: number[] = [];
  const enter = (at: number): void => {
    if (at < 0 || at >= cells.length || room[at] || blocks(cells[at])) return;
    room[at] = 1;
    pending.push(at);
  };
  for (let at = 0; at < cells.length; at++) if (cells[at] & Square.Player) enter(at);
  for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
    enter(at - width);
    enter(at + width);
    if (at % width > 0) enter(at - 1);
    if (at % width < width - 1) enter(at + 1);
  }
  return room;
}
