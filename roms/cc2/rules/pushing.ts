/** Pushing a block, and towing with a hook. */
import { NOWHERE } from "../../grid.ts";
import { Direction } from "../layout.ts";
import { actors, is, mark, NOBODY, Slide, State, wake } from "./actors.ts";
import { REFUSED, testMove } from "./allowed.ts";
import { occupant } from "./board.ts";
import { back, sideOf, wrappedNeighbour } from "./directions.ts";
import { isBlock, isPusher, Kind } from "./kinds.ts";
import { attempt } from "./movement.ts";

/** A row of blocks is tested by recursion, which the machine limits. No row in the original game's maps is longer. */
const MAX_ROW = 100;

/** Counts the pushes that have succeeded. */
export let pushCount = 0;
let rowLength = 0;

function mayGo(block: number, direction: Direction): boolean {
  return actors[block].kind !== Kind.ArrowBlock || (actors[block].arrows & sideOf(direction)) !== 0;
}

function mayPush(kind: Kind, block: number, direction: Direction): boolean {
  if (!isPusher(kind)) return false;
  if (actors[block].kind === Kind.DirtBlock) return kind !== Kind.IceBlock;
  return mayGo(block, direction) && !(isBlock(kind) && actors[block].slide !== Slide.None);
}

/** The block goes by itself, when it is next at rest. */
function queue(block: number, direction: Direction): void {
  actors[block].queued = actors[block].intent = direction;
}

export function push(slot: number, block: number, direction: Direction): boolean {
  if (!mayPush(actors[slot].kind, block, direction) || rowLength === MAX_ROW) return false;
  if (is(block, State.Held | State.Committed | State.BeingPushed)) return false;
  wake(block);
  if (actors[block].slide !== Slide.None) {
    queue(block, direction);
    return false;
  }
  if (is(block, State.Moving)) return false;
  mark(block, State.BeingPushed, true);
  rowLength++;
  const way = testMove(block, direction);
  if (way < REFUSED) {
    attempt(block, way);
    pushCount++;
  }
  rowLength--;
  mark(block, State.BeingPushed, false);
  return way < REFUSED;
}

/** Hooks whatever is behind the actor. Anything that is moving there holds the actor back. */
export function tow(slot: number, direction: Direction): boolean {
  const behind = wrappedNeighbour(actors[slot].cell, back(direction));
  const towed = behind === NOWHERE ? NOBODY : occupant[behind];
  if (towed === NOBODY) return true;
  wake(towed);
  mark(towed, State.Towed, true);
  mark(slot, State.HasTowed, true);
  if (is(towed, State.Moving)) return false;
  if (isBlock(actors[towed].kind) && mayGo(towed, direction)) {
    actors[towed].facing = direction;
    if (!is(towed, State.Held)) queue(towed, direction);
  }
  return true;
}
