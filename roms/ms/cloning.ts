/** Red buttons. What happens depends on the tile at the wire's end; no machine need lie under it. */
import { neighbour } from "../chips/directions.ts";
import { List } from "../chips/layout.ts";
import { farExitOf, findEntry, listedCell, lower, nextLink, NOT_FOUND, upper } from "../chips/level.ts";
import { allows, Who } from "../chips/terrain.ts";
import { Direction, facingOf, isCloneBlock, kindOf, Tile } from "../chips/tiles.ts";
import { NOWHERE } from "../grid.ts";
import { isVacant, mayLeave, monsterMayEnter } from "./allowed.ts";
import { isCreatureTile, isMarkedBelow, isMonsterOrSwimmer, isPlayerTile, Mark, marks } from "./map.ts";
import { advance, tryMove } from "./movement.ts";
import {
  addMover,
  blockAt,
  facing,
  is,
  monsterAt,
  monsterCount,
  monsters,
  NOBODY,
  State,
  state,
} from "./movers.ts";

let hasNewborns = false;

/** A creature in the way does not stop a clone if it looks about to move on. */
function willMakeWay(parent: Tile, cell: number): boolean {
  const monster = monsterAt(cell);
  if (monster === NOBODY) return upper[cell] === parent;
  return (upper[cell] === parent && !is(monster, State.Turning)) || facing[monster] === facingOf(parent);
}

function hasWayOut(parent: Tile, machine: number): boolean {
  const direction = facingOf(parent);
  const ahead = neighbour(machine, direction);
  if (ahead === NOWHERE || !mayLeave(machine, direction, false)) return false;
  if (isCreatureTile(upper[ahead]) && !isPlayerTile(upper[ahead])) return willMakeWay(parent, ahead);
  return monsterMayEnter(kindOf(parent), ahead, direction, false);
}

function addClone(parent: Tile, machine: number): number {
  const clone = addMover(kindOf(parent), machine, facingOf(parent));
  if (clone === NOBODY) return NOBODY;
  state[clone] = State.Newborn;
  hasNewborns = true;
  if (lower[machine] === Tile.Cloner) marks[machine] |= Mark.Busy;
  return clone;
}

/** Chip text: the clone appears at once at the machine's exit, if that is free. */
function cloneAfar(parent: Tile, machine: number, exit: number): void {
  const direction = facingOf(parent);
  const isBlock = isCloneBlock(parent);
  if (!isVacant(exit)) return;
  if (
    isBlock
      ? !allows(upper[exit], Who.Block, direction)
      : !monsterMayEnter(kindOf(parent), exit, direction, false)
  )
    return;
  const clone = isBlock ? blockAt(machine) : addClone(parent, machine);
  if (clone !== NOBODY) advance(clone, direction, exit, false);
}

function clone(machine: number): void {
  const parent = upper[machine];
  if (!isCloneBlock(parent) && (!isMonsterOrSwimmer(parent) || isMarkedBelow(machine, Mark.Busy))) return;
  const exit = farExitOf(machine);
  if (exit !== NOWHERE) cloneAfar(parent, machine, exit);
  else if (isCloneBlock(parent)) {
    const block = blockAt(machine);
    if (block !== NOBODY && facing[block] !== Direction.None) tryMove(block, facing[block]);
  } else if (hasWayOut(parent, machine)) addClone(parent, machine);
}

export function pressRed(button: number): void {
  for (
    let link = findEntry(List.Cloners, button);
    link !== NOT_FOUND;
    link = nextLink(List.Cloners, button, link)
  ) {
    const machine = listedCell(List.Cloners, link, 1);
    if (machine !== NOWHERE) clone(machine);
  }
}

/** Clones join at the end of the list. */
export function ageNewborns(): void {
  if (!hasNewborns) return;
  hasNewborns = false;
  for (let index = monsterCount - 1; index >= 0 && is(monsters[index], State.Newborn); index--) {
    state[monsters[index]] &= ~State.Newborn;
  }
}
