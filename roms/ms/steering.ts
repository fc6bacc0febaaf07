/** Chip's own move: from a key, or toward the cell that was clicked. */
import { tick, TICKS_PER_MOVE } from "../chips/clock.ts";
import {
  deliverInput,
  deliverStop,
  discardInput,
  hasLiveKey,
  takeInput,
  waiting,
} from "../chips/controls.ts";
import { horizontalPart, KEY_FOR, secondDirectionToward, verticalPart } from "../chips/directions.ts";
import { playGround } from "../chips/footsteps.ts";
import { hasTextRules, lower } from "../chips/level.ts";
import { Direction } from "../chips/layout.ts";
import { directionToward, Tile } from "../chips/tiles.ts";
import { ARROW_KEYS, clickX, clickY, Key, play, sound } from "../console.ts";
import { cellAt, cellX, cellY, height, NOWHERE, width } from "../grid.ts";
import { mayMove } from "./allowed.ts";
import { goal, setGoal } from "./chip.ts";
import { tryChipMove } from "./movement.ts";
import { CHIP, chip, is, State } from "./movers.ts";
import { isSlideLocked, TICKS_PER_SLIDE } from "./sliding.ts";

/** A step toward a clicked cell is taken only on this tick of a move. */
const CLICK_STEP_TICK = 2;

/** Chip has one move of his own in every `TICKS_PER_MOVE` ticks. */
let hasUsedMove = false;
/** A held key waits for this tick, for an even pace where the rules would allow two quick moves. */
let repeatTick = 0;

/** Boosting: a forced move gives Chip his own move back at once. */
export function boost(): void {
  hasUsedMove = false;
  repeatTick = tick;
}

function step(direction: Direction): void {
  hasUsedMove = true;
  repeatTick = tick + TICKS_PER_MOVE;
  if (!tryChipMove(direction)) play(sound("bump"));
  else {
    play(lower[chip.cell] === Tile.Water ? sound("swim") : sound("step"));
    playGround(lower[chip.cell]);
  }
}

/** A DAT's goal is not clipped. A chip text map may be smaller than the screen, so clicks can miss it. */
function clickedCell(dx: number, dy: number): number {
  const cell = chip.cell;
  if (!hasTextRules) return cell + dy * width + dx;
  return cellAt(
    Math.max(0, Math.min(cellX[cell] + dx, width - 1)),
    Math.max(0, Math.min(cellY[cell] + dy, height - 1)),
  );
}

function stepTowardGoal(): void {
  const dx = (goal % width) - cellX[chip.cell];
  const dy = Math.floor(goal / width) - cellY[chip.cell];
  const first = directionToward(dx, dy);
  const second = secondDirectionToward(dx, dy);
  if (first === Direction.None) setGoal(NOWHERE);
  // Looking ahead has its full effect: it reveals walls and pushes blocks.
  else step(second === Direction.None || mayMove(CHIP, first) ? first : second);
}

export function isInLockedSlide(): boolean {
  return is(CHIP, State.Sliding) && isSlideLocked;
}

/** A key ends a click's walk only once Chip has used his move. Before that, a live key must stop him. */
function readInput(): void {
  const interrupts = goal !== NOWHERE && !hasUsedMove && !is(CHIP, State.Sliding) && hasLiveKey();
  if (!interrupts) deliverInput(!hasUsedMove && tick >= repeatTick && !isInLockedSlide(), false);
  else if (goal !== chip.cell) deliverStop();
}

export function steer(): void {
  if (tick % TICKS_PER_MOVE === 0) hasUsedMove = false;
  readInput();
  if (hasUsedMove) {
    if (waiting !== 0) setGoal(NOWHERE);
    return;
  }
  if (is(CHIP, State.Sliding) && (isSlideLocked || waiting === KEY_FOR[chip.facing])) {
    discardInput();
    if (tick > 0 && tick % TICKS_PER_SLIDE === 0) setGoal(NOWHERE);
    return;
  }
  const input = takeInput();
  if (input & Key.Click) setGoal(clickedCell(clickX(input), clickY(input)));
  if (input & ARROW_KEYS)
    step(verticalPart(input) === Direction.None ? horizontalPart(input) : verticalPart(input));
  else if (goal !== NOWHERE && tick % TICKS_PER_MOVE === CLICK_STEP_TICK) stepTowardGoal();
}
