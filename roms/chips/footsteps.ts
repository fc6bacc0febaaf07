/** What the ground adds to the sound of Chip's step or slide. */
import { play, sound } from "../console.ts";
import { isForceFloor, isIce } from "./terrain.ts";
import { Tile } from "./tiles.ts";

export function playGround(tile: Tile): void {
  if (tile === Tile.Floor) return;
  if (tile === Tile.Water) play(sound("step-water"));
  else if (tile === Tile.Gravel) play(sound("step-gravel"));
  else if (isIce(tile)) play(sound("step-ice"));
  else if (isForceFloor(tile)) play(sound("step-force"));
}
