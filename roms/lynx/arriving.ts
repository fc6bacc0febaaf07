/** What a cell does to an actor that comes to rest in it. */
import { Death } from "../chips/deaths.ts";
import { playGround } from "../chips/footsteps.ts";
import { has, items, meetThief, showInventory, takeKeyStack, useUp } from "../chips/inventory.ts";
import { isItem, turnedByIce } from "../chips/terrain.ts";
import { Tile } from "../chips/tiles.ts";
import { play, sound } from "../console.ts";
import { actors, CHIP, destroy, Slot } from "./actors.ts";
import { pressBlue, pressRed } from "./buttons.ts";
import { die, reachExit, surfaceFor } from "./chip.ts";
import { pressGreen, Surface, terrain } from "./ground.ts";

/** Key wrap: keys are counted in a byte, so the 256th of a colour leaves Chip with none. */
const KEY_WRAP = 256;

function soundOf(tile: Tile): number {
  if (tile === Tile.Water) return sound("swim");
  if (tile >= Tile.GreenButton && tile <= Tile.BlueButton && tile !== Tile.ToggleOpen) return sound("button");
  const ground = surfaceFor(CHIP, tile);
  return ground === Surface.Ice || ground === Surface.Force ? sound("slide") : sound("step");
}

function chipArrives(cell: number, tile: Tile): void {
  takeKeyStack(cell);
  if (useUp(tile)) {
    terrain[cell] = Tile.Floor;
    if (isItem(tile) && items[tile - Tile.BlueKey] === KEY_WRAP) {
      items[tile - Tile.BlueKey] = 0;
      showInventory();
    }
  } else if (tile === Tile.Water && !has(Tile.Flippers)) die(Death.Drowned);
  else if (tile === Tile.Fire && !has(Tile.FireBoots)) die(Death.Burnt);
  else if (tile === Tile.Bomb) {
    terrain[cell] = Tile.Floor;
    die(Death.Bombed);
  } else if (tile === Tile.PopUpWall) {
    terrain[cell] = Tile.Wall;
    play(sound("wall"));
  } else if (tile === Tile.Thief) meetThief();
  else if (tile === Tile.Exit) reachExit();
  else {
    play(soundOf(tile));
    playGround(tile);
  }
}

function otherArrives(actor: number, cell: number, tile: Tile): void {
  if (tile === Tile.BlueKey) terrain[cell] = Tile.Floor;
  else if (tile === Tile.Bomb) {
    terrain[cell] = Tile.Floor;
    destroy(actor, Slot.Explosion);
    play(sound("bomb"));
  } else if (tile === Tile.Water && actors[actor].kind !== Tile.Glider) {
    if (actors[actor].kind === Tile.Block) {
      terrain[cell] = Tile.Dirt;
      play(sound("splash"));
    }
    destroy(actor, Slot.Splash);
  }
}

export function arrive(slot: number): void {
  const actor = actors[slot];
  const cell = actor.cell;
  const tile = terrain[cell];
  if (slot === CHIP) chipArrives(cell, tile);
  else if (tile === Tile.Floor) return;
  else otherArrives(slot, cell, tile);

  if (surfaceFor(slot, tile) === Surface.Ice) actor.facing = turnedByIce(tile, actor.facing);
  else if (tile === Tile.GreenButton) pressGreen();
  else if (tile === Tile.BlueButton) pressBlue(cell);
  else if (tile === Tile.RedButton) pressRed(cell);
}
