/** Finds the nearest chip text cell for any two tiles, and says what that loses. */
import { Direction } from "../../../../../roms/chips/layout.ts";
import { isCloneBlock, isMonsterTile, kindOf, Tile } from "../../../../../roms/chips/tiles.ts";
import type { Cell } from "./cells.ts";
import { FIELDS, MACHINES, MONSTERS } from "./codes.ts";

/** In `message`, "@" stands for the cell. */
type Lose = (message: string) => void;

const PICTURE = { field: "DF", name: "picture" };
/** Tiles that have no code, each with the field that comes nearest. */
const STAND_INS: Readonly<Record<number, { field: string; name: string }>> = {
  [Tile.ThinNorth]: { field: "FO", name: "thin north wall" },
  [Tile.ThinWest]: { field: "FO", name: "thin west wall" },
  [Tile.PopUpWall]: { field: "FO", name: "pop-up wall" },
  [Tile.Cloner]: { field: "WL", name: "empty clone machine" },
  [Tile.Unused]: { field: "WL", name: "unused tile" },
  [Tile.Bombed]: PICTURE,
  [Tile.PlayerInExit]: PICTURE,
  [Tile.FakeExit]: PICTURE,
  [Tile.OtherFakeExit]: PICTURE,
};

const [FIELD_CODES, MACHINE_CODES, MONSTER_CODES] = [FIELDS, MACHINES, MONSTERS].map(
  (tiles) => new Map(Object.entries(tiles).map(([code, tile]) => [tile, code])),
);

function isKey(tile: number): boolean {
  return tile >= Tile.BlueKey && tile <= Tile.YellowKey;
}

/** The code of what can stand on a field. Blobs and players have one facing. */
function monsterCode(tile: number): string | undefined {
  if (tile < Tile.Swimmer && tile !== Tile.Bomb) return undefined;
  return MONSTER_CODES.get(tile) ?? MONSTER_CODES.get(kindOf(tile) + Direction.South);
}

function fieldCode(tile: number, lose: Lose): string {
  const code = FIELD_CODES.get(tile);
  if (code) return code;
  if (tile >= Tile.Count) return "WL";
  if (tile >= Tile.FirstUnused && tile <= Tile.LastUnused) return "WI";
  if (isCloneBlock(tile)) return "BK";
  const standIn = STAND_INS[tile];
  lose(`chip text cannot hold the ${standIn?.name ?? "buried tile"} at @`);
  return standIn?.field ?? "FO";
}

function machineCode(tile: number, lose: Lose): string {
  const code = MACHINE_CODES.get(tile) ?? MACHINE_CODES.get(kindOf(tile) + Direction.South);
  if (code) return code;
  if (kindOf(tile) === Tile.Tank) return "CL";
  lose("chip text has no clone machine for the glider or blob at @");
  return kindOf(tile) === Tile.Glider ? "CY" : "CO";
}

export function spellCell(upper: number, lower: number, lose: Lose): Cell {
  const cell: Cell = { field: "FO", monster: "", keys: [0, 0, 0, 0] };
  if (lower === Tile.Cloner && (isMonsterTile(upper) || isCloneBlock(upper))) {
    return { ...cell, field: machineCode(upper, lose) };
  }
  cell.monster = monsterCode(upper) ?? "";
  const field = cell.monster || isKey(upper) ? lower : upper;
  if (isKey(field)) cell.keys[field - Tile.BlueKey]++;
  else cell.field = fieldCode(field, lose);
  if (isKey(upper)) cell.keys[upper - Tile.BlueKey]++;
  if (cell.monster || lower === Tile.Floor) return cell;
  if (cell.field === "BK" && isKey(lower)) cell.keys[lower - Tile.BlueKey]++;
  else lose("chip text cannot hold the buried tile at @");
  return cell;
}
