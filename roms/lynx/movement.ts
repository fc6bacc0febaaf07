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
  arrivedOn,
  CELL_DISTANCE,
  cellOf,
  CHIP,
  chosen,
  claimed,
  destroy,
  distance,
  facing,
  forced,
  heading,
  isActor,
  kind,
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
  const isAiming = isActor(CHIP) && chosen[CHIP] !== Direction.None;
  aimedCell = isAiming ? cellOf[CHIP] + stride[chosen[CHIP]] : NOWHERE;
  leaver = NOBODY;
}

function collideWith(other: number): void {
  die(kind[other] === Tile.Block ? Death.Crushed : Death.Caught);
  destroy(other, Slot.Explosion);
}

/** Starts a move. After a collision the result is false, and the actor explodes where it was. */
function depart(actor: number): boolean {
  const from = cellOf[actor];
  const to = from + stride[facing[actor]];
  if (actor === CHIP) {
    // Aimed cell: a monster catches Chip if it leaves a cell on the tick that he sets off for it.
    const other = leaver !== NOBODY && isActor(leaver) ? leaver : actorAt(to, CHIP + 1);
    if (other !== NOBODY) {
      collideWith(other);
      return false;
    }
  } else if (kind[actor] === Tile.Player) {
    // Fatal double: when Chip's double leaves its clone machine, it collides with him wherever he is.
    if (isActor(CHIP)) die(Death.Caught);
    else postponeWin();
    destroy(actor, Slot.Explosion);
    return false;
  } else if (to === cellOf[CHIP] && isActor(CHIP)) {
    collideWith(actor);
    return false;
  } else {
    if (from === aimedCell && kind[actor] !== Tile.Block) leaver = actor;
    claimed[from] = 0;
    claimed[to] = 1;
  }
  relocate(actor, to);
  // Spent choice: an actor that extra steps bring to rest before its turn does not act on its choice again.
  chosen[actor] = Direction.None;
  distance[actor] = CELL_DISTANCE;
  heading[actor] = facing[actor];
  return true;
}

/** Eighths of a cell in a tick: 2, or 1 for a blob, and doubled on the way onto ice or a force floor. */
export function stepLength(actor: number): number {
  if (actor === CHIP && isStranded) return 0;
  const ground = surfaceFor(actor, terrain[cellOf[actor]]);
  const pace = kind[actor] === Tile.Blob ? 1 : 2;
  return ground === Surface.Ice || ground === Surface.Force ? 2 * pace : pace;
}

function step(actor: number): void {
  const left = (distance[actor] = Math.max(distance[actor] - stepLength(actor), 0));
  if (left > 0) return;
  arrivedOn[actor] = tick + 1;
  arrive(actor);
}

/** Makes a move that is known to be allowed. */
export function departAndStep(actor: number): boolean {
  if (!depart(actor)) return false;
  step(actor);
  return true;
}

function setOff(actor: number, direction: Direction, occasion: Occasion): boolean {
  const tile = terrain[cellOf[actor]];
  facing[actor] = direction;
  if (actor === CHIP) updateOverride(tile, chosen[CHIP] !== Direction.None);
  if (mayMove(actor, cellOf[actor], direction, occasion)) return isActor(actor) && departAndStep(actor);
  if (surfaceFor(actor, tile) === Surface.Ice) facing[actor] = turnedByIce(tile, back(direction));
  else if (actor === CHIP && chosen[CHIP] !== Direction.None) play(sound("bump"));
  return false;
}

/** Release step: a trap or clone machine throws an actor out with a step that is extra to its own turn. */
export function release(actor: number): boolean {
  wake(actor);
  if (distance[actor] === 0) return setOff(actor, facing[actor], Occasion.Releasing);
  step(actor);
  return true;
}

export function takeTurn(actor: number): void {
  if (distance[actor] > 0) step(actor);
  else if (chosen[actor] !== Direction.None) setOff(actor, chosen[actor], Occasion.Acting);
  else if (forced[actor] !== Direction.None) setOff(actor, forced[actor], Occasion.Acting);
  chosen[actor] = forced[actor] = Direction.None;
  if (distance[actor] === 0 && terrain[cellOf[actor]] === Tile.BrownButton && isActor(actor))
    holdBrown(cellOf[actor]);
}
