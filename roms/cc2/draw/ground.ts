/** How terrain looks. */
import { drawTile, picture } from "../../console.ts";
import { cellX, cellY } from "../../grid.ts";
import { Pace, phase } from "../../pace.ts";
import { Flag, Gate, Terrain } from "../layout.ts";
import { NOBODY } from "../rules/actors.ts";
import { touchedOn, touchedWall } from "../rules/allowed.ts";
import { firstWall, hasFlag, modifier, occupant, terrain } from "../rules/board.ts";
import { arms, isWiredOff, liveSides, tunnelsAt } from "../rules/circuits.ts";
import { subtick } from "../rules/clock.ts";
import { ALL_SIDES, Turn, turned } from "../rules/directions.ts";
import { gateKind, isCounter, outputOf } from "../rules/power.ts";
import { hasSwitch, piecesAt, usablePieces } from "../rules/tracks.ts";
import { artFacing } from "./animation.ts";

/** The art's frame for each colour of key and door: red, blue, yellow, green. */
export const COLOUR_FRAMES = [1, 0, 3, 2];
const FORCE_FRAMES = 4;
const TOUCH_SHOWS_FOR = 12;
const FIRST_LETTER = 0x1c;
const LAST_LETTER = 0x5f;
/** A track's first four pieces are curves. */
const CURVES = 15;
const STRAIGHTS_SHIFT = 4;

export function drawAt(cell: number, tile: number): void {
  drawTile(cellX[cell], cellY[cell], tile);
}

function gatePicture(cell: number): number {
  if (hasFlag(Flag.HiddenWires)) return picture("floor");
  if (isCounter(cell)) return picture("counter") + modifier[cell] - Gate.Counter;
  const facing = artFacing(outputOf(cell));
  // prettier-ignore
  switch (gateKind(cell)) {
    case Gate.Inverter: return picture("gate-not") + facing;
    case Gate.And: return picture("gate-and") + facing;
    case Gate.Or: return picture("gate-or") + facing;
    case Gate.Xor: return picture("gate-xor") + facing;
    case Gate.Nand: return picture("gate-nand") + facing;
    case Gate.Latch: return picture("gate-latch") + facing;
    default: return picture("gate-latch-mirrored") + facing;
  }
}

/** What fills the whole cell. The eye shows the truth about hidden and fake walls. */
function groundPicture(cell: number, hasEye: boolean): number {
  const tile = terrain[cell];
  // prettier-ignore
  switch (tile) {
    case Terrain.Wall: return picture("wall");
    case Terrain.SteelWall: return picture("steel-wall");
    case Terrain.ColouredFloor: return picture("coloured-floor") + (modifier[cell] & 3);
    case Terrain.ColouredWall: return picture("coloured-wall") + (modifier[cell] & 3);
    case Terrain.HiddenWall: return hasEye ? picture("hidden-wall") : picture("floor");
    case Terrain.InvisibleWall:
      return hasEye || (cell === touchedWall && subtick < touchedOn + TOUCH_SHOWS_FOR) ? picture("invisible-wall") : picture("floor");
    case Terrain.RealBlueWall: return picture("blue-wall");
    case Terrain.FakeBlueWall: return hasEye ? picture("blue-wall-fake") : picture("blue-wall");
    case Terrain.RealGreenWall: return picture("green-wall");
    case Terrain.FakeGreenWall: return hasEye || occupant[cell] !== NOBODY ? picture("green-wall-fake") : picture("green-wall");
    case Terrain.PopUpWall: return picture("pop-up-wall");
    case Terrain.ToggleClosed: return picture("toggle-closed");
    case Terrain.ToggleOpen: return picture("toggle-open");
    case Terrain.PurpleClosed: return picture("purple-closed");
    case Terrain.PurpleOpen: return picture("purple-open");

    case Terrain.Water: return picture("water") + phase(Pace.Slow);
    case Terrain.Turtle: return picture("turtle") + phase(Pace.Slow);
    case Terrain.Slime: return picture("slime") + phase(Pace.Slow);
    case Terrain.Fire: return picture("fire") + phase(Pace.Medium);
    case Terrain.JetOff: return picture("jet-off");
    case Terrain.JetOn: return picture("jet-on") + phase(Pace.Fast);
    case Terrain.Dirt: return picture("dirt");
    case Terrain.Gravel: return picture("gravel");
    case Terrain.Ice: return picture("ice");
    // The art's corners start with the one whose first wall is to the west.
    case Terrain.IceSouthWest: case Terrain.IceNorthWest: case Terrain.IceNorthEast: case Terrain.IceSouthEast:
      return picture("ice-corner") + turned(firstWall(tile), Turn.Right);
    case Terrain.SwivelSouthWest: case Terrain.SwivelNorthWest: case Terrain.SwivelNorthEast: case Terrain.SwivelSouthEast:
      return picture("swivel") + turned(firstWall(tile), Turn.Right);
    case Terrain.ForceNorth: case Terrain.ForceEast: case Terrain.ForceSouth: case Terrain.ForceWest:
      return picture("force") + artFacing(tile - Terrain.ForceNorth) * FORCE_FRAMES + phase(Pace.Fast);
    case Terrain.ForceRandom: return picture("force-random") + phase(Pace.Medium);
    case Terrain.Track: return picture("track-bed") + (hasSwitch(cell) ? 1 : 0);

    case Terrain.RedDoor: case Terrain.BlueDoor: case Terrain.YellowDoor: case Terrain.GreenDoor:
      return picture("door") + COLOUR_FRAMES[tile - Terrain.RedDoor];
    case Terrain.Socket: return picture("socket");
    case Terrain.Exit: return picture("exit") + phase(Pace.Medium);
    case Terrain.Hint: return picture("hint");
    case Terrain.ToolThief: return picture("thief");
    case Terrain.KeyThief: return picture("key-thief");
    case Terrain.MenOnly: return picture("hero-only");
    case Terrain.WomenOnly: return picture("heroine-only");
    case Terrain.RedTeleport: return isWiredOff(cell) ? picture("teleport-red-off") : picture("teleport-red") + phase(Pace.Medium);
    case Terrain.BlueTeleport: return picture("teleport") + phase(Pace.Medium);
    case Terrain.YellowTeleport: return picture("teleport-yellow") + phase(Pace.Medium);
    case Terrain.GreenTeleport: return picture("teleport-green") + phase(Pace.Medium);
    case Terrain.Transmogrifier: return isWiredOff(cell) ? picture("transmogrifier-off") : picture("transmogrifier") + phase(Pace.Slow);
    case Terrain.OpenTrap: return picture("trap-open");
    case Terrain.ClosedTrap: return picture("trap");
    case Terrain.Cloner: return picture("cloner");

    case Terrain.GreenButton: return picture("button-green");
    case Terrain.BlueButton: return picture("button-blue");
    case Terrain.RedButton: return picture("button-red");
    case Terrain.BrownButton: return picture("button-brown");
    case Terrain.GreyButton: return picture("button-grey");
    case Terrain.PinkButton: return picture("button-pink");
    case Terrain.BlackButton: return picture("button-black");
    case Terrain.OrangeButton: return picture("button-orange");
    case Terrain.YellowButton: return picture("button-yellow");
    case Terrain.SwitchOff: case Terrain.SwitchOn: return picture("switch") + tile - Terrain.SwitchOff;
    case Terrain.Gate: return gatePicture(cell);
    default: return picture("floor");
  }
}

/** `first` starts a picture with a frame for each sum of bits, of which frame 0 is blank. */
export function drawParts(cell: number, first: number, parts: number): void {
  if (parts !== 0) drawAt(cell, first + parts);
}

function drawTrack(cell: number): void {
  const usable = usablePieces(cell);
  const idle = piecesAt(cell) & ~usable;
  drawParts(cell, picture("idle-curves"), idle & CURVES);
  drawParts(cell, picture("idle-straights"), idle >> STRAIGHTS_SHIFT);
  drawParts(cell, picture("track-curves"), usable & CURVES);
  drawParts(cell, picture("track-straights"), usable >> STRAIGHTS_SHIFT);
}

function drawLetter(cell: number, letter: number): void {
  if (letter >= FIRST_LETTER && letter <= LAST_LETTER)
    drawAt(cell, picture("letter") + letter - FIRST_LETTER);
}

function drawWires(cell: number): void {
  const sides = modifier[cell] & ALL_SIDES;
  // prettier-ignore
  switch (terrain[cell]) {
    case Terrain.Floor: case Terrain.SteelWall:
      drawParts(cell, picture("wire"), sides);
      if (sides !== 0) drawParts(cell, picture("wire-live"), liveSides(cell));
      return drawParts(cell, picture("tunnel"), tunnelsAt(cell));
    case Terrain.Gate: case Terrain.Transmogrifier: case Terrain.RedTeleport: case Terrain.BlueTeleport:
    case Terrain.PinkButton: case Terrain.BlackButton: case Terrain.SwitchOff: case Terrain.SwitchOn:
      drawParts(cell, picture("lead"), arms[cell]);
      return drawParts(cell, picture("lead-live"), liveSides(cell));
  }
}

export function drawGround(cell: number, hasEye: boolean): void {
  const tile = terrain[cell];
  const detail = modifier[cell];
  drawAt(cell, groundPicture(cell, hasEye));
  if (tile === Terrain.Track) drawTrack(cell);
  else if (tile === Terrain.Cloner) drawParts(cell, picture("cloner-arrows"), detail & ALL_SIDES);
  else if (tile === Terrain.LetterFloor) drawLetter(cell, detail);
  else if (!hasFlag(Flag.HiddenWires)) drawWires(cell);
}
