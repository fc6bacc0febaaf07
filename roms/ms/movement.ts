/** Making a move: the tile met acts, the old cell is left, the new one is taken, and buttons are pressed. */
import { Death } from "../chips/deaths.ts";
import { DIRECTION_MASK, stride } from "../chips/directions.ts";
import { has, meetThief, takeKeyStack, useUp } from "../chips/inventory.ts";
import { hasTextRules, lower, upper } from "../chips/level.ts";
import { isItem } from "../chips/terrain.ts";
import { type Direction, isMonsterTile, kindOf, Tile } from "../chips/tiles.ts";
import { play, sound } from "../console.ts";
import { NOWHERE } from "../grid.ts";
import { mayMove } from "./allowed.ts";
import { deferButton, isButton, pressButton, settleDeferredButtons } from "./buttons.ts";
import { die, faceChip, goal, isOver, reachExit, redrawChip, setGoal, squash, stopIdling } from "./chip.ts";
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
import { cellOf, CHIP, facing, is, kill, kind, redraw, State, state, tileOf } from "./movers.ts";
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
  const from = cellOf[CHIP];
  let entry = from + stride[direction];
  let to = entry;
  facing[CHIP] = direction;
  state[CHIP] &= ~State.Released;
  uncover(from);
  if (upper[entry] === Tile.Teleport && !isMarkedAbove(entry, Mark.Dead)) {
    takeKeyStack(entry);
    to = teleportDestination(CHIP, entry);
    if (isLanding) entry = to;
    play(sound("teleport"));
  }
  const met = to === entry ? upper[to] : Tile.Teleport;
  meetAsChip(met, to);
  const converges = to !== entry && converge(to);
  cover(to, Tile.Player + (facing[CHIP] & DIRECTION_MASK));
  if (isButton(met)) pressButton(met, to, CHIP);
  releaseOnArrival(CHIP, met, from, to);
  cellOf[CHIP] = to;
  redrawChip();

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
  if (kindOf(upper[from]) === Tile.Player) state[block] |= State.Mutant;
  if (is(block, State.Mutant) && lower[from] === Tile.Trap) marks[from] &= ~Mark.HoldsMutant;
}

function landOnChip(mover: number, from: number): void {
  if (kind[mover] !== Tile.Block) die(Death.Caught);
  else if (lower[from] === Tile.Cloner && upper[from] !== Tile.Block) squash();
  else die(Death.Crushed);
}

/** Moves a monster or block, whose move is allowed, into `entry`. */
export function advance(mover: number, direction: Direction, entry: number, defersButton: boolean): void {
  const from = cellOf[mover];
  const isBlock = kind[mover] === Tile.Block;
  const leavesCloner = lower[from] === Tile.Cloner;
  facing[mover] = direction;
  state[mover] &= ~State.Released;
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
    cellOf[mover] = to;
    if (isPlayerTile(lower[entry])) landOnChip(mover, from);
    else updateSlide(mover, met);
    noteArrival(mover, from, direction);
  } else {
    kill(mover);
    removeDeadSlider(mover);
  }
  if (leavesCloner) marks[from] &= ~Mark.Busy;
}

export function faceRefusedMove(mover: number, direction: Direction): void {
  const tile = lower[cellOf[mover]];
  if (is(mover, State.Sliding) || tile === Tile.Trap || tile === Tile.Cloner) return;
  facing[mover] = direction;
  redraw(mover);
}

/** A monster or block tries a move. */
export function tryMove(mover: number, direction: Direction, defersButton: boolean = false): boolean {
  const isAllowed = mayMove(mover, direction);
  if (isAllowed) advance(mover, direction, cellOf[mover] + stride[direction], defersButton);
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
  settleDeferredButtons(isAllowed);
  return isAllowed;
}
