/** What only Chip has: his footwear's grip, his right to override, and his end. */
import { stopClock, tick } from "../chips/clock.ts";
import { Death, loseBy } from "../chips/deaths.ts";
import { has } from "../chips/inventory.ts";
import { Tile } from "../chips/tiles.ts";
import { play, sound, win } from "../console.ts";
import { CHIP, destroy, Slot, vacate } from "./actors.ts";
import { Surface, surface } from "./ground.ts";

/** The rest of the level carries on for this long after Chip has gone. */
const ENDING_TICKS = 13;

export let death = Death.None;
const NEVER = 0x7fffffff;
/** The tick after which the level stands still. */
export let lastTick = NEVER;
/** Override: Chip may steer on a force floor only after one has carried him. */
export let mayOverride = false;
/** Stranding: once a teleport has had no way out for Chip, he never moves again. */
export let isStranded = false;

/** The surface as an actor feels it: with the right footwear, it is plain. */
export function surfaceFor(actor: number, tile: Tile): Surface {
  const ground = surface[tile];
  if (actor !== CHIP || ground === Surface.Plain) return ground;
  const grips =
    ground === Surface.Ice ? has(Tile.Skates) : ground === Surface.Force && has(Tile.SuctionBoots);
  return grips ? Surface.Plain : ground;
}

/** The right to override survives a slide over ice, and a blocked override wastes it. */
export function updateOverride(from: Tile, hasChosen: boolean): void {
  const ground = surfaceFor(CHIP, from);
  if (!has(Tile.SuctionBoots) && ground !== Surface.Ice) mayOverride = ground === Surface.Force && !hasChosen;
}

export function strand(): void {
  isStranded = true;
}

export function die(cause: Death): void {
  death = cause;
  lastTick = tick + ENDING_TICKS - 1;
  destroy(CHIP, cause === Death.Drowned ? Slot.Splash : Slot.Explosion);
  loseBy(cause);
}

export function reachExit(): void {
  lastTick = tick + ENDING_TICKS;
  vacate(CHIP);
  win(tick + 1);
  stopClock(tick + 1);
  play(sound("win"));
}

/** A collision after Chip has won leaves him the win, but its ending and its time count from now. */
export function postponeWin(): void {
  if (death !== Death.None) return;
  lastTick = tick + ENDING_TICKS - 1;
  win(tick);
  stopClock(tick);
}
