/** The records of Chip, monsters and blocks. They are kept apart from the map, and can disagree with it. */
import { Turn, turned } from "../chips/directions.ts";
import { upper } from "../chips/level.ts";
import { Direction } from "../chips/layout.ts";
import { facingOf, isCloneBlock, Tile } from "../chips/tiles.ts";
import { records } from "../console.ts";

const MAX_MOVERS = 0xffff;
export const NOBODY = -1;
export const CHIP = 0;

export enum State {
  Dead = 1,
  /** The mover may leave a trap. */
  Released = 2,
  Sliding = 4,
  /** A clone that does not act on the tick it was made. */
  JustCloned = 8,
  /** A blocked tank, which waits for a blue button. */
  Stalled = 16,
  /** A tank that a blue button has just reversed. It is drawn sideways. */
  Turning = 32,
  /** A tank whose last slide moved it and left it sliding. */
  UnderWay = 64,
  /** A block that is drawn as Chip. */
  Mutant = 128,
}

export const movers = records(MAX_MOVERS, {
  /** `Tile.Player`, `Tile.Block`, or a monster's north-facing tile. */
  kind: Uint8Array,
  cell: Uint16Array,
  facing: Uint8Array,
  state: Uint8Array,
  slideDirection: Uint8Array,
  /** Where the mover started or was cloned. */
  origin: Uint16Array,
});
export const chip = movers[CHIP];

// Both lists are oldest first.
export const monsters = new Uint16Array(MAX_MOVERS);
export let monsterCount = 0;
const blocks = new Uint16Array(MAX_MOVERS);
let blockCount = 0;

let recordCount = 1;
/** The records of the dead are used again. They are chained through `origin`, and the chain ends at Chip. */
let firstFree = CHIP;
export let hasDead = false;

export function is(mover: number, states: State): boolean {
  return (movers[mover].state & states) !== 0;
}

export function setUp(mover: number, tile: Tile, cell: number, direction: Direction): void {
  const record = movers[mover];
  record.kind = tile;
  record.origin = record.cell = cell;
  record.facing = direction;
  record.state = 0;
}

/** The new mover, or `NOBODY` if every record is taken. */
export function addMover(tile: Tile, cell: number, direction: Direction): number {
  let mover = firstFree;
  if (mover !== CHIP) firstFree = movers[mover].origin;
  else if (recordCount < MAX_MOVERS) mover = recordCount++;
  else return NOBODY;
  setUp(mover, tile, cell, direction);
  if (tile === Tile.Block) blocks[blockCount++] = mover;
  else monsters[monsterCount++] = mover;
  return mover;
}

export function kill(mover: number): void {
  movers[mover].state |= State.Dead;
  hasDead = true;
}

/** Frees a dead mover's record. The result is false for a living one. */
function freeIfDead(mover: number): boolean {
  if (!is(mover, State.Dead)) return false;
  movers[mover].origin = firstFree;
  firstFree = mover;
  return true;
}

/** This shortens the lists, so it runs only between ticks, when no loop is going through them. */
export function freeDeadRecords(): void {
  hasDead = false;
  let kept = 0;
  for (let index = 0; index < monsterCount; index++)
    if (!freeIfDead(monsters[index])) monsters[kept++] = monsters[index];
  monsterCount = kept;
  kept = 0;
  for (let index = 0; index < blockCount; index++)
    if (!freeIfDead(blocks[index])) blocks[kept++] = blocks[index];
  blockCount = kept;
}

export function monsterAt(cell: number): number {
  for (let index = 0; index < monsterCount; index++) {
    const monster = monsters[index];
    if (movers[monster].cell === cell && !is(monster, State.Dead)) return monster;
  }
  return NOBODY;
}

/** A block gets its record when it is first needed. */
export function blockAt(cell: number): number {
  for (let index = 0; index < blockCount; index++) {
    const block = blocks[index];
    if (movers[block].cell === cell && !is(block, State.Dead)) return block;
  }
  return addMover(Tile.Block, cell, isCloneBlock(upper[cell]) ? facingOf(upper[cell]) : Direction.None);
}

/** The tile that shows a monster or block. */
export function tileOf(mover: number): Tile {
  const record = movers[mover];
  if (record.kind === Tile.Block) return is(mover, State.Mutant) ? Tile.Player : Tile.Block;
  return record.kind + (is(mover, State.Turning) ? turned(record.facing, Turn.Right) : record.facing);
}

export function redraw(mover: number): void {
  upper[movers[mover].cell] = tileOf(mover);
}
