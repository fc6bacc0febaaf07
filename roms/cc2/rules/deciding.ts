/** What each actor that is not a player intends to do. */
import { cellX, cellY } from "../../grid.ts";
import { Direction } from "../layout.ts";
import { actors, is, mark, NOBODY, Slide, State } from "./actors.ts";
import { mayMove } from "./allowed.ts";
import { nextBlobNumber, nextNumber } from "./chance.ts";
import { currentTick, isBeat } from "./clock.ts";
import { back, STEP_X, STEP_Y, Turn, turned } from "./directions.ts";
import { burnFuse } from "./dynamite.ts";
import { isFemale, isPlayer, Kind } from "./kinds.ts";
import { active, decideForPlayer } from "./players.ts";

// Teeth and mimics act on the first four ticks of each period, which starts five ticks before the level.
const TEETH_PERIOD = 8;
const MIMIC_PERIOD = 16;
const ACTIVE_TICKS = 4;
const FIRST_TICK = 5;
const DECISIONS_PER_PHASE = 32;
/** The monster that a rover imitates in each phase. */
// prettier-ignore
const ROVER_PHASES = [
  Kind.RedTeeth, Kind.Glider, Kind.Bug, Kind.Ball, Kind.BlueTeeth, Kind.Fireball, Kind.Paramecium, Kind.Walker,
];

export function roverPhase(slot: number): number {
  return Math.floor(actors[slot].timer / DECISIONS_PER_PHASE) % ROVER_PHASES.length;
}

/** A monster faces and intends each candidate before testing it, and so is left with the last. */
function tryWay(slot: number, direction: Direction): boolean {
  actors[slot].facing = actors[slot].intent = direction;
  return mayMove(slot, direction);
}

function tryTurns(slot: number, turns: Turn[]): void {
  const { facing } = actors[slot];
  for (const turn of turns) if (tryWay(slot, turned(facing, turn))) return;
}

/** Heads for where the active player appears to be, part of the way between two cells, or away from there. */
function chase(slot: number, period: number, isFleeing: boolean): void {
  if (active === NOBODY || (currentTick() + FIRST_TICK) % period >= ACTIVE_TICKS) return;
  const { cell, facing, cooldown, duration } = actors[active];
  const scale = cooldown > 0 ? duration : 1;
  const dx = (cellX[cell] - cellX[actors[slot].cell]) * scale - STEP_X[facing] * cooldown;
  const dy = (cellY[cell] - cellY[actors[slot].cell]) * scale - STEP_Y[facing] * cooldown;
  const across = dx > 0 !== isFleeing ? Direction.East : Direction.West;
  const along = dy > 0 !== isFleeing ? Direction.South : Direction.North;
  if (Math.abs(dx) > Math.abs(dy)) {
    if (!tryWay(slot, across) && dy !== 0) tryWay(slot, along);
  } else if (dy !== 0 && !tryWay(slot, along) && dx !== 0) tryWay(slot, across);
}

function decideForTank(slot: number): void {
  const tank = actors[slot];
  const isReversing = is(slot, State.Reversal);
  const { order } = tank;
  mark(slot, State.Reversal, false);
  tank.order = Direction.None;
  if (tank.kind === Kind.BlueTank)
    tryWay(slot, isReversing || order !== Direction.None ? back(tank.facing) : tank.facing);
  else {
    const direction = isReversing ? tank.facing : order;
    if (direction !== Direction.None && mayMove(slot, direction)) tank.facing = tank.intent = direction;
  }
}

function copyPlayer(slot: number): void {
  const player = actors[active];
  if (active === NOBODY || isFemale(player.kind) !== isFemale(actors[slot].kind)) return;
  if (player.intent !== Direction.None) actors[slot].intent = player.intent;
  else if (is(active, State.Moving | State.Straining) || player.slide !== Slide.None)
    actors[slot].intent = player.facing;
}

function decideAs(slot: number, kind: Kind): void {
  const actor = actors[slot];
  // prettier-ignore
  switch (kind) {
    case Kind.Ball: return tryTurns(slot, [Turn.Ahead, Turn.Back]);
    case Kind.Glider: case Kind.Ghost: return tryTurns(slot, [Turn.Ahead, Turn.Left, Turn.Right, Turn.Back]);
    case Kind.Fireball: return tryTurns(slot, [Turn.Ahead, Turn.Right, Turn.Left, Turn.Back]);
    case Kind.Bug: return tryTurns(slot, [Turn.Left, Turn.Ahead, Turn.Right, Turn.Back]);
    case Kind.Paramecium: return tryTurns(slot, [Turn.Right, Turn.Ahead, Turn.Left, Turn.Back]);
    case Kind.BowlingBall: return tryTurns(slot, [Turn.Ahead]);
    case Kind.RedTeeth: return chase(slot, TEETH_PERIOD, actors[active].kind === Kind.Melinda);
    case Kind.BlueTeeth: return chase(slot, TEETH_PERIOD, actors[active].kind === Kind.Chip);
    case Kind.Mimic: return chase(slot, MIMIC_PERIOD, false);
    case Kind.BlueTank: case Kind.YellowTank: return decideForTank(slot);
    case Kind.MirrorChip: case Kind.MirrorMelinda: return copyPlayer(slot);
    case Kind.Walker:
      if (!tryWay(slot, actor.facing)) tryWay(slot, turned(actor.facing, nextNumber()));
      return;
    case Kind.Blob:
      actor.intent = turned(nextNumber(), nextBlobNumber());
      return;
    case Kind.Rover:
      actor.timer++;
      return decideAs(slot, ROVER_PHASES[roverPhase(slot)]);
  }
}

/** The actor is at rest. */
export function decide(slot: number): void {
  const actor = actors[slot];
  mark(slot, State.Blocked, false);
  if (is(slot, State.Held)) return;
  if (isPlayer(actor.kind)) decideForPlayer(slot);
  else if (actor.queued !== Direction.None) {
    actor.intent = actor.queued;
    actor.queued = Direction.None;
    mark(slot, State.Committed, true);
  } else if (actor.slide !== Slide.None) actor.intent = actor.facing;
  else {
    actor.intent = Direction.None;
    if (actor.kind === Kind.Dynamite) burnFuse(slot);
    else if (isBeat) decideAs(slot, actor.kind);
  }
}
