/** The start of a level: the monster list, and where Chip is. */
import { loadClock } from "../chips/clock.ts";
import { loadInventory } from "../chips/inventory.ts";
import { Direction, List } from "../chips/layout.ts";
import {
  findEntry,
  listedCell,
  listLength,
  loadLevel,
  lower,
  NOT_FOUND,
  Place,
  upper,
} from "../chips/level.ts";
import { facingOf, kindOf, Tile } from "../chips/tiles.ts";
import { cellCount, NOWHERE } from "../grid.ts";
import { loadEntryRules } from "./allowed.ts";
import { isMonsterOrSwimmer, markDeadTiles } from "./map.ts";
import { addMover, CHIP, setUp } from "./movers.ts";
import { openTrapsAtStart } from "./traps.ts";

/** A monster that the level does not list never moves. */
function listMonsters(): void {
  for (let index = 0; index < listLength[List.Monsters]; index++) {
    const cell = listedCell(List.Monsters, index, Place.Start);
    if (cell === NOWHERE || !isMonsterOrSwimmer(upper[cell]) || lower[cell] === Tile.Cloner) continue;
    addMover(kindOf(upper[cell]), cell, facingOf(upper[cell]));
  }
}

function startingCell(): number {
  for (let cell = cellCount - 1; cell >= 0; cell--) {
    if (upper[cell] >= Tile.Player && findEntry(List.Monsters, cell) === NOT_FOUND) return cell;
  }
  // Buried start: failing that, Chip is under the last listed monster or Chip tile that covers a Chip tile.
  for (let index = listLength[List.Monsters] - 1; index >= 0; index--) {
    const cell = listedCell(List.Monsters, index, Place.Start);
    if (cell === NOWHERE || lower[cell] < Tile.Player) continue;
    if (isMonsterOrSwimmer(upper[cell]) || upper[cell] >= Tile.Player) return cell;
  }
  return 0;
}

export function startLevel(): void {
  loadLevel();
  loadEntryRules();
  loadClock();
  loadInventory();
  markDeadTiles();
  listMonsters();
  setUp(CHIP, Tile.Player, startingCell(), Direction.South);
  openTrapsAtStart();
}
