/** Lit dynamite, and its blast. */
import { sound } from "../../console.ts";
import { NOWHERE } from "../../grid.ts";
import { Cover, Item, Terrain } from "../layout.ts";
import { playAt } from "../panel.ts";
import { actors, create, NOBODY } from "./actors.ts";
import { cover, item, modifier, occupant, terrain } from "./board.ts";
import { diamondCell, SIDES } from "./directions.ts";
import { createRemains, Death, destroy } from "./endings.ts";
import { Kind } from "./kinds.ts";

export const FUSE = 256;
/** The blast spreads by a diamond of cells in each of the fuse's last sub-ticks. */
const BLAST_RADIUS = 3;

/** It gets a copy of the inventory of the player who has just left the cell. */
export function lightDynamite(cell: number, player: number): void {
  const slot = create(Kind.Dynamite, cell, actors[player].facing);
  actors[slot].keys = actors[player].keys;
  actors[slot].tools = actors[player].tools;
  actors[slot].timer = FUSE;
  item[cell] = Item.None;
  playAt(cell, sound("fuse"));
}

function blast(cell: number): void {
  const slot = occupant[cell];
  const { kind } = actors[slot];
  const tile = terrain[cell];
  if (cover[cell] & Cover.Canopy) {
    cover[cell] &= Cover.BanSign;
    if (kind === Kind.Dynamite) destroy(slot, Death.Bombed);
    return;
  }
  cover[cell] = item[cell] = 0;
  if (slot !== NOBODY) {
    destroy(slot, Death.Bombed);
    if (tile === Terrain.Floor) terrain[cell] = kind === Kind.IceBlock ? Terrain.Water : Terrain.Fire;
  } else if (
    tile !== Terrain.Floor &&
    tile !== Terrain.SteelWall &&
    tile !== Terrain.Socket &&
    tile !== Terrain.Gate
  ) {
    terrain[cell] = Terrain.Floor;
    modifier[cell] = 0;
    createRemains(Kind.Explosion, cell);
  }
}

export function burnFuse(slot: number): void {
  const centre = actors[slot].cell;
  occupant[centre] = slot;
  const radius = BLAST_RADIUS - --actors[slot].timer;
  for (let index = 0; index < SIDES * radius; index++) {
    const cell = diamondCell(centre, radius, index);
    const isTip = radius === BLAST_RADIUS && index % radius === 0;
    if (cell !== NOWHERE && !isTip) blast(cell);
  }
  if (radius === BLAST_RADIUS) blast(centre);
}
