/** What an actor carries. `keys` has a byte for each colour's count, and `tools` one for each tool, the oldest lowest. */
import { Item, Terrain } from "../layout.ts";
import { actors } from "./actors.ts";

export const KEY_COLOURS = 4;
export const MAX_TOOLS = 4;
/** A teleport that is carried keeps its terrain's code, which no item has. */
export const YELLOW_TELEPORT: number = Terrain.YellowTeleport;

/** Colours count as keys' and doors' codes do: red, blue, yellow, green. */
export function keyCount(slot: number, colour: number): number {
  return (actors[slot].keys >> (8 * colour)) & 255;
}

/** The count wraps from 255 to 0. */
export function addKeys(slot: number, colour: number, change: number): void {
  const count = keyCount(slot, colour);
  actors[slot].keys ^= (count ^ ((count + change) & 255)) << (8 * colour);
}

export function toolAt(slot: number, place: number): number {
  return (actors[slot].tools >> (8 * place)) & 255;
}

export function toolCount(slot: number): number {
  let count = 0;
  while (count < MAX_TOOLS && toolAt(slot, count) !== Item.None) count++;
  return count;
}

/** The place of the newest tool of this kind, or -1. */
export function placeOf(slot: number, tool: number): number {
  let place = MAX_TOOLS - 1;
  while (place >= 0 && toolAt(slot, place) !== tool) place--;
  return place;
}

export function has(slot: number, tool: number): boolean {
  return actors[slot].tools !== 0 && placeOf(slot, tool) >= 0;
}

/** The actor has room for it. */
export function addTool(slot: number, tool: number): void {
  actors[slot].tools |= tool << (8 * toolCount(slot));
}

export function removeTool(slot: number, place: number): void {
  const older = (1 << (8 * place)) - 1;
  const { tools } = actors[slot];
  actors[slot].tools = (tools & older) | ((tools >>> 8) & ~older);
}

export function cycleTools(slot: number): void {
  const oldest = toolAt(slot, 0);
  removeTool(slot, 0);
  addTool(slot, oldest);
}
