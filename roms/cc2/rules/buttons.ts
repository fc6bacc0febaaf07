/** Buttons: how each finds its target, and what a press and a release do. */
import { sound } from "../../console.ts";
import { cellAt, cellCount, cellX, cellY, height, NOWHERE, width } from "../../grid.ts";
import { Direction, Item, MAX_CELLS, Terrain } from "../layout.ts";
import { playAt } from "../panel.ts";
import { actors, HEAD, mark, NOBODY, State } from "./actors.ts";
import { isGreenItem, isJet, isToggleWall, isTrap, item, target, terrain } from "./board.ts";
import { fireCloner, pressTrap, releaseTrap, trigger } from "./devices.ts";
import { diamondCell, neighbour } from "./directions.ts";
import { Kind } from "./kinds.ts";
import { isDown } from "./power.ts";

const GREY_REACH = 2;

/** The cells whose toggle wall, green chip or green bomb a green button changes. None of those ever moves. */
const greenCells = new Uint16Array(MAX_CELLS);
let greenCount = 0;
/** By cell, the steps to the nearest flame jet. */
const jetDistance = new Uint16Array(MAX_CELLS);

// These presses wait for the end of the sub-tick. Two green ones cancel, and so do two blue ones.
let isGreenPressed = false;
let isBluePressed = false;
let yellowOrder = Direction.None;

function spreadJetDistance(cell: number, from: Direction): void {
  const other = neighbour(cell, from);
  if (other !== NOWHERE) jetDistance[cell] = Math.min(jetDistance[cell], jetDistance[other] + 1);
}

function measureJetDistances(): void {
  for (let cell = 0; cell < cellCount; cell++) {
    jetDistance[cell] = isJet(terrain[cell]) ? 0 : MAX_CELLS;
    spreadJetDistance(cell, Direction.North);
    spreadJetDistance(cell, Direction.West);
  }
  for (let cell = cellCount - 1; cell >= 0; cell--) {
    spreadJetDistance(cell, Direction.South);
    spreadJetDistance(cell, Direction.East);
  }
}

function nearestJet(button: number): number {
  const radius = jetDistance[button];
  if (radius > Math.max(width, height) + 1) return NOWHERE;
  for (let index = 0; ; index++) {
    const cell = diamondCell(button, radius, index);
    if (cell !== NOWHERE && isJet(terrain[cell])) return cell;
  }
}

/** A brown or red button has the next trap or cloner in reading order, so the map is gone through twice to wrap round. */
export function findTargets(): void {
  let trap = NOWHERE;
  let cloner = NOWHERE;
  for (let index = 2 * cellCount - 1; index >= 0; index--) {
    const cell = index % cellCount;
    const tile = terrain[cell];
    if (isTrap(tile)) trap = cell;
    else if (tile === Terrain.Cloner) cloner = cell;
    else if (tile === Terrain.BrownButton) target[cell] = trap;
    else if (tile === Terrain.RedButton) target[cell] = cloner;
  }
  measureJetDistances();
  for (let cell = 0; cell < cellCount; cell++) {
    if (terrain[cell] === Terrain.OrangeButton) target[cell] = nearestJet(cell);
    if (isToggleWall(terrain[cell]) || isGreenItem(item[cell])) greenCells[greenCount++] = cell;
  }
}

/** The terrain of a button's target, which may have been blown up. */
function targetTile(button: number): Terrain {
  return target[button] === NOWHERE ? Terrain.Floor : terrain[target[button]];
}

function pressGrey(button: number): void {
  for (let dy = -GREY_REACH; dy <= GREY_REACH; dy++) {
    for (let dx = -GREY_REACH; dx <= GREY_REACH; dx++) {
      const cell = cellAt(cellX[button] + dx, cellY[button] + dy);
      if (cell !== NOWHERE) trigger(cell, 1);
    }
  }
}

/** Does nothing if the cell has no button. */
export function pressButton(cell: number, facing: Direction): void {
  // prettier-ignore
  switch (terrain[cell]) {
    case Terrain.GreenButton: isGreenPressed = !isGreenPressed; break;
    case Terrain.BlueButton: isBluePressed = !isBluePressed; break;
    case Terrain.YellowButton: yellowOrder = facing; break;
    case Terrain.RedButton: if (targetTile(cell) === Terrain.Cloner) fireCloner(target[cell], 1); break;
    case Terrain.BrownButton: if (isTrap(targetTile(cell))) pressTrap(target[cell]); break;
    case Terrain.OrangeButton: if (isJet(targetTile(cell))) trigger(target[cell], 1); break;
    case Terrain.GreyButton: pressGrey(cell); break;
    case Terrain.BlackButton: isDown[cell] = 1; break;
    case Terrain.SwitchOff: terrain[cell] = Terrain.SwitchOn; break;
    case Terrain.SwitchOn: terrain[cell] = Terrain.SwitchOff; break;
    case Terrain.PinkButton: break;
    default: return;
  }
  playAt(cell, sound("button"));
}

/** For a brown, orange or black button. */
export function releaseButton(cell: number): void {
  if (terrain[cell] === Terrain.BlackButton) isDown[cell] = 0;
  else if (isTrap(targetTile(cell))) releaseTrap(target[cell]);
  else if (isJet(targetTile(cell))) trigger(target[cell], 1);
}

function applyGreen(): void {
  for (let index = 0; index < greenCount; index++) {
    const cell = greenCells[index];
    if (isToggleWall(terrain[cell])) trigger(cell, 1);
    if (isGreenItem(item[cell])) item[cell] = item[cell] === Item.GreenChip ? Item.GreenBomb : Item.GreenChip;
  }
}

/** Tanks never sleep, so all are in the chain. */
function commandTanks(): void {
  for (let slot = actors[HEAD].earlier; slot !== NOBODY; slot = actors[slot].earlier) {
    const tank = actors[slot];
    if (tank.kind === Kind.BlueTank && isBluePressed) tank.state ^= State.Reversal;
    else if (tank.kind === Kind.YellowTank && yellowOrder !== Direction.None) {
      tank.order = yellowOrder;
      mark(slot, State.Reversal, false);
    }
  }
}

export function applyPresses(): void {
  if (isGreenPressed) applyGreen();
  if (isBluePressed || yellowOrder !== Direction.None) commandTanks();
  isGreenPressed = isBluePressed = false;
  yellowOrder = Direction.None;
}
