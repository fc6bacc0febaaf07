/** Red buttons. What happens depends on the tile at the wire's end; no machine need lie under it. */
import { neighbour } from "../chips/directions.ts";
import { Direction, List } from "../chips/layout.ts";
import {
  farExitOf,
  findEntry,
  listedCell,
  lower,
  nextWire,
  NOT_FOUND,
  Place,
  upper,
} from "../chips/level.ts";
import { allows, Who } from "../chips/terrain.ts";
import { facingOf, isCloneBlock, kindOf, Tile } from "../chips/tiles.ts";
import { NOWHERE } from "../grid.ts";
import { isVacant, mayLeave, monsterMayEnter } from "./allowed.ts";
import { isCreatureTile, isMarkedBelow, isMonsterOrSwimmer, isPlayerTile, Mark, marks } from "./map.ts";
import { advance, tryMove } from "./movement.ts";
import { addMover, blockAt, is, monsterAt, monsterCount, monsters, movers, NOBODY, State } from "./movers.ts";

export let hasNewClones = false;

/** A creature in the way does not stop a clone if it looks about to move on. */
function willMakeWay(template: Tile, cell: number): boolean {
  const monster = monsterAt(cell);
  if (monster === NOBODY) return upper[cell] === template;
  return (
    (upper[cell] === template && !is(monster, State.Turning)) || movers[monster].facing === facingOf(template)
  );
}

function hasWayOut(template: Tile, machine: number): boolean {
  const direction = facingOf(template);
  const ahead = neighbour(machine, direction);
  if (ahead === NOWHERE || !mayLeave(machine, direction, false)) return false;
  if (isCreatureTile(upper[ahead]) && !isPlayerTile(upper[ahead])) return willMakeWay(template, ahead);
  return monsterMayEnter(kindOf(template), ahead, direction, false);
}

function addClone(template: Tile, machine: number): number {
  const clone = addMover(kindOf(template), machine, facingOf(template));
  if (clone === NOBODY) return NOBODY;
  movers[clone].state = State.JustCloned;
  hasNewClones = true;
  if (lower[machine] === Tile.Cloner) marks[machine] |= Mark.Busy;
  return clone;
}

/** Chip text: the clone appears at once at the machine's exit, if that is free. */
function cloneAfar(template: Tile, machine: number, exit: number): void {
  const direction = facingOf(template);
  const isBlock = isCloneBlock(template);
  if (!isVacant(exit)) return;
  if (
    isBlock
      ? !allows(upper[exit], Who.Block, direction)
      : !monsterMayEnter(kindOf(template), exit, direction, false)
  )
    return;
  const clone = isBlock ? blockAt(machine) : addClone(template, machine);
  if (clone !== NOBODY) advance(clone, direction, exit, false);
}

function clone(machine: number): void {
  const template = upper[machine];
  if (!isCloneBlock(template) && (!isMonsterOrSwimmer(template) || isMarkedBelow(machine, Mark.Busy))) return;
  const exit = farExitOf(machine);
  if (exit !== NOWHERE) cloneAfar(template, machine, exit);
  else if (isCloneBlock(template)) {
    const block = blockAt(machine);
    if (block !== NOBODY && movers[block].facing !== Direction.None) tryMove(block, movers[block].facing);
  } else if (hasWayOut(template, machine)) addClone(template, machine);
}

export function pressRed(button: number): void {
  for (
    let wire = findEntry(List.Cloners, button);
    wire !== NOT_FOUND;
    wire = nextWire(List.Cloners, button, wire)
  ) {
    const machine = listedCell(List.Cloners, wire, Place.End);
    if (machine !== NOWHERE) clone(machine);
  }
}

/** Clones join at the end of the list. */
export function activateClones(): void {
  hasNewClones = false;
  for (let index = monsterCount - 1; index >= 0 && is(monsters[index], State.JustCloned); index--) {
    movers[monsters[index]].state &= ~State.JustCloned;
  }
}
