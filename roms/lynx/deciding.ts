/** Deciding: each actor at rest gets a forced direction, and may choose one. */
import { randomQuarter, stepping, tick, TICKS_PER_MOVE } from "../chips/clock.ts";
import { deliverInput, discardInput, takeInput } from "../chips/controls.ts";
import { back, DIRECTION_MASK, horizontalPart, Turn, turned, verticalPart } from "../chips/directions.ts";
import { avoid, chaseFrom, startsSearch } from "../chips/frog.ts";
import { Direction } from "../chips/layout.ts";
import { Tile } from "../chips/tiles.ts";
import { afterFirst, firstTurn, NO_TURNS, turnOrderOf } from "../chips/turn-orders.ts";
import { actors, CHIP, chip, slotCount, State } from "./actors.ts";
import { mayMove, Occasion } from "./allowed.ts";
import { isStranded, mayOverride, surfaceFor } from "./chip.ts";
import { Surface, terrain, useForce } from "./ground.ts";

// Unseeded walkers: their generator is two 8-bit shift registers, which the seed does not touch.
let walkerA = 0;
let walkerB = 0;

/** A shifts right and takes B's top bit; B shifts left and takes the parity of A's low three bits. */
function nextWalkerTurn(): number {
  const isEven = ((walkerA ^ (walkerA >> 1) ^ (walkerA >> 2)) & 1) === 0;
  walkerA = (walkerA >> 1) | (walkerB & 0x80);
  walkerB = ((walkerB << 1) | (isEven ? 1 : 0)) & 0xff;
  return (walkerA ^ walkerB) & DIRECTION_MASK;
}

function clockwise(direction: Direction, quarters: number): Direction {
  return turned(direction, quarters * Turn.Right);
}

/** Nothing is forced on tick 0. */
function forcedDirection(slot: number, ground: Surface): Direction {
  const actor = actors[slot];
  if (tick === 0) return Direction.None;
  if (ground === Surface.Ice) return actor.facing;
  if (ground === Surface.Force) return useForce(terrain[actor.cell]);
  if (!(actor.state & State.JustTeleported)) return Direction.None;
  actor.state &= ~State.JustTeleported;
  return actor.facing;
}

/** Chooses a direction whether or not it is allowed: the way may clear before the monster's turn. */
function consider(monster: number, direction: Direction): boolean {
  actors[monster].chosen = direction;
  return mayMove(monster, actors[monster].cell, direction, Occasion.Acting);
}

function tryInOrder(monster: number, order: number, ahead: Direction): boolean {
  for (let rest = order; rest !== NO_TURNS; rest = afterFirst(rest)) {
    if (consider(monster, turned(ahead, firstTurn(rest)))) return true;
  }
  return false;
}

function chase(teeth: number): void {
  // Teeth rest during every other move, and the stepping says which.
  if ((tick + stepping()) & TICKS_PER_MOVE) return;
  if (startsSearch()) {
    for (let slot = 0; slot < slotCount; slot++)
      if (actors[slot].kind === Tile.Block) avoid(actors[slot].cell);
  }
  const choices = chaseFrom(actors[teeth].cell, chip.cell);
  if (choices !== NO_TURNS && !tryInOrder(teeth, choices, Direction.North))
    actors[teeth].chosen = firstTurn(choices);
}

/** Gives any actor at rest but Chip its forced or chosen direction. Held blocks and monsters are not asked. */
export function decide(slot: number): void {
  const actor = actors[slot];
  const species = actor.kind;
  if (species === Tile.Player) return decideForDouble(slot);
  actor.forced = forcedDirection(slot, surfaceFor(slot, terrain[actor.cell]));
  if (species < Tile.Bug || actor.forced !== Direction.None) return;
  if (species === Tile.Teeth) chase(slot);
  else if (species === Tile.Blob) consider(slot, clockwise(Direction.North, randomQuarter()));
  else if (!tryInOrder(slot, turnOrderOf(species), actor.facing) && species === Tile.Walker) {
    consider(slot, clockwise(actor.facing, nextWalkerTurn()));
  }
}

function probe(player: number, direction: Direction): boolean {
  return mayMove(player, actors[player].cell, direction, Occasion.Probing);
}

function chooseFor(player: number, keys: number): Direction {
  const vertical = verticalPart(keys);
  const horizontal = horizontalPart(keys);
  const ahead = actors[player].facing;
  if (vertical === Direction.None || horizontal === Direction.None) {
    const direction = Math.min(vertical, horizontal);
    if (direction !== Direction.None) probe(player, direction);
    return direction;
  }
  if (ahead !== vertical && ahead !== horizontal) return probe(player, horizontal) ? horizontal : vertical;
  // Slapping: both directions are always probed, so Chip pushes a block that he walks past.
  const aside = ahead === vertical ? horizontal : vertical;
  const mayGoAhead = probe(player, ahead);
  return probe(player, aside) && !mayGoAhead ? aside : ahead;
}

export let hasDouble = false;

/** Chip's double: the copy that he leaves in a clone machine takes every input, and can only turn. */
function decideForDouble(double: number): void {
  hasDouble = true;
  deliverInput(!isStranded, true);
  const keys = takeInput();
  actors[double].chosen = isStranded ? Direction.None : chooseFor(double, keys);
}

export function decideForChip(): void {
  if (chip.distance > 0) return deliverInput(false, true);
  const ground = surfaceFor(CHIP, terrain[chip.cell]);
  chip.forced = forcedDirection(CHIP, ground);
  const mayChoose =
    !isStranded &&
    !hasDouble &&
    (chip.forced === Direction.None || (ground === Surface.Force && mayOverride));
  deliverInput(mayChoose, true);
  if (mayChoose) chip.chosen = chooseFor(CHIP, takeInput());
  else discardInput();
}

/** Missed reversal: a tank that is moving ignores the blue button. */
export function reverseIfPending(slot: number): void {
  const tank = actors[slot];
  if (!(tank.state & State.ReversalPending)) return;
  tank.state &= ~State.ReversalPending;
  if (tank.distance === 0) tank.facing = back(tank.facing);
}
