/** Setting off, colliding and stepping. */
import { tick } from "../chips/clock.ts";
import { Death } from "../chips/deaths.ts";
import { back, stride } from "../chips/directions.ts";
import { turnedByIce } from "../chips/terrain.ts";
import { Direction } from "../chips/layout.ts";
import { Tile } from "../chips/tiles.ts";
import { play, sound } from "../console.ts";
import { NOWHERE } from "../grid.ts";
import {
  actorAt,
  actors,
  CELL_DISTANCE,
  CHIP,
  chip,
  claimed,
  destroy,
  isActor,
  NOBODY,
  relocate,
  Slot,
  wake,
} from "./actors.ts";
import { mayMove, Occasion } from "./allowed.ts";
import { arrive } from "./arriving.ts";
import { holdBrown } from "./buttons.ts";
import { die, isStranded, postponeWin, surfaceFor, updateOverride } from "./chip.ts";
import { Surface, terrain } from "./ground.ts";

/** The cell that Chip has chosen to enter on this tick, and the last monster to leave it. */
let aimedCell = NOWHERE;
let leaver = NOBODY;

export function aim(): void {
  const isAiming = isActor(CHIP) && chip.chosen !== Direction.None;
  aimedCell = isAiming ? chip.cell + stride[chip.chosen] : NOWHERE;
  leaver = NOBODY;
}

function collideWith(other: number): void {
  die(actors[other].kind === Tile.Block ? Death.Crushed : Death.Caught);
  destroy(other, Slot.Explosion);
}

/** Starts a move. After a collision the result is false, and the actor explodes where it was. */
function depart(slot: number): boolean {
  const actor = actors[slot];
  const from = actor.cell;
  const to = from + stride[actor.facing];
  if (slot === CHIP) {
    // Aimed cell: a monster catches Chip if it leaves a cell on the tick that he sets off for it.
    const other = leaver !== NOBODY && isActor(leaver) ? leaver : actorAt(to, CHIP + 1);
    if (other !== NOBODY) {
      collideWith(other);
      return false;
    }
  } else if (actor.kind === Tile.Player) {
    // Fatal double: when Chip's double leaves its clone machine, it collides with him wherever he is.
    if (isActor(CHIP)) die(Death.Caught);
    else postponeWin();
    destroy(slot, Slot.Explosion);
    return false;
  } else if (to === chip.cell && isActor(CHIP)) {
    collideWith(slot);
    return false;
  } else {
    if (from === aimedCell && actor.kind !== Tile.Block) leaver = slot;
    claimed[from] = 0;
    claimed[to] = 1;
  }
  relocate(slot, to);
  // Spent choice: an actor that extra steps bring to rest before its turn does not act on its choice again.
  actor.chosen = Direction.None;
  actor.distance = CELL_DISTANCE;
  actor.heading = actor.facing;
  return true;
}

/** Eighths of a cell in a tick: 2, or 1 for a blob, and doubled on the way onto ice or a force floor. */
export function stepLength(actor: number): number {
  if (actor === CHIP && isStranded) return 0;
  const ground = surfaceFor(actor, terrain[actors[actor].cell]);
  const pace = actors[actor].kind === Tile.Blob ? 1 : 2;
  return ground === Surface.Ice || ground === Surface.Force ? 2 * pace : pace;
}

function step(slot: number): void {
  const actor = actors[slot];
  const left = (actor.distance = Math.max(actor.distance - stepLength(slot), 0));
  if (left > 0) return;
  actor.arrivedOn = tick + 1;
  arrive(slot);
}

/** Makes a move that is known to be allowed. */
export function departAndStep(actor: number): boolean {
  if (!depart(actor)) return false;
  step(actor);
  return true;
}

function setOff(slot: number, direction: Direction, occasion: Occasion): boolean {
  const actor = actors[slot];
  const tile = terrain[actor.cell];
  actor.facing = direction;
  if (slot === CHIP) updateOverride(tile, chip.chosen !== Direction.None);
  if (mayMove(slot, actor.cell, direction, occasion)) return isActor(slot) && departAndStep(slot);
  if (surfaceFor(slot, tile) === Surface.Ice) actor.facing = turnedByIce(tile, back(direction));
  else if (slot === CHIP && chip.chosen !== Direction.None) play(sound("bump"));
  return false;
}

/** Release step: a trap or clone machine throws an actor out with a step that is extra to its own turn. */
export function release(actor: number): boolean {
  wake(actor);
  if (actors[actor].distance === 0) return setOff(actor, actors[actor].facing, Occasion.Releasing);
  step(actor);
  return true;
}

export function takeTurn(slot: number): void {
  const actor = actors[slot];
  if (actor.distance > 0) step(slot);
  else if (actor.chosen !== Direction.None) setOff(slot, actor.chosen, Occasion.Acting);
  else if (actor.forced !== Direction.None) setOff(slot, actor.forced, Occasion.Acting);
  actor.chosen = actor.forced = Direction.None;
  if (actor.distance === 0 && terrain[actor.cell] === Tile.BrownButton && isActor(slot))
    holdBrown(actor.cell);
}
