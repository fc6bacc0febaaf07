/** What the palette offers, in groups. What has a facing is listed by its kind. */
import { Tile } from "../../../roms/chips/tiles.ts";
import type { ChipsBrush } from "../../../tools/games/chips/editing/brush.ts";
import { FORCE_FLOORS, ICE_CORNERS, THIN_WALLS } from "../../../tools/games/chips/editing/turning.ts";

const plain = (...tiles: number[]): ChipsBrush[] => tiles.map((tile) => ({ tile }));
const four = (first: Tile): number[] => [0, 1, 2, 3].map((step) => first + step);

// prettier-ignore
const MONSTERS = [
  Tile.Bug, Tile.Paramecium, Tile.Glider, Tile.Fireball, Tile.Ball, Tile.Walker, Tile.Tank, Tile.Teeth, Tile.Blob,
];

// prettier-ignore
export const CHIPS_GROUPS: Record<string, ChipsBrush[]> = {
  Basics: plain(Tile.Floor, Tile.Wall, Tile.Player, Tile.Chip, Tile.Socket, Tile.Exit, Tile.Block, Tile.Hint),
  Ground: plain(
    ...ICE_CORNERS, ...FORCE_FLOORS, Tile.Ice, Tile.Water, Tile.Fire, Tile.Dirt, Tile.Gravel, Tile.ForceRandom,
  ),
  Things: [
    ...plain(...four(Tile.BlueKey), ...four(Tile.BlueDoor)), { tile: Tile.Floor, keys: [2, 0, 0, 1] },
    ...plain(...four(Tile.Flippers), Tile.Thief, Tile.Bomb),
  ],
  Walls: plain(
    Tile.RealBlueWall, Tile.FakeBlueWall, Tile.InvisibleWall, Tile.HiddenWall, ...THIN_WALLS,
    Tile.ThinSouthEast, Tile.PopUpWall,
  ),
  Switches: plain(
    Tile.GreenButton, Tile.ToggleClosed, Tile.ToggleOpen, Tile.BrownButton, Tile.Trap, Tile.BlueButton,
    Tile.RedButton, Tile.Teleport,
  ),
  Monsters: plain(...MONSTERS),
  "Clone machines": [...[Tile.CloneBlock, ...MONSTERS].map((tile) => ({ tile, machine: true })), { tile: Tile.Cloner }],
  Oddities: plain(
    Tile.Swimmer, Tile.Drowned, Tile.Burnt, Tile.Bombed, Tile.CloneBlock, Tile.PlayerInExit, Tile.FakeExit,
    Tile.OtherFakeExit, Tile.Unused,
  ),
};
