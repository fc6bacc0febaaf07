/** Making a move: the tile met acts, the old cell is left, the new one is taken, and buttons are pressed. */
import { Death } from "../chips/deaths.ts";
import { stride } from "../chips/directions.ts";
import { has, meetThief, takeKeyStack, useUp } from "../chips/inventory.ts";
import { hasTextRules, lower, upper } from "../chips/level.ts";
import { isItem } from "../chips/terrain.ts";
import type { Direction } from "../chips/layout.ts";
import { isMonsterTile, kindOf, Tile } from "../chips/tiles.ts";
import { play, sound } from "../console.ts";
import { NOWHERE } from "../grid.ts";
import { mayMove } from "./allowed.ts";
import { deferButton, hasPendingButtons, isButton, pressButton, settleDeferredButtons } from "./buttons.ts";
import { die, drawChipIn, faceChip, goal, isOver, reachExit, setGoal, squash, stopIdling } from "./chip.ts";
import { noteArrival } from "./draw.ts";
import {
  cover,
  isCreatureTile,
  isMarkedAbove,
  isMarkedBelow,
  isPlayerTile,
  Mark,
  marks,
  uncover,
} from "./map.ts";
import { CHIP, chip, is, kill, movers, redraw, State, tileOf } from "./movers.ts";
import { removeDeadSlider, updateChipSlide, updateSlide } from "./sliding.ts";
import { converge, isLanding, teleportDestination } from "./teleports.ts";
import { releaseOnArrival } from "./traps.ts";

function meetAsChip(tile: Tile, cell: number): void {
  if (isItem(tile) && isCreatureTile(lower[cell])) die(Death.Caught);
  // Buried tiles: whatever lay beneath ends up right under Chip, without acting.
  if (tile === Tile.Floor || useUp(tile)) uncover(cell);
  else if (tile === Tile.PopUpWall) {
    upper[cell] = Tile.Wall;
    play(sound("wall"));
  } else if (tile === Tile.Thief) meetThief();
  else if (tile === Tile.Water && !has(Tile.Flippers)) die(Death.Drowned);
  else if (tile === Tile.Fire && !has(Tile.FireBoots)) die(Death.Burnt);
  else if (tile === Tile.Bomb) die(Death.Bombed);
  else if (isMonsterTile(tile)) die(Death.Caught);
  takeKeyStack(cell);
}

function moveChip(direction: Direction): void {
  const from = chip.cell;
  let entry = from + stride[direction];
  let to = entry;
  chip.facing = direction;
  chip.state &= ~State.Released;
  uncover(from);
  // Round trip: a teleport stays the tile met, even if Chip ends on it and his search has put a block there.
  let met = upper[entry];
  if (met === Tile.Teleport && !isMarkedAbove(entry, Mark.Dead)) {
    takeKeyStack(entry);
    to = teleportDestination(CHIP, entry);
    if (isLanding) met = upper[(entry = to)];
    play(sound("teleport"));
  }
  meetAsChip(met, to);
  const converges = met === Tile.Teleport && converge(to);
  // Covered Chip: he is drawn before his button acts, so a block that it clones onto him stays on top.
  cover(to, Tile.Player);
  drawChipIn(to);
  if (isButton(met)) pressButton(met, to, CHIP);
  if (lower[to] === Tile.Trap) releaseOnArrival(CHIP, met, from, to);
  chip.cell = to;

  if (goal === to) setGoal(NOWHERE);
  if (lower[entry] === Tile.Exit) reachExit();
  if (!isOver()) updateChipSlide(met, converges);
  noteArrival(CHIP, from, direction);
}

/** Lets a tile act on a monster or block. `look` is the mover's own tile, which decides its immunity. */
function survives(isBlock: boolean, look: Tile, tile: Tile, cell: number): boolean {
  if (tile === Tile.Bomb) {
    // In chip text a bomb lies on its field, which is left as it was.
    if (hasTextRules && upper[cell] === Tile.Bomb) uncover(cell);
    else upper[cell] = Tile.Floor;
    play(sound("bomb"));
    return false;
  }
  if (tile === Tile.Fire) return isBlock || kindOf(look) === Tile.Fireball;
  if (!isBlock) return tile !== Tile.Water || kindOf(look) === Tile.Glider;
  if (tile === Tile.Floor) uncover(cell);
  if (tile !== Tile.Water) return true;
  upper[cell] = Tile.Dirt;
  play(sound("splash"));
  return false;
}

/** Mutant blocks: a block that moves from under Chip's tile looks like him from then on. */
function mutate(block: number, from: number): void {
  if (kindOf(upper[from]) === Tile.Player) movers[block].state |= State.Mutant;
  if (is(block, State.Mutant) && lower[from] === Tile.Trap) marks[from] &= ~Mark.HoldsMutant;
}

function landOnChip(mover: number, from: number): void {
  if (movers[mover].kind !== Tile.Block) die(Death.Caught);
  else if (lower[from] === Tile.Cloner && upper[from] !== Tile.Block) squash();
  else die(Death.Crushed);
}

/** Moves a monster or block, whose move is allowed, into `entry`. */
export function advance(mover: number, direction: Direction, entry: number, defersButton: boolean): void {
  const record = movers[mover];
  const from = record.cell;
  const isBlock = record.kind === Tile.Block;
  const leavesCloner = lower[from] === Tile.Cloner;
  record.facing = direction;
  record.state &= ~State.Released;
  if (isBlock) mutate(mover, from);

  const looksBelow = !isBlock && isPlayerTile(upper[entry]);
  let met = looksBelow ? lower[entry] : upper[entry];
  let to = entry;
  if (
    met === Tile.Teleport &&
    !(looksBelow ? isMarkedBelow(entry, Mark.Dead) : isMarkedAbove(entry, Mark.Dead))
  ) {
    to = teleportDestination(mover, entry);
    if (isLanding) met = upper[(entry = to)];
  }
  const isAlive = survives(isBlock, upper[from], met, to);
  if (!leavesCloner) uncover(from);

  if (isAlive) {
    cover(to, tileOf(mover));
    if (isButton(met)) {
      if (defersButton) deferButton(to);
      else pressButton(met, to, mover);
    }
    if (lower[to] === Tile.Trap) releaseOnArrival(mover, met, from, to);
    record.cell = to;
    if (isPlayerTile(lower[entry])) landOnChip(mover, from);
    else updateSlide(mover, met);
    noteArrival(mover, from, direction);
  } else {
    kill(mover);
    removeDeadSlider(mover);
  }
  if (leavesCloner) marks[from] &= ~Mark.Busy;
}

/** What `advance` comes to for most moves: a monster that is not sliding, nor on a clone machine, walks onto floor. */
export function walk(monster: number, direction: Direction, from: number, to: number): void {
  const record = movers[monster];
  record.facing = direction;
  record.state &= ~State.Released;
  uncover(from);
  cover(to, tileOf(monster));
  record.cell = to;
  noteArrival(monster, from, direction);
}

export function faceRefusedMove(mover: number, direction: Direction): void {
  const tile = lower[movers[mover].cell];
  if (is(mover, State.Sliding) || tile === Tile.Trap || tile === Tile.Cloner) return;
  movers[mover].facing = direction;
  redraw(mover);
}

/** A monster or block tries a move. */
export function tryMove(mover: number, direction: Direction, defersButton: boolean = false): boolean {
  const isAllowed = mayMove(mover, direction);
  if (isAllowed) advance(mover, direction, movers[mover].cell + stride[direction], defersButton);
  else faceRefusedMove(mover, direction);
  return isAllowed;
}

export function tryChipMove(direction: Direction): boolean {
  stopIdling();
  const isAllowed = mayMove(CHIP, direction);
  if (isAllowed) moveChip(direction);
  else {
    faceChip(direction);
    setGoal(NOWHERE);
  }
  if (hasPendingButtons) settleDeferredButtons(isAllowed);
  return isAllowed;
}
