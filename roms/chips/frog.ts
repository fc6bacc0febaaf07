/** The chip text format's frog: teeth that take a shortest safe path to Chip. */
import { MAX_MAP_CELLS } from "../console.ts";
import { cellCount, NOWHERE } from "../grid.ts";
import { tick } from "./clock.ts";
import { back, directionBetween, neighbour, secondDirectionBetween } from "./directions.ts";
import { hasPathFrogs, lower, upper } from "./level.ts";
import { allows, arrowOf, isForceFloor, isIce, isWalled, turnedByIce, Who } from "./terrain.ts";
import { Direction } from "./layout.ts";
import { isMonsterTile, Tile } from "./tiles.ts";
import { NO_TURNS, withFirst } from "./turn-orders.ts";

/** One more than the hops from each cell to Chip; 0 where there is no path. */
const hops = new Uint16Array(MAX_MAP_CELLS);
const AVOIDED = 0xffff;
/** By cell: a bit for each direction that starts a shortest path. */
const ways = new Uint8Array(MAX_MAP_CELLS);
const queue = new Uint16Array(MAX_MAP_CELLS);
let queued = 0;
let searchedOnTick = -1;

/** Monsters and Chip move on, so a path looks beneath them. Blocks stay. */
function groundAt(cell: number): Tile {
  const tile = upper[cell];
  const isSwimmer = tile >= Tile.Swimmer && tile < Tile.Bug;
  return isMonsterTile(tile) || isSwimmer || tile >= Tile.Player ? lower[cell] : tile;
}

function isSafeToEnter(cell: number, heading: Direction): boolean {
  if (hops[cell] === AVOIDED) return false;
  const tile = groundAt(cell);
  return (
    allows(tile, Who.Monster, heading) && tile !== Tile.Water && tile !== Tile.Fire && tile !== Tile.Bomb
  );
}

/** Notes that a frog can leave `cell` in a direction and come to rest in `goal`. */
function reach(cell: number, direction: Direction, goal: number): void {
  if (hops[cell] === 0) {
    hops[cell] = hops[goal] + 1;
    ways[cell] = 0;
    queue[queued++] = cell;
  }
  if (hops[cell] === hops[goal] + 1) ways[cell] |= 1 << direction;
}

/** Goes backwards from `goal`, over any ice, to the cell where such a hop starts. */
function traceBack(goal: number, arrival: Direction): void {
  let heading = arrival;
  for (let cell = goal; isSafeToEnter(cell, heading);) {
    cell = neighbour(cell, back(heading));
    if (cell === NOWHERE || cell === goal) return;
    const tile = groundAt(cell);
    if (isWalled(tile, heading) || tile === Tile.Teleport) return;
    if (isForceFloor(tile) && arrowOf(tile) !== heading) return;
    if (!isIce(tile)) return reach(cell, heading, goal);
    heading = back(turnedByIce(tile, back(heading)));
  }
}

/** One search serves all the frogs of a tick. Says whether this is the first frog to ask. */
export function startsSearch(): boolean {
  if (!hasPathFrogs || searchedOnTick === tick) return false;
  searchedOnTick = tick;
  hops.fill(0, 0, cellCount);
  queued = 0;
  return true;
}

/** Marks an obstacle that is no tile, just after `startsSearch`. */
export function avoid(cell: number): void {
  hops[cell] = AVOIDED;
}

function search(chip: number): void {
  hops[chip] = 1;
  queue[0] = chip;
  queued = 1;
  for (let next = 0; next < queued; next++) {
    for (let direction = 0; direction < Direction.None; direction++) traceBack(queue[next], direction);
  }
}

function tryFirst(direction: Direction, choices: number): number {
  return direction === Direction.None ? choices : withFirst(direction, choices);
}

/** The directions that teeth try, as the turn order for a monster that faces north. */
export function chaseFrom(cell: number, chip: number): number {
  const first = directionBetween(cell, chip);
  const second = secondDirectionBetween(cell, chip);
  startsSearch();
  if (hasPathFrogs && queued === 0) search(chip);
  if (!hasPathFrogs || hops[cell] <= 1) return tryFirst(first, tryFirst(second, NO_TURNS));

  let choices = NO_TURNS;
  for (let direction = Direction.East; direction >= 0; direction--) {
    if (ways[cell] & (1 << direction) && direction !== first && direction !== second)
      choices = withFirst(direction, choices);
  }
  if (ways[cell] & (1 << second)) choices = withFirst(second, choices);
  return ways[cell] & (1 << first) ? withFirst(first, choices) : choices;
}
