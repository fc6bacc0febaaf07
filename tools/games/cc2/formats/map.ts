/** The map of a `.c2m`: a width, a height, and for each cell a run of tiles that ends with its terrain. */
import { Actor, ARROWS_UNIT, Cover, Gate, Item, MAX_CELLS, Terrain } from "../../../../roms/cc2/layout.ts";
import { cellName, pointAt } from "../../../game/cells.ts";
import type { Point } from "../../../game/pack.ts";
import { u16 } from "../../../io/bytes.ts";
import { blankCc2Level, type Cc2Level } from "../level.ts";

enum Code {
  OldThinSouth = 0x1b,
  OldThinEast = 0x1c,
  OldThinSouthEast = 0x1d,
  OldCloner = 0x43,
  Panel = 0x6d,
  Modifier8 = 0x76,
  Modifier16 = 0x77,
  Modifier32 = 0x78,
  BanSign = 0x7f,
}

const SIDES = 15;
const PANEL_BITS = Cover.ThinWalls | Cover.Canopy;
const OLD_THIN_WALLS: Record<number, number> = {
  [Code.OldThinSouth]: 4,
  [Code.OldThinEast]: 2,
  [Code.OldThinSouthEast]: 6,
};

/** The bits of the modifier that mean something. Other terrain has none. */
const MODIFIER_BITS: Record<number, number> = {
  [Terrain.Floor]: 0xff,
  [Terrain.SteelWall]: SIDES,
  [Terrain.RedTeleport]: SIDES,
  [Terrain.BlueTeleport]: SIDES,
  [Terrain.PinkButton]: SIDES,
  [Terrain.BlackButton]: SIDES,
  [Terrain.SwitchOff]: SIDES,
  [Terrain.SwitchOn]: SIDES,
  [Terrain.Transmogrifier]: SIDES,
  [Terrain.Cloner]: SIDES,
  [Terrain.ColouredFloor]: 3,
  [Terrain.ColouredWall]: 3,
  [Terrain.LetterFloor]: 0xff,
  [Terrain.Track]: 0xffff,
  [Terrain.Gate]: 0xff,
};

function isGate(modifier: number): boolean {
  const isAmong = (first: Gate, count: number): boolean => modifier >= first && modifier < first + count;
  return modifier < Gate.Nand + 4 || isAmong(Gate.Counter, 10) || isAmong(Gate.MirroredLatch, 4);
}

function hex(code: number): string {
  return `0x${code.toString(16).toUpperCase().padStart(2, "0")}`;
}

/** Gives a level with only its map filled in. Old codes become today's. */
export function readMap(bytes: Uint8Array, fail: (message: string, cell?: Point) => never): Cc2Level {
  const [width = 0, height = 0] = bytes;
  if (width * height === 0) fail("the map is empty");
  if (width * height > MAX_CELLS)
    fail(`a map of ${width} × ${height} is not supported: the limit is ${MAX_CELLS} cells`);
  const level = blankCc2Level(width, height);
  let at = 2;
  let cell = 0;
  function failHere(message: string): never {
    const point = pointAt(level, cell);
    return fail(`${message} at ${cellName(point)}`, point);
  }
  const next = (): number => (at < bytes.length ? bytes[at++] : failHere("the map ends early"));

  while (cell < width * height) {
    let code = next();
    let modifier = 0;
    if (code >= Code.Modifier8 && code <= Code.Modifier32) {
      for (let place = 0; place < 1 << (code - Code.Modifier8); place++) modifier += next() * 256 ** place;
      code = next();
    }
    if (code === Code.OldCloner) code = Terrain.Cloner;
    if (code in Terrain) {
      if (code === Terrain.Gate && !isGate(modifier)) failHere(`unknown logic gate ${hex(modifier)}`);
      level.terrain[cell] = code;
      level.modifiers[cell++] = modifier & (MODIFIER_BITS[code] ?? 0);
    } else if (code !== Item.None && code in Item) {
      if (level.items[cell]) failHere("two items in one cell");
      level.items[cell] = code;
    } else if (code !== Actor.None && code in Actor) {
      if (level.actors[cell]) failHere("two actors in one cell");
      level.actors[cell] = code;
      level.stances[cell] = next() % ARROWS_UNIT;
      if (code === Actor.ArrowBlock) level.stances[cell] += (next() & SIDES) * ARROWS_UNIT;
    } else if (code === Code.Panel) level.covers[cell] |= next() & PANEL_BITS;
    else if (code === Code.BanSign) level.covers[cell] |= Cover.BanSign;
    else level.covers[cell] |= OLD_THIN_WALLS[code] ?? failHere(`unknown tile ${hex(code)}`);
  }
  return level;
}

/** A cell's tiles are in the order that the original's editor gives them. */
export function writeMap(level: Cc2Level): Uint8Array {
  const bytes = [level.width, level.height];
  level.terrain.forEach((terrain, cell) => {
    const cover = level.covers[cell];
    const actor = level.actors[cell];
    const stance = level.stances[cell];
    const modifier = level.modifiers[cell];
    if (level.items[cell]) bytes.push(level.items[cell]);
    if (cover & Cover.BanSign) bytes.push(Code.BanSign);
    if (cover & PANEL_BITS) bytes.push(Code.Panel, cover & PANEL_BITS);
    if (actor) bytes.push(actor, stance % ARROWS_UNIT);
    if (actor === Actor.ArrowBlock) bytes.push(Math.floor(stance / ARROWS_UNIT));
    if (modifier > 0xff) bytes.push(Code.Modifier16, ...u16(modifier));
    else if (modifier > 0) bytes.push(Code.Modifier8, modifier);
    bytes.push(terrain);
  });
  return Uint8Array.from(bytes);
}
