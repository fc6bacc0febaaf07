/** Deciding: each actor at rest gets a forced direction, and may choose one. */
import { drawRandom, stepping, tick } from "../chips/clock.ts";
import { deliverInput, discardInput, takeInput } from "../chips/controls.ts";
import { back, horizontalPart, Turn, turned, verticalPart } from "../chips/directions.ts";
import { avoid, chaseFrom, startsSearch } from "../chips/frog.ts";
import { afterFirst, firstTurn, habitOf, NO_TURNS } from "../chips/habits.ts";
import { Direction, Tile } from "../chips/tiles.ts";
import { cellOf, CHIP, chosen, distance, facing, forced, kind, slotCount, State, state } from "./actors.ts";
import { mayMove, Occasion } from "./allowed.ts";
import { footing, isStranded, mayOverride } from "./chip.ts";
import { Surface, terrain, useForce } from "./ground.ts";

// The walkers' generator is two shift registers, which the seed does not touch.
let walkerA = 0;
let walkerB = 0;

function drawWalkerTurn(): number {
  const isEven = ((walkerA ^ (walkerA >> 1) ^ (walkerA >> 2)) & 1) === 0;
  walkerA = (walkerA >> 1) | (walkerB & 0x80);
  walkerB = ((walkerB << 1) | (isEven ? 1 : 0)) & 0xff;
  return (walkerA ^ walkerB) & 3;
}

function clockwise(direction: Direction, quarters: number): Direction {
  return turned(direction, quarters * Turn.Right);
}

/** Nothing is forced on tick 0. */
function forcedDirection(actor: number, felt: Surface): Direction {
  if (tick === 0) return Direction.None;
  if (felt === Surface.Ice) return facing[actor];
  if (felt === Surface.Force) return useForce(terrain[cellOf[actor]]);
  if (!(state[actor] & State.JustTeleported)) return Direction.None;
  state[actor] &= ~State.JustTeleported;
  return facing[actor];
}

/** Chooses a direction whether or not it is allowed: the way may clear before the monster's turn. */
function consider(monster: number, direction: Direction): boolean {
  chosen[monster] = direction;
  return mayMove(monster, cellOf[monster], direction, Occasion.Acting);
}

function follow(monster: number, habit: number, ahead: Direction): boolean {
  for (let rest = habit; rest !== NO_TURNS; rest = afterFirst(rest)) {
    if (consider(monster, turned(ahead, firstTurn(rest)))) return true;
  }
  return false;
}

function chase(teeth: number): void {
  if ((tick + stepping()) & 4) return;
  if (startsSearch()) {
    for (let slot = 0; slot < slotCount; slot++) if (kind[slot] === Tile.Block) avoid(cellOf[slot]);
  }
  const choices = chaseFrom(cellOf[teeth], cellOf[CHIP]);
  if (choices !== NO_TURNS && !follow(teeth, choices, Direction.North)) chosen[teeth] = firstTurn(choices);
}

/** A block or monster at rest. */
export function decide(actor: number): void {
  const felt = footing(actor, terrain[cellOf[actor]]);
  const species = kind[actor];
  forced[actor] = forcedDirection(actor, felt);
  if (species < Tile.Bug || felt === Surface.Holding || forced[actor] !== Direction.None) return;
  if (species === Tile.Teeth) chase(actor);
  else if (species === Tile.Blob) consider(actor, clockwise(Direction.North, drawRandom() >> 29));
  else if (!follow(actor, habitOf(species), facing[actor]) && species === Tile.Walker) {
    consider(actor, clockwise(facing[actor], drawWalkerTurn()));
  }
}

function probe(direction: Direction): boolean {
  return mayMove(CHIP, cellOf[CHIP], direction, Occasion.Probing);
}

function chooseFor(keys: number): Direction {
  const vertical = verticalPart(keys);
  const horizontal = horizontalPart(keys);
  const ahead = facing[CHIP];
  if (vertical === Direction.None || horizontal === Direction.None) {
    const direction = Math.min(vertical, horizontal);
    if (direction !== Direction.None) probe(direction);
    return direction;
  }
  if (ahead !== vertical && ahead !== horizontal) return probe(horizontal) ? horizontal : vertical;
  // Both parts are always probed, which is how he slaps a block as he passes it.
  const aside = ahead === vertical ? horizontal : vertical;
  const mayGoAhead = probe(ahead);
  return probe(aside) && !mayGoAhead ? aside : ahead;
}

export function decideForChip(): void {
  if (distance[CHIP] > 0) return deliverInput(false, true);
  const felt = footing(CHIP, terrain[cellOf[CHIP]]);
  forced[CHIP] = forcedDirection(CHIP, felt);
  const mayChoose =
    !isStranded && (forced[CHIP] === Direction.None || (felt === Surface.Force && mayOverride));
  deliverInput(mayChoose, true);
  if (mayChoose) chosen[CHIP] = chooseFor(takeInput());
  else discardInput();
}

/** A tank that is moving misses its reversal. */
export function reverseIfPending(tank: number): void {
  if (!(state[tank] & State.ReversalPending)) return;
  state[tank] &= ~State.ReversalPending;
  if (distance[tank] === 0) facing[tank] = back(facing[tank]);
}
