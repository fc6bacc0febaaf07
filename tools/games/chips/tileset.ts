/** Puts a tileset's tiles in the places of the ROMs' pictures, so that the program is left as it is. */
import { Tile } from "../../../roms/chips/tiles.ts";
import { TILE_PIXELS } from "../../../vm/tiles.ts";
import type { Art } from "../../../vm/types.ts";
import type { NamedFile } from "../../io/files.ts";
import { framesOf } from "../../media/art/frames.ts";
import { colourOf, type ColourTile, colourTileOf, partsOf, quantise } from "../../media/art/true-colour.ts";
import { readTileset } from "./tileset-image.ts";

const EXPLOSION = Tile.FirstUnused;
/** Only chip text has a shut exit. Its tile is made here, and follows the tileset's. */
const SHUT_EXIT = Tile.Count;

const four = (first: Tile): number[] => [first, first + 1, first + 2, first + 3];

/** The tiles of each picture. They share its frames equally, so an animation stands still. */
// prettier-ignore
const PICTURES: Record<string, number[]> = {
  floor: [Tile.Floor], wall: [Tile.Wall], "blue-wall": [Tile.RealBlueWall], "pop-up-wall": [Tile.PopUpWall],
  "thin-wall": [...four(Tile.ThinNorth), Tile.ThinSouthEast],
  dirt: [Tile.Dirt], gravel: [Tile.Gravel], water: [Tile.Water], fire: [Tile.Fire],
  ice: [Tile.Ice], "ice-corner": four(Tile.IceNorthWest),
  force: [Tile.ForceNorth, Tile.ForceWest, Tile.ForceSouth, Tile.ForceEast], "force-random": [Tile.ForceRandom],
  exit: [Tile.Exit], "exit-shut": [SHUT_EXIT], socket: [Tile.Socket], chip: [Tile.Chip],
  teleport: [Tile.Teleport], thief: [Tile.Thief], hint: [Tile.Hint], bomb: [Tile.Bomb], block: [Tile.Block],
  "button-green": [Tile.GreenButton], "toggle-closed": [Tile.ToggleClosed], "toggle-open": [Tile.ToggleOpen],
  "button-red": [Tile.RedButton], cloner: [Tile.Cloner],
  "button-brown": [Tile.BrownButton], trap: [Tile.Trap], "button-blue": [Tile.BlueButton],
  door: four(Tile.BlueDoor),
  "door-red": [Tile.RedDoor], "door-green": [Tile.GreenDoor], "door-yellow": [Tile.YellowDoor],
  key: four(Tile.BlueKey), "key-red": [Tile.RedKey], "key-green": [Tile.GreenKey], "key-yellow": [Tile.YellowKey],
  boots: four(Tile.Flippers),
  "fire-boots": [Tile.FireBoots], skates: [Tile.Skates], "suction-boots": [Tile.SuctionBoots],
  bug: four(Tile.Bug), fireball: four(Tile.Fireball), ball: four(Tile.Ball), tank: four(Tile.Tank),
  glider: four(Tile.Glider), teeth: four(Tile.Teeth), walker: four(Tile.Walker), blob: four(Tile.Blob),
  paramecium: four(Tile.Paramecium), player: four(Tile.Player), swimmer: four(Tile.Swimmer),
  cheer: [Tile.PlayerInExit], burnt: [Tile.Burnt], drowned: [Tile.Drowned],
  splash: [Tile.Drowned], explosion: [EXPLOSION],
};

function dimmed(tile: ColourTile): ColourTile {
  return tile.map((colour) => {
    const grey = partsOf(colour).reduce((sum, part) => sum + part) / 5;
    return colourOf(grey, grey, grey);
  });
}

/** `art` with a tileset's pictures. One that no tileset has stays. Throws an `InputError` for any other file. */
export function tilesetArt(file: NamedFile, art: Art): Art {
  const tileset = readTileset(file);
  tileset[SHUT_EXIT] = dimmed(tileset[Tile.Exit]);
  const tiles = Array.from({ length: art.tiles.length / TILE_PIXELS }, (_, tile) => colourTileOf(art, tile));
  for (const [name, codes] of Object.entries(PICTURES).filter(([known]) => known in art.names)) {
    const frames = framesOf(art, name);
    frames.forEach(
      (tile, frame) => (tiles[tile] = tileset[codes[Math.floor((frame * codes.length) / frames.length)]]),
    );
  }
  return { ...quantise(tiles, art.palette.subarray(0, 3)), names: art.names };
}
