/** What only Chip has: his footwear's grip, his right to override, and his end. */
import { tick } from "../chips/clock.ts";
import { Fate, suffer } from "../chips/fate.ts";
import { has } from "../chips/inventory.ts";
import { Tile } from "../chips/tiles.ts";
import { play, sound, win } from "../console.ts";
import { CHIP, destroy, Slot, vacate } from "./actors.ts";
import { Surface, surface } from "./ground.ts";

/** The rest of the level carries on for this long after he has gone. */
const ENDING_TICKS = 13;

export let fate = Fate.Fine;
export let lastTick = 0x7fffffff;
/** A force floor has carried him, so he may step off the next. */
export let mayOverride = false;
/** A teleport had no way out. He never moves again. */
export let isStranded = false;

/** The surface as an actor feels it: with the right footwear, it is plain. */
export function footing(actor: number, tile: Tile): Surface {
  const felt = surface[tile];
  if (actor !== CHIP || felt === Surface.Plain) return felt;
  const grips = felt === Surface.Ice ? has(Tile.Skates) : felt === Surface.Force && has(Tile.SuctionBoots);
  return grips ? Surface.Plain : felt;
}

/** The right survives a slide over ice, and a blocked override wastes it. */
export function updateOverride(from: Tile, hasChosen: boolean): void {
  const felt = footing(CHIP, from);
  if (!has(Tile.SuctionBoots) && felt !== Surface.Ice) mayOverride = felt === Surface.Force && !hasChosen;
}

export function strand(): void {
  isStranded = true;
}

export function die(cause: Fate): void {
  fate = cause;
  lastTick = tick + ENDING_TICKS - 1;
  destroy(CHIP, cause === Fate.Drowned ? Slot.Splash : Slot.Explosion);
  suffer(cause);
}

export function reachExit(): void {
  lastTick = tick + ENDING_TICKS;
  vacate(CHIP);
  win(tick + 1);
  play(sound("win"));
}
