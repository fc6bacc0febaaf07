/** What Chip carries and still needs, and the tiles that give, take or ask for it. */
import { MAX_MAP_CELLS, picture, play, showCounter, showSlot, sound, text } from "../console.ts";
import { NOWHERE } from "../grid.ts";
import { Header, List } from "./layout.ts";
import {
  entryOffset,
  hasSocket,
  hasTextRules,
  listedCell,
  listLength,
  NUMBER_BYTES,
  numberAt,
  Place,
  PLACE_BYTES,
} from "./level.ts";
import { isDoor, isItem } from "./terrain.ts";
import { Tile } from "./tiles.ts";

export const COLOURS = 4;
/** The place on the panel of the chips still needed. */
const CHIPS_COUNTER = 1;
const MAX_SIGNED_COUNT = 0x7fff;
const ITEMS = Tile.Player - Tile.BlueKey;
// prettier-ignore
const ITEM_NAMES = [
  text("Blue key"), text("Red key"), text("Green key"), text("Yellow key"),
  text("Flippers"), text("Fire boots"), text("Skates"), text("Suction boots"),
];

export let chipsNeeded = 0;
/** Counts of keys, then footwear, in tile order. */
export const items = new Int32Array(ITEMS);
/** One more than the number of the key stack that lies in each cell. */
const stackAt = new Uint16Array(MAX_MAP_CELLS);

export function has(item: Tile): boolean {
  return items[item - Tile.BlueKey] > 0;
}

export function itemPicture(item: Tile): number {
  return item < Tile.Flippers
    ? picture("key") + item - Tile.BlueKey
    : picture("boots") + item - Tile.Flippers;
}

export function showInventory(): void {
  showCounter(CHIPS_COUNTER, text("Chips"), chipsNeeded);
  for (let slot = 0; slot < ITEMS; slot++)
    showSlot(slot, ITEM_NAMES[slot], itemPicture(Tile.BlueKey + slot), items[slot]);
}

export function loadInventory(): void {
  chipsNeeded = numberAt(Header.Chips);
  for (let stack = 0; stack < listLength[List.KeyStacks]; stack++) {
    const cell = listedCell(List.KeyStacks, stack, Place.Start);
    if (cell !== NOWHERE) stackAt[cell] = stack + 1;
  }
  showInventory();
}

export function isExitShut(): boolean {
  return hasTextRules && !hasSocket && chipsNeeded > 0;
}

/** Signed chip count: the socket reads it as a signed 16-bit number, so from 32,768 up it is below 0. */
function isSocketShut(): boolean {
  return chipsNeeded > 0 && chipsNeeded <= MAX_SIGNED_COUNT;
}

export function isLocked(tile: Tile): boolean {
  if (isDoor(tile)) return !has(tile - Tile.BlueDoor + Tile.BlueKey);
  return tile === Tile.Socket ? isSocketShut() : tile === Tile.Exit && isExitShut();
}

export function stackedKeys(cell: number, colour: number): number {
  return (
    stackAt[cell] &&
    numberAt(entryOffset(List.KeyStacks, stackAt[cell] - 1) + PLACE_BYTES + NUMBER_BYTES * colour)
  );
}

export function takeKeyStack(cell: number): void {
  if (!stackAt[cell]) return;
  for (let colour = 0; colour < COLOURS; colour++) items[colour] += stackedKeys(cell, colour);
  stackAt[cell] = 0;
  play(sound("key"));
  showInventory();
}

export function meetThief(): void {
  items.fill(0, COLOURS);
  play(sound("thief"));
  showInventory();
}

/** Chip collects, opens or clears a tile. The result is false for a tile that he does not use up. */
export function useUp(tile: Tile): boolean {
  if (tile === Tile.Dirt || tile === Tile.FakeBlueWall) play(sound("dig"));
  else if (tile === Tile.Socket) play(sound("socket"));
  else if (tile === Tile.Chip) {
    chipsNeeded = Math.max(0, chipsNeeded - 1);
    play(sound("chip"));
  } else if (isDoor(tile)) {
    if (tile !== Tile.GreenDoor) items[tile - Tile.BlueDoor]--;
    play(sound("door"));
  } else if (isItem(tile)) {
    const isKey = tile < Tile.Flippers;
    items[tile - Tile.BlueKey] = isKey ? items[tile - Tile.BlueKey] + 1 : 1;
    play(isKey ? sound("key") : sound("boots"));
  } else return false;
  showInventory();
  return true;
}
