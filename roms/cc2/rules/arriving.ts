/** What a cell does to an actor that has just come all the way into it. */
import { sound } from "../../console.ts";
import { Item, Terrain } from "../layout.ts";
import { playAt } from "../panel.ts";
import { actors, mark, Slide, State } from "./actors.ts";
import { isInert, item, terrain } from "./board.ts";
import { pressButton } from "./buttons.ts";
import { nextNumber } from "./chance.ts";
import { isWiredOff } from "./circuits.ts";
import { Death, destroy } from "./endings.ts";
import { addKeys, has, keyCount } from "./inventory.ts";
import { chipsRequired, meetItem, meetThief } from "./items.ts";
import { isFemale, isMale, isPlayer, isTrappable, Kind } from "./kinds.ts";
import { gripsIce } from "./movement.ts";
import { exitPlayer } from "./players.ts";
import { isPrimed } from "./teleports.ts";
import { enterTrack } from "./tracks.ts";

// prettier-ignore
const BLOB_FORMS = [
  Kind.Glider, Kind.Paramecium, Kind.Fireball, Kind.Bug, Kind.Walker, Kind.Ball, Kind.RedTeeth, Kind.BlueTank, Kind.BlueTeeth,
];

function transmogrified(kind: Kind): Kind {
  // prettier-ignore
  switch (kind) {
    case Kind.Chip: case Kind.MirrorChip: case Kind.DirtBlock: case Kind.Ball: case Kind.BlueTank: case Kind.RedTeeth:
      return kind + 1;
    case Kind.Melinda: case Kind.MirrorMelinda: case Kind.IceBlock: case Kind.Walker: case Kind.YellowTank: case Kind.BlueTeeth:
      return kind - 1;
    case Kind.Fireball: return Kind.Bug;
    case Kind.Bug: return Kind.Glider;
    case Kind.Glider: return Kind.Paramecium;
    case Kind.Paramecium: return Kind.Fireball;
    case Kind.Blob: return BLOB_FORMS[nextNumber() % BLOB_FORMS.length];
    default: return kind;
  }
}

export function isFireproof(slot: number): boolean {
  const { kind } = actors[slot];
  return kind === Kind.Fireball || kind === Kind.DirtBlock || has(slot, Item.FireBoots);
}

function clear(cell: number, effect: number): void {
  terrain[cell] = Terrain.Floor;
  playAt(cell, effect);
}

function enterWater(slot: number): void {
  const { cell, kind } = actors[slot];
  if (kind === Kind.Glider || kind === Kind.Ghost || has(slot, Item.Flippers)) return;
  destroy(slot, Death.Drowned);
  if (kind === Kind.DirtBlock) terrain[cell] = Terrain.Dirt;
  else if (kind === Kind.IceBlock) terrain[cell] = Terrain.Ice;
  else if (kind === Kind.ArrowBlock) terrain[cell] = Terrain.Floor;
}

function enterFire(slot: number): void {
  const { cell, kind } = actors[slot];
  if (kind === Kind.Ghost) {
    if (has(slot, Item.FireBoots)) clear(cell, sound("dig"));
  } else if (!isFireproof(slot)) {
    destroy(slot, Death.Burnt);
    if (kind === Kind.IceBlock) terrain[cell] = Terrain.Water;
  }
}

/** Males keep their green keys, and females their yellow ones. */
function enterDoor(slot: number, door: Terrain): void {
  const { cell, kind } = actors[slot];
  const colour = door - Terrain.RedDoor;
  if (keyCount(slot, colour) === 0) return;
  const keepsKey = door === Terrain.GreenDoor ? isMale(kind) : door === Terrain.YellowDoor && isFemale(kind);
  if (!keepsKey) addKeys(slot, colour, -1);
  clear(cell, sound("door"));
}

/** The terrain acts even if the item has just destroyed the actor: remains press buttons and use teleports. */
export function arrive(slot: number): void {
  const actor = actors[slot];
  const { cell } = actor;
  if (item[cell] !== Item.None && !isInert(cell)) meetItem(slot);
  const { kind } = actor;
  const tile = terrain[cell];
  // prettier-ignore
  switch (tile) {
    case Terrain.Floor:
      return;
    case Terrain.Water:
      return enterWater(slot);
    case Terrain.Fire:
      return enterFire(slot);
    case Terrain.Slime:
      if (kind === Kind.DirtBlock || kind === Kind.IceBlock) clear(cell, sound("splash"));
      else if (kind !== Kind.Ghost && kind !== Kind.Blob) destroy(slot, Death.Slimed);
      return;
    case Terrain.Dirt:
      if (kind !== Kind.Ghost || has(slot, Item.HikingBoots)) clear(cell, sound("dig"));
      return;
    case Terrain.RedDoor: case Terrain.BlueDoor: case Terrain.YellowDoor: case Terrain.GreenDoor:
      return enterDoor(slot, tile);
    case Terrain.Socket:
      if (chipsRequired === 0) clear(cell, sound("socket"));
      return;
    case Terrain.Ice: case Terrain.IceSouthWest: case Terrain.IceNorthWest: case Terrain.IceNorthEast: case Terrain.IceSouthEast:
      if (kind !== Kind.Ghost && gripsIce(slot)) actor.slide = Slide.None;
      return;
    case Terrain.ForceNorth: case Terrain.ForceEast: case Terrain.ForceSouth: case Terrain.ForceWest: case Terrain.ForceRandom:
      if (has(slot, Item.SuctionBoots)) actor.slide = Slide.None;
      return;
    case Terrain.ToolThief: case Terrain.KeyThief:
      return meetThief(slot, tile === Terrain.KeyThief);
    case Terrain.Exit:
      if (isPlayer(kind)) exitPlayer(slot);
      return;
    case Terrain.ClosedTrap: case Terrain.Cloner:
      if (tile === Terrain.Cloner || isTrappable(kind)) mark(slot, State.Held, true);
      return;
    case Terrain.Transmogrifier:
      if (isWiredOff(cell)) return;
      actor.kind = transmogrified(kind);
      if (actor.kind !== kind) playAt(cell, sound("morph"));
      return;
    case Terrain.Track:
      return enterTrack(cell, actor.facing);
    case Terrain.RedTeleport: case Terrain.BlueTeleport: case Terrain.YellowTeleport: case Terrain.GreenTeleport:
      isPrimed[cell] = 1;
      return;
    default:
      return pressButton(cell, actor.facing);
  }
}
