/** The monster phase: each monster in list order chooses a direction and moves. */
import { drawRandom, stepping, tick } from "../chips/clock.ts";
import { stride, Turn, turned } from "../chips/directions.ts";
import { chaseFrom } from "../chips/frog.ts";
import { afterFirst, firstTurn, followedBy, habitOf, NO_TURNS, STRAIGHT_ON } from "../chips/habits.ts";
import { hasTextRules, lower, upper } from "../chips/level.ts";
import { allowsSomeMonster } from "../chips/terrain.ts";
import { Direction, Tile } from "../chips/tiles.ts";
import { mayMove } from "./allowed.ts";
import { stopTurning } from "./buttons.ts";
import { finishSquash } from "./chip.ts";
import { isPlayerTile, terrainAt } from "./map.ts";
import { advance, refuse, tryMove } from "./movement.ts";
import { cellOf, CHIP, facing, is, kill, kind, monsterCount, monsters, State, state } from "./movers.ts";

/** The controller direction: the last one chosen, which a held bug, paramecium or teeth obeys. */
let controller = Direction.None;

export function setController(direction: Direction): void {
  controller = direction;
}

/** Exchanges two of a habit's turns. */
function exchanged(habit: number, first: number, second: number): number {
  const difference = ((habit >> (2 * first)) ^ (habit >> (2 * second))) & 3;
  return habit ^ (difference << (2 * first)) ^ (difference << (2 * second));
}

/** Three times a number of `bits` bits, over two to that power. It is split so as to stay within 32 bits. */
function thirdOf(value: number, bits: number): number {
  const rest = value & ((1 << bits) - 1);
  return (rest + (rest >> 1)) >> (bits - 1);
}

const LEFT_BACK_RIGHT = (NO_TURNS << 6) | (Turn.Right << 4) | (Turn.Back << 2) | Turn.Left;

/** It draws even when the way ahead is free. */
function walkerHabit(): number {
  const random = drawRandom();
  return followedBy(
    Turn.Ahead,
    exchanged(exchanged(LEFT_BACK_RIGHT, random >> 30, 1), thirdOf(random, 30), 2),
  );
}

function blobHabit(): number {
  const random = drawRandom();
  const habit = exchanged(followedBy(Turn.Ahead, LEFT_BACK_RIGHT), random >> 30, 1);
  return exchanged(exchanged(habit, thirdOf(random, 28), 2), (random >> 28) & 3, 3);
}

/** Makes the first allowed move of a habit, whose turns count from `ahead`. */
function follow(monster: number, habit: number, ahead: Direction): boolean {
  for (let rest = habit; rest !== NO_TURNS; rest = afterFirst(rest)) {
    const direction = (controller = turned(ahead, firstTurn(rest)));
    if (mayMove(monster, direction)) {
      advance(monster, direction, cellOf[monster] + stride[direction], false);
      return true;
    }
  }
  return false;
}

function chase(teeth: number): void {
  const choices = chaseFrom(cellOf[teeth], cellOf[CHIP]);
  if (choices === NO_TURNS) controller = Direction.None;
  else if (!follow(teeth, choices, Direction.North))
    refuse(teeth, (controller = turned(Direction.North, firstTurn(choices))));
}

function drive(tank: number): void {
  const cell = cellOf[tank];
  if (is(tank, State.Turning)) stopTurning(tank);
  if (is(tank, State.Stalled)) {
    controller = Direction.None;
    // A stalled tank whose tile has gone dies.
    if (allowsSomeMonster(isPlayerTile(upper[cell]) ? lower[cell] : upper[cell])) kill(tank);
  } else if (!follow(tank, STRAIGHT_ON, facing[tank])) {
    if (terrainAt(cell) !== Tile.Trap || is(tank, State.Released)) state[tank] |= State.Stalled;
  }
}

/** In chip text a link says where clones come out, so there they leave straight ahead. */
function obeysController(species: Tile, holder: Tile): boolean {
  if (hasTextRules && holder === Tile.Cloner) return false;
  return species === Tile.Bug || species === Tile.Paramecium || species === Tile.Teeth;
}

function act(monster: number): void {
  const species = kind[monster];
  if (species === Tile.Tank) return drive(monster);
  const terrain = terrainAt(cellOf[monster]);
  const isHeld = terrain === Tile.Trap || terrain === Tile.Cloner;
  if (isHeld && obeysController(species, terrain)) {
    if (controller !== Direction.None) tryMove(monster, controller);
    return;
  }
  if (species === Tile.Teeth && !isHeld) return chase(monster);
  let habit = STRAIGHT_ON;
  if (species === Tile.Blob) habit = blobHabit();
  else if (!isHeld && species !== Tile.Swimmer)
    habit = species === Tile.Walker ? walkerHabit() : habitOf(species);
  if (!follow(monster, habit, facing[monster])) refuse(monster, facing[monster]);
}

export function moveMonsters(): void {
  controller = Direction.None;
  // Stepping parity: teeth and blobs act on every other beat.
  const isSlowBeat = ((tick ^ stepping()) & 4) === 0;
  for (let index = 0; index < monsterCount; index++) {
    const monster = monsters[index];
    if (is(monster, State.Dead)) continue;
    finishSquash();
    const rests = !isSlowBeat && (kind[monster] === Tile.Teeth || kind[monster] === Tile.Blob);
    if (!rests && !is(monster, State.Newborn | State.Sliding)) act(monster);
  }
}
