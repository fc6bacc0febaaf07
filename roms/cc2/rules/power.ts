/** Switches, black buttons and logic gates. Each goes by the power as it was, so a gate delays by one sub-tick. */
import { cellCount } from "../../grid.ts";
import { Direction, Gate, MAX_CELLS, Terrain } from "../layout.ts";
import { modifier, terrain } from "./board.ts";
import { isLive, isWired, supply, supplyAll, switchOver } from "./circuits.ts";
import { ALL_SIDES, back, sideOf, Turn, turned } from "./directions.ts";

const DIGITS = 10;

/** A counter's memory. */
enum Counted {
  EastWasLive = 1,
  SouthWasLive = 2,
  Underflowed = 4,
}

/** By cell, for a black button. */
export const isDown = new Uint8Array(MAX_CELLS);
/** By cell: a latch's bit, `Counted` bits, or whether a switch or black button was supplying power a sub-tick ago. */
const memory = new Uint8Array(MAX_CELLS);
const sourceCells = new Uint16Array(MAX_CELLS);
let sourceCount = 0;

export function isCounter(cell: number): boolean {
  return modifier[cell] >= Gate.Counter && modifier[cell] < Gate.Counter + DIGITS;
}

/** For a gate that is no counter. */
export function gateKind(cell: number): Gate {
  return modifier[cell] & ~3;
}

export function outputOf(cell: number): Direction {
  return isCounter(cell) ? Direction.West : modifier[cell] & 3;
}

export function gateArms(cell: number): number {
  if (isCounter(cell)) return ALL_SIDES;
  const rear = sideOf(back(outputOf(cell)));
  return gateKind(cell) === Gate.Inverter ? sideOf(outputOf(cell)) | rear : ALL_SIDES & ~rear;
}

/** A black button supplies power in the first sub-tick even with an actor on it. */
export function listSources(): void {
  for (let cell = 0; cell < cellCount; cell++) {
    const tile = terrain[cell];
    if (tile === Terrain.SwitchOn || tile === Terrain.BlackButton) memory[cell] = 1;
    else if (tile !== Terrain.SwitchOff && tile !== Terrain.Gate) continue;
    if (isWired(cell)) sourceCells[sourceCount++] = cell;
  }
}

/** East counts up, with a carry to the west. South counts down, and north is live from an underflow to the next count. */
function runCounter(cell: number): void {
  const inputs =
    (isLive(cell, Direction.East) ? Counted.EastWasLive : 0) |
    (isLive(cell, Direction.South) ? Counted.SouthWasLive : 0);
  const risen = inputs & ~memory[cell];
  const digit =
    modifier[cell] -
    Gate.Counter +
    (risen === Counted.EastWasLive ? 1 : risen === Counted.SouthWasLive ? -1 : 0);
  const isUnder = risen ? digit < 0 : (memory[cell] & Counted.Underflowed) !== 0;
  modifier[cell] = Gate.Counter + ((digit + DIGITS) % DIGITS);
  memory[cell] = inputs | (isUnder ? Counted.Underflowed : 0);
  if (digit === DIGITS) supply(cell, Direction.West);
  if (isUnder) supply(cell, Direction.North);
}

function latch(cell: number, data: boolean, control: boolean): boolean {
  if (control) memory[cell] = data ? 1 : 0;
  return memory[cell] !== 0;
}

function gateOutput(cell: number, output: Direction): boolean {
  const left = isLive(cell, turned(output, Turn.Left));
  const right = isLive(cell, turned(output, Turn.Right));
  // prettier-ignore
  switch (gateKind(cell)) {
    case Gate.Inverter: return !isLive(cell, back(output));
    case Gate.And: return left && right;
    case Gate.Or: return left || right;
    case Gate.Xor: return left !== right;
    case Gate.Nand: return !(left && right);
    case Gate.Latch: return latch(cell, left, right);
    default: return latch(cell, right, left);
  }
}

export function settlePower(): void {
  for (let index = 0; index < sourceCount; index++) {
    const cell = sourceCells[index];
    const tile = terrain[cell];
    if (tile === Terrain.Gate) {
      if (isCounter(cell)) runCounter(cell);
      else if (gateOutput(cell, outputOf(cell))) supply(cell, outputOf(cell));
    } else if (tile >= Terrain.BlackButton && tile <= Terrain.SwitchOn) {
      if (memory[cell]) supplyAll(cell);
      memory[cell] = tile === Terrain.SwitchOn || (tile === Terrain.BlackButton && !isDown[cell]) ? 1 : 0;
    }
  }
  switchOver();
}
