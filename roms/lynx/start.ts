/** The start of a level: lifting the actors off the map, and refusing what these rules cannot play. */
import { loadClock } from "../chips/clock.ts";
import { loadInventory } from "../chips/inventory.ts";
import { Direction, List } from "../chips/layout.ts";
import { farExitOf, listedCell, listLength, loadLevel, lower, Place, upper } from "../chips/level.ts";
import { isItem } from "../chips/terrain.ts";
import { facingOf, isCloneBlock, kindOf, Tile } from "../chips/tiles.ts";
import { refuseLevel, text } from "../console.ts";
import { cellCount, NOWHERE } from "../grid.ts";
import { CHIP, claimed, place } from "./actors.ts";
import { wireButtons } from "./buttons.ts";
import { loadGround } from "./ground.ts";

function isActorTile(tile: Tile): boolean {
  return tile >= Tile.Swimmer ? !isItem(tile) : tile === Tile.Block || isCloneBlock(tile);
}

function asTerrain(tile: Tile): Tile {
  const isPicture =
    (tile >= Tile.Drowned && tile <= Tile.Bombed) || tile === Tile.FakeExit || tile === Tile.OtherFakeExit;
  return isPicture || tile === Tile.Unused ? Tile.Wall : tile;
}

/** Refuses layers that need the MS rules. The result is Chip's place among the actors, in reading order. */
function checkLayers(): number {
  let actors = 0;
  let chips = 0;
  let chipPlace = 0;
  for (let cell = 0; cell < cellCount; cell++) {
    const isActor = isActorTile(upper[cell]);
    if (upper[cell] >= Tile.Player && chips++ === 0) chipPlace = actors;
    if (isActor) actors++;
    if (lower[cell] === Tile.Floor) continue;
    if (isActorTile(lower[cell]))
      refuseLevel(text("a monster, block or player lies under another tile, which needs the MS rules"));
    else if (!isActor)
      refuseLevel(text("a tile is buried under terrain or an item, which needs the MS rules"));
  }
  if (chips === 0) refuseLevel(text("the level has no player"));
  if (chips > 1) refuseLevel(text("the level has more than one player, which needs the MS rules"));
  return chipPlace;
}

function checkWires(): void {
  if (listLength[List.Teleports] > 0) refuseLevel(text("linked teleports need the MS rules"));
  for (let wire = 0; wire < listLength[List.CloneExits]; wire++) {
    const machine = listedCell(List.CloneExits, wire, Place.Start);
    if (machine !== NOWHERE && farExitOf(machine) !== NOWHERE) {
      refuseLevel(text("a clone machine with a distant exit needs the MS rules"));
    }
  }
}

function addActor(slot: number, tile: Tile, cell: number): void {
  if (tile >= Tile.Player) return place(slot, Tile.Player, cell, Direction.South);
  claimed[cell] = 1;
  if (tile === Tile.Block) place(slot, Tile.Block, cell, Direction.North);
  else place(slot, isCloneBlock(tile) ? Tile.Block : kindOf(tile), cell, facingOf(tile));
}

/** Slots are in reading order, except that Chip changes places with the first actor. */
function liftActors(chipPlace: number): void {
  let count = 0;
  for (let cell = 0; cell < cellCount; cell++) {
    let tile = upper[cell];
    // The codes below the block's are all plain terrain.
    if (tile < Tile.Block) continue;
    if (isActorTile(tile)) {
      addActor(count === chipPlace ? CHIP : count || chipPlace, tile, cell);
      count++;
      tile = lower[cell];
    }
    upper[cell] = asTerrain(tile);
  }
}

export function startLevel(): void {
  loadLevel();
  loadGround();
  loadClock();
  loadInventory();
  checkWires();
  liftActors(checkLayers());
  wireButtons();
}
