/** The monster phase: each monster in list order chooses a direction and moves. */
import { nextRandom, RANDOM_BITS, stepping, tick, TICKS_PER_MOVE } from "../chips/clock.ts";
import { DIRECTION_MASK, neighbour, Turn, turned } from "../chips/directions.ts";
import { chaseFrom } from "../chips/frog.ts";
import { hasTextRules, lower, upper } from "../chips/level.ts";
import { allowsSomeMonster } from "../chips/terrain.ts";
import { Direction } from "../chips/layout.ts";
import { Tile } from "../chips/tiles.ts";
import {
  afterFirst,
  exchanged,
  firstTurn,
  LEFT_BACK_RIGHT,
  NO_TURNS,
  STRAIGHT_ON,
  turnOrderOf,
  withFirst,
} from "../chips/turn-orders.ts";
import { NOWHERE } from "../grid.ts";
import { mayLeave, monsterMayEnter } from "./allowed.ts";
import { stopTurning } from "./buttons.ts";
import { finishSquash } from "./chip.ts";
import { isPlayerTile, terrainAt } from "./map.ts";
import { advance, faceRefusedMove, tryMove, walk } from "./movement.ts";
import { chip, is, kill, monsterCount, monsters, movers, State } from "./movers.ts";

/** The controller direction: the last one chosen, which a held bug, paramecium or teeth obeys. */
let controller = Direction.None;

export function setController(direction: Direction): void {
  controller = direction;
}

/** 0, 1 or 2: the third of their range in which a value's low `bits` lie. Tripling them would overflow. */
function thirdOf(value: number, bits: number): number {
  const rest = value & ((1 << bits) - 1);
  return (rest + (rest >> 1)) >> (bits - 1);
}

// Walkers and blobs shuffle their turns: place 1 is exchanged with a random one up to it, then place 2,
// and so on. One random number makes all the choices, from its top bits down.
const BELOW_TOP_BIT = RANDOM_BITS - 1;
const BELOW_TOP_THREE = RANDOM_BITS - 3;

/** A walker uses up a random number even when the way ahead is free. */
function walkerOrder(): number {
  const random = nextRandom();
  return withFirst(
    Turn.Ahead,
    exchanged(exchanged(LEFT_BACK_RIGHT, random >> BELOW_TOP_BIT, 1), thirdOf(random, BELOW_TOP_BIT), 2),
  );
}

function blobOrder(): number {
  const random = nextRandom();
  const order = exchanged(withFirst(Turn.Ahead, LEFT_BACK_RIGHT), random >> BELOW_TOP_BIT, 1);
  return exchanged(
    exchanged(order, thirdOf(random, BELOW_TOP_THREE), 2),
    (random >> BELOW_TOP_THREE) & DIRECTION_MASK,
    3,
  );
}

/** Makes the first allowed move of a turn order, whose turns count from `ahead`. */
function tryInOrder(monster: number, order: number, ahead: Direction): boolean {
  const from = movers[monster].cell;
  for (let rest = order; rest !== NO_TURNS; rest = afterFirst(rest)) {
    const direction = (controller = turned(ahead, firstTurn(rest)));
    const to = neighbour(from, direction);
    if (to === NOWHERE || !monsterMayEnter(movers[monster].kind, to, direction, false)) continue;
    if (!mayLeave(from, direction, is(monster, State.Released))) continue;
    if (upper[to] === Tile.Floor && lower[from] !== Tile.Cloner) walk(monster, direction, from, to);
    else advance(monster, direction, to, false);
    return true;
  }
  return false;
}

function chase(teeth: number): void {
  // Teeth at home: in Chip's own cell they choose nothing, so the controller direction stands.
  const choices = chaseFrom(movers[teeth].cell, chip.cell);
  if (choices !== NO_TURNS && !tryInOrder(teeth, choices, Direction.North))
    faceRefusedMove(teeth, (controller = turned(Direction.North, firstTurn(choices))));
}

/** Stalled tanks: a tank that was blocked waits for a blue button, even if its way clears. */
function moveTank(tank: number): void {
  const record = movers[tank];
  const cell = record.cell;
  if (is(tank, State.Turning)) stopTurning(tank);
  if (is(tank, State.Stalled)) {
    controller = Direction.None;
    // A stalled tank whose tile has gone dies.
    if (allowsSomeMonster(isPlayerTile(upper[cell]) ? lower[cell] : upper[cell])) kill(tank);
  } else if (!tryInOrder(tank, STRAIGHT_ON, record.facing)) {
    if (terrainAt(cell) !== Tile.Trap || is(tank, State.Released)) record.state |= State.Stalled;
  }
}

/** In chip text a wire says where clones come out, so there they leave straight ahead. */
function obeysController(species: Tile, holder: Tile): boolean {
  if (hasTextRules && holder === Tile.Cloner) return false;
  return species === Tile.Bug || species === Tile.Paramecium || species === Tile.Teeth;
}

function act(monster: number): void {
  const record = movers[monster];
  const species = record.kind;
  if (species === Tile.Tank) return moveTank(monster);
  if (species === Tile.Swimmer) {
    // Swimmers: one goes straight ahead without choosing, so the controller direction stands.
    tryMove(monster, record.facing);
    return;
  }
  const terrain = terrainAt(record.cell);
  const isHeld = terrain === Tile.Trap || terrain === Tile.Cloner;
  if (isHeld && obeysController(species, terrain)) {
    if (controller !== Direction.None) tryMove(monster, controller);
    return;
  }
  if (species === Tile.Teeth && !isHeld) return chase(monster);
  let order = STRAIGHT_ON;
  if (species === Tile.Blob) order = blobOrder();
  else if (!isHeld) order = species === Tile.Walker ? walkerOrder() : turnOrderOf(species);
  if (!tryInOrder(monster, order, record.facing)) faceRefusedMove(monster, record.facing);
}

export function moveMonsters(): void {
  controller = Direction.None;
  // Stepping parity: teeth and blobs act in every other monster phase, and the stepping says which.
  const slowMonstersAct = ((tick ^ stepping()) & TICKS_PER_MOVE) === 0;
  for (let index = 0; index < monsterCount; index++) {
    const monster = monsters[index];
    if (is(monster, State.Dead)) continue;
    finishSquash();
    const rests =
      !slowMonstersAct && (movers[monster].kind === Tile.Teeth || movers[monster].kind === Tile.Blob);
    if (!rests && !is(monster, State.JustCloned | State.Sliding)) act(monster);
  }
}
