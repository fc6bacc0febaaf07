/** Sets a level up. Starting on a tile is not arriving on it. */
import { io, levelByte, refuseLevel, Register, text } from "../../console.ts";
import { cellCount, loadGrid, NOWHERE } from "../../grid.ts";
import { Actor, ARROWS_UNIT, Flag, Header, Item, MAX_CELLS, Plane, Terrain } from "../layout.ts";
import { actors, create, mark, NOBODY, State } from "./actors.ts";
import { cover, hasFlag, isGreenItem, item, modifier, occupant, target, terrain } from "./board.ts";
import { findTargets } from "./buttons.ts";
import { loadChance } from "./chance.ts";
import { traceCircuits } from "./circuits.ts";
import { loadClock } from "./clock.ts";
import { listDevices, presses, setTrap } from "./devices.ts";
import { loadDirections } from "./directions.ts";
import { createRemains } from "./endings.ts";
import { requireChip } from "./items.ts";
import { isPlayer, isRemains, kindFor } from "./kinds.ts";
import { active, countPlayer } from "./players.ts";
import { isDown, listSources } from "./power.ts";
import { listTeleports } from "./teleports.ts";

const WIDE_VIEW = 10;

let hintCount = 0;

function planeByte(plane: Plane, cell: number): number {
  return levelByte(Header.Size + plane * cellCount + cell);
}

function loadActor(cell: number): void {
  const kind = kindFor(planeByte(Plane.Actor, cell));
  const stance = planeByte(Plane.Stance, cell);
  if (isRemains(kind)) return createRemains(kind, cell);
  const slot = create(kind, cell, stance % ARROWS_UNIT);
  actors[slot].arrows = Math.floor(stance / ARROWS_UNIT);
  if (isPlayer(kind)) countPlayer(slot);
}

function loadCell(cell: number): void {
  terrain[cell] = planeByte(Plane.Terrain, cell);
  modifier[cell] = planeByte(Plane.Modifier, cell) | (planeByte(Plane.ModifierHigh, cell) << 8);
  item[cell] = planeByte(Plane.Item, cell);
  cover[cell] = planeByte(Plane.Cover, cell);
  if (planeByte(Plane.Actor, cell) !== Actor.None) loadActor(cell);
  if (item[cell] === Item.Chip || isGreenItem(item[cell])) requireChip();
  if (terrain[cell] === Terrain.Hint) target[cell] = hintCount++;
}

/** A brown button that starts pressed opens its trap, but throws nothing out. */
function settleActors(): void {
  for (let cell = 0; cell < cellCount; cell++) {
    const tile = terrain[cell];
    if (occupant[cell] === NOBODY) continue;
    if (tile === Terrain.Cloner) mark(occupant[cell], State.Held, true);
    else if (tile === Terrain.BlackButton) isDown[cell] = 1;
    else if (tile === Terrain.ClosedTrap) setTrap(cell, false);
    else if (tile === Terrain.BrownButton && target[cell] !== NOWHERE) {
      presses[target[cell]]++;
      setTrap(target[cell], true);
    }
  }
}

export function startLevel(): void {
  const size = levelByte(Header.Width) * levelByte(Header.Height);
  if (size === 0) return refuseLevel(text("the level's file is missing"));
  if (size > MAX_CELLS) return refuseLevel(text("the map is too large"));
  loadGrid();
  loadDirections();
  loadClock();
  loadChance();
  for (let cell = 0; cell < cellCount; cell++) loadCell(cell);
  traceCircuits();
  listSources();
  listDevices();
  listTeleports();
  findTargets();
  settleActors();
  if (hasFlag(Flag.WideView)) io[Register.ViewSide] = WIDE_VIEW;
  if (active === NOBODY) refuseLevel(text("there is no player"));
}
