/** What the palette offers, in groups. What has a facing is listed by its kind. */
import { Tile } from "../../../roms/chips/tiles.ts";
import { Square } from "../../../roms/sokoban/layout.ts";
import type { Brush } from "../../../tools/editor/brush.ts";
import { FORCE_FLOORS, ICE_CORNERS, THIN_WALLS } from "../../../tools/editor/turning.ts";

const plain = (...tiles: number[]): Brush[] => tiles.map((tile) => ({ tile }));
const four = (first: Tile): number[] => [0, 1, 2, 3].map((step) => first + step);

// prettier-ignore
const MONSTERS = [
  Tile.Bug, Tile.Paramecium, Tile.Glider, Tile.Fireball, Tile.Ball, Tile.Walker, Tile.Tank, Tile.Teeth, Tile.Blob,
];

// prettier-ignore
export const CHIPS_GROUPS: Record<string, Brush[]> = {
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

const { Wall, Goal, Box, Player } = Square;
export const SOKOBAN_GROUPS = { Squares: plain(Wall, 0, Box, Goal, Player, Box | Goal, Player | Goal) };
