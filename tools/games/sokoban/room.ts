/** The part of a Sokoban board that the player's room takes in. */
import { Square } from "../../../roms/sokoban/layout.ts";
import type { SokobanLevel } from "./level.ts";

export type Board = Pick<SokobanLevel, "width" | "height" | "cells">;

/** The index of the player's cell, or -1. */
export function playerIn({ cells }: Board): number {
  return cells.findIndex((cell) => (cell & Square.Player) !== 0);
}

/** 1 for each cell that a player could walk to if only walls, and cells equal to `obstacle`, were in the way. */
export function roomOf({ width, cells }: Board, obstacle: number = Square.Wall): Uint8Array {
  const room = new Uint8Array(cells.length);
  const pending: number[] = [];
  for (let at = 0; at < cells.length; at++) if (cells[at] & Square.Player) pending.push(at);
  for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
    if (room[at] || cells[at] === Square.Wall || cells[at] === obstacle) continue;
    room[at] = 1;
    if (at >= width) pending.push(at - width);
    if (at + width < cells.length) pending.push(at + width);
    if (at % width > 0) pending.push(at - 1);
    if (at % width < width - 1) pending.push(at + 1);
  }
  return room;
}
