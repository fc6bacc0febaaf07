/** Railway tracks. A track's modifier holds its pieces, its switch, the selected piece and the last arrival's facing. */
import { Direction, Item } from "../layout.ts";
import { actors } from "./actors.ts";
import { cover, modifier } from "./board.ts";
import { isWired } from "./circuits.ts";
import { back, sideOf, Turn, turned, turnedSides } from "./directions.ts";
import { has } from "./inventory.ts";
import { isBlock, Kind } from "./kinds.ts";

/** The sides that each piece joins: NE, SE, SW, NW, EW, NS. */
const PIECE_SIDES = [3, 6, 12, 9, 10, 5];
const ALL_PIECES = 63;
const SWITCH = 64;
const SELECTED_SHIFT = 8;
const FACING_SHIFT = 12;
const WAYS_OUT = [Turn.Ahead, Turn.Right, Turn.Left, Turn.Back];

export function hasSwitch(cell: number): boolean {
  return (modifier[cell] & SWITCH) !== 0;
}

/** A bit for each piece. */
export function piecesAt(cell: number): number {
  return modifier[cell] & ALL_PIECES;
}

function fieldAt(cell: number, shift: number): number {
  return (modifier[cell] >> shift) & 15;
}

function setField(cell: number, shift: number, value: number): void {
  modifier[cell] = (modifier[cell] & ~(15 << shift)) | (value << shift);
}

export function usablePieces(cell: number): number {
  return hasSwitch(cell) ? piecesAt(cell) & (1 << fieldAt(cell, SELECTED_SHIFT)) : piecesAt(cell);
}

/** Whether one usable piece touches all of these sides. */
function joins(cell: number, sides: number): boolean {
  const usable = usablePieces(cell);
  for (let piece = 0; piece < PIECE_SIDES.length; piece++)
    if (usable & (1 << piece) && (PIECE_SIDES[piece] & sides) === sides) return true;
  return false;
}

function entrySide(cell: number): number {
  return sideOf(turned(fieldAt(cell, FACING_SHIFT), Turn.Back));
}

function isFreeOfTracks(slot: number): boolean {
  return actors[slot].kind === Kind.Ghost || has(slot, Item.RailPass);
}

export function trackAdmits(slot: number, cell: number, direction: Direction): boolean {
  return isFreeOfTracks(slot) || joins(cell, sideOf(back(direction)));
}

export function enterTrack(cell: number, facing: Direction): void {
  setField(cell, FACING_SHIFT, facing);
}

/** Only blocks may go back the way they came. An arrow block's arrows turn even if the move is then refused. */
export function wayOffTrack(slot: number, asked: Direction): Direction {
  const actor = actors[slot];
  const entry = entrySide(actor.cell);
  if (isFreeOfTracks(slot)) return asked;
  for (const turn of WAYS_OUT) {
    const direction = turned(asked, turn);
    const side = sideOf(direction);
    if ((side === entry && !isBlock(actor.kind)) || !joins(actor.cell, entry | side)) continue;
    if (actor.kind === Kind.ArrowBlock) actor.arrows = turnedSides(actor.arrows, turn);
    if (!(cover[actor.cell] & side)) return direction;
  }
  return Direction.None;
}

/** Selects the next piece that is present. */
export function advanceTrack(cell: number): void {
  if (!hasSwitch(cell) || piecesAt(cell) === 0) return;
  let piece = fieldAt(cell, SELECTED_SHIFT);
  do piece = (piece + 1) % PIECE_SIDES.length;
  while (!(piecesAt(cell) & (1 << piece)));
  setField(cell, SELECTED_SHIFT, piece);
}

export function leaveTrack(cell: number, direction: Direction): void {
  if (hasSwitch(cell) && !isWired(cell) && joins(cell, entrySide(cell) | sideOf(direction)))
    advanceTrack(cell);
}
