/** Painting a Chip's Challenge map: which layer a tile lands in, and what becomes of the level's lists. */
import { Direction } from "../../../../roms/chips/layout.ts";
import { facingOf, isCloneBlock, isMonsterTile, kindOf, Tile } from "../../../../roms/chips/tiles.ts";
import { indexOf, isOnMap } from "../../../game/cells.ts";
import { ALL_LAYERS, type Brush } from "../../../game/editing/model.ts";
import { isSamePoint } from "../../../game/editing/shapes.ts";
import type { Point } from "../../../game/pack.ts";
import { MAX_COUNT } from "../../../io/limits.ts";
import type { ChipsLevel, KeyStack, Wire } from "../level.ts";
import { isLoadedMachine, playersOf } from "../map.ts";
import { settleOrder } from "./places.ts";
import { aimedTiles, dropCutWires } from "./wires.ts";

export interface ChipsBrush extends Brush {
  /** The tile comes on a clone machine. */
  machine?: boolean;
  /** Lays this stack of keys, and leaves the tiles alone. */
  keys?: KeyStack["counts"];
}

export type ChipsLayer = typeof ALL_LAYERS | "upper" | "lower";

function isPlayer({ textRules }: ChipsLevel, tile: number): boolean {
  return kindOf(tile) === Tile.Player || (textRules && kindOf(tile) === Tile.Swimmer);
}

function isCreature(tile: number): boolean {
  return isMonsterTile(tile) || kindOf(tile) === Tile.Player || kindOf(tile) === Tile.Swimmer;
}

export function hasFacing(tile: number): boolean {
  return isCreature(tile) || isCloneBlock(tile);
}

/** Whether a tile is put on the ground, not in its place. In chip text a block or an item is itself a field. */
function standsOnGround({ textRules }: ChipsLevel, tile: number): boolean {
  if (hasFacing(tile)) return true;
  return textRules ? tile === Tile.Bomb : tile === Tile.Block || (tile >= Tile.BlueKey && tile < Tile.Player);
}

/** What would be left of a cell as ground for something new. A wall makes way. */
function groundAt(level: ChipsLevel, at: number): number {
  const top = level.upper[at];
  if (standsOnGround(level, top) || top === Tile.Block) return level.lower[at];
  return top === Tile.Wall || top >= Tile.BlueKey ? Tile.Floor : top;
}

/** The upper and the lower tile after a brush has been on a cell. */
function stack(level: ChipsLevel, at: number, { tile, machine }: ChipsBrush): [number, number] {
  const [top, ground] = [level.upper[at], groundAt(level, at)];
  if (machine) return [tile, Tile.Cloner];
  const load = tile === Tile.Cloner ? top : ground === Tile.Cloner ? tile : Tile.Floor;
  if (load === Tile.Block) return [Tile.CloneBlock + Direction.South, Tile.Cloner];
  if (isMonsterTile(load) || isCloneBlock(load)) return [load, Tile.Cloner];
  return [tile, standsOnGround(level, tile) && ground !== Tile.Cloner ? ground : Tile.Floor];
}

function lift({ upper, lower }: ChipsLevel, at: number): void {
  upper[at] = lower[at];
  lower[at] = Tile.Floor;
}

export function isFreeMonster({ upper, lower }: ChipsLevel, at: number): boolean {
  return isMonsterTile(upper[at]) && lower[at] !== Tile.Cloner;
}

/** A new monster moves last. One that replaces another keeps its turn, or stands still as that did. */
function followMonsters(before: ChipsLevel, after: ChipsLevel, cells: Point[]): Point[] {
  const became = (point: Point, from: ChipsLevel, to: ChipsLevel): boolean =>
    isOnMap(to, point) && !isFreeMonster(from, indexOf(to, point)) && isFreeMonster(to, indexOf(to, point));
  return [
    ...before.monsterOrder.filter((point) => !became(point, after, before) && !became(point, before, after)),
    ...cells.filter((point) => became(point, before, after)),
  ];
}

/** Chip text wants a link to where clones come out, so a painted machine gets one to the cell that it faces. */
function aimMachines(level: ChipsLevel, cells: Point[]): Wire[] {
  const machines = cells.filter((cell) => isLoadedMachine(level, indexOf(level, cell)));
  const painted = new Set(machines.map((cell) => indexOf(level, cell)));
  const added = machines.flatMap((from) => {
    const facing = facingOf(level.upper[indexOf(level, from)]);
    const step = (less: Direction, more: Direction): number =>
      Number(facing === more) - Number(facing === less);
    const to = {
      x: from.x + step(Direction.West, Direction.East),
      y: from.y + step(Direction.North, Direction.South),
    };
    return level.textRules && isOnMap(level, to) ? { from, to } : [];
  });
  return [...level.cloneExits.filter(({ from }) => !painted.has(indexOf(level, from))), ...added];
}

function withoutStacks(level: ChipsLevel, cells: Point[]): ChipsLevel {
  const gone = new Set(level.keyStacks.length > 0 ? cells.map((cell) => indexOf(level, cell)) : []);
  return { ...level, keyStacks: level.keyStacks.filter((keys) => !gone.has(indexOf(level, keys))) };
}

/** Runs `change` on a copy of the layers, then brings the lists up to date. */
function repaint(before: ChipsLevel, cells: Point[], change: (after: ChipsLevel) => void): ChipsLevel {
  const after = { ...before, upper: before.upper.slice(), lower: before.lower.slice() };
  change(after);
  after.monsterOrder = followMonsters(before, after, cells);
  return settleOrder(dropCutWires(before, after));
}

export function withoutPlayers(level: ChipsLevel): ChipsLevel {
  const players = playersOf(level);
  return repaint(level, players, (after) => players.forEach((player) => lift(after, indexOf(after, player))));
}

/** No cell may be listed twice. */
export function paintChips(
  level: ChipsLevel,
  all: Point[],
  brush: ChipsBrush,
  layer: ChipsLayer,
): ChipsLevel {
  const { keys: counts, tile } = brush;
  if (counts) {
    const added = counts.some(Boolean) ? all.map((cell) => ({ ...cell, counts })) : [];
    return { ...level, keyStacks: [...withoutStacks(level, all).keyStacks, ...added] };
  }
  if (layer !== ALL_LAYERS && !brush.machine)
    return repaint(level, all, (after) => all.forEach((cell) => (after[layer][indexOf(after, cell)] = tile)));
  const cells = isPlayer(level, tile) ? all.slice(-1) : all;
  const base = isPlayer(level, tile) ? withoutPlayers(level) : level;
  return repaint(standsOnGround(level, tile) ? base : withoutStacks(base, cells), cells, (after) => {
    for (const cell of cells) {
      const at = indexOf(base, cell);
      [after.upper[at], after.lower[at]] = stack(base, at, brush);
    }
    after.cloneExits = aimMachines(after, cells);
  });
}

export function eraseChips(level: ChipsLevel, cells: Point[], layer: ChipsLayer): ChipsLevel {
  if (layer !== ALL_LAYERS) return paintChips(level, cells, { tile: Tile.Floor }, layer);
  const stacks = new Set(level.keyStacks.map((keys) => indexOf(level, keys)));
  const bare = cells.filter((cell) => !isCreature(level.upper[indexOf(level, cell)]));
  return repaint(withoutStacks(level, bare), cells, (after) => {
    for (const at of cells.map((cell) => indexOf(level, cell))) {
      if (isLoadedMachine(level, at)) after.lower[at] = Tile.Floor;
      if (isCreature(level.upper[at]) || !stacks.has(at)) lift(after, at);
    }
  });
}

export function pickChips(level: ChipsLevel, cell: Point, layer: ChipsLayer): ChipsBrush {
  const at = indexOf(level, cell);
  if (layer !== ALL_LAYERS) return { tile: level[layer][at] };
  if (isLoadedMachine(level, at)) return { tile: aimedTiles(level)[at], machine: true };
  const keys = level.keyStacks.find((stacked) => isSamePoint(stacked, cell))?.counts;
  return keys && !hasFacing(level.upper[at]) ? { tile: Tile.Floor, keys } : { tile: level.upper[at] };
}

export function chipsOnMap({ upper, lower }: ChipsLevel): number {
  let chips = 0;
  for (let at = 0; at < upper.length; at++)
    chips += Number(upper[at] === Tile.Chip) + Number(lower[at] === Tile.Chip);
  return chips;
}

/** A level that asks for all of its chips goes on doing so as they come and go. */
export function followChips(before: ChipsLevel, after: ChipsLevel): ChipsLevel {
  if (before.upper === after.upper) return after;
  return before.chips === chipsOnMap(before)
    ? { ...after, chips: Math.min(chipsOnMap(after), MAX_COUNT) }
    : after;
}
