/** Writes the nearest chip text for any Chip's Challenge level, and says what that loses. */
import { Direction } from "../../../../../roms/chips/layout.ts";
import { facingOf, isMonsterTile, Tile } from "../../../../../roms/chips/tiles.ts";
import { cellName, cellsWhere, indexOf, isOnMap } from "../../../../game/cells.ts";
import type { Losses } from "../../../../game/losses.ts";
import type { Point } from "../../../../game/pack.ts";
import { oneLine } from "../../../../io/text.ts";
import { type ChipsLevel, firstWires, type Wire } from "../../level.ts";
import { cellsOfKind, cellsWith, exitWaitsForChips, isLoadedMachine, playersOf } from "../../map.ts";
import type { Cell } from "./cells.ts";
import { BUTTON_WIRES, MACHINES, swapKeyOrder } from "./codes.ts";
import { spellCell } from "./spell.ts";

/** A thin wall on the north or west goes to the other side of its edge, if there is floor to take it. */
function moveThinWalls(level: ChipsLevel, cells: Cell[]): void {
  const moves: { tile: Tile; dx: number; dy: number; fields: Record<string, string> }[] = [
    { tile: Tile.ThinNorth, dx: 0, dy: -1, fields: { FO: "FS", FR: "FD" } },
    { tile: Tile.ThinWest, dx: -1, dy: 0, fields: { FO: "FR", FS: "FD" } },
  ];
  for (const { tile, dx, dy, fields } of moves) {
    const neighbours = cellsWith(level, tile).map(({ x, y }) => ({ x: x + dx, y: y + dy }));
    for (const point of neighbours.filter((neighbour) => isOnMap(level, neighbour))) {
      const cell = cells[indexOf(level, point)];
      cell.field = fields[cell.field] ?? cell.field;
    }
  }
}

function spellCells(level: ChipsLevel, losses: Losses): Cell[] {
  const cells = cellsWhere(level, () => true).map((point, at) =>
    spellCell(level.upper[at], level.lower[at], (message) => losses.add(message, point)),
  );
  for (const stack of level.keyStacks.filter((point) => isOnMap(level, point))) {
    stack.counts.forEach((count, colour) => (cells[indexOf(level, stack)].keys[colour] += count));
  }
  return cells;
}

/** Chip text has exactly one player. In a DAT he is the last, or else starts at 0/0; a swimmer is scenery. */
function settlePlayer(level: ChipsLevel, cells: Cell[], losses: Losses): void {
  const player = playersOf(level).at(-1);
  for (const figure of [...cellsOfKind(level, Tile.Player), ...cellsOfKind(level, Tile.Swimmer)]) {
    if (figure.x === player?.x && figure.y === player.y) continue;
    losses.add("chip text cannot hold the extra player or swimmer at @", figure);
    cells[indexOf(level, figure)].monster = "";
  }
  if (player) return;
  losses.add("chip text needs a player, so one would start at @", { x: 0, y: 0 });
  cells[0] = { ...cells[0], field: cells[0].field in MACHINES ? "FO" : cells[0].field, monster: "PL" };
}

function checkMonsters(level: ChipsLevel, losses: Losses): void {
  const isFree = (at: number): boolean => isMonsterTile(level.upper[at]) && level.lower[at] !== Tile.Cloner;
  const listed = level.monsterOrder.filter((point) => isOnMap(level, point) && isFree(indexOf(level, point)));
  const moving = new Set(listed.map((point) => indexOf(level, point)));
  for (const still of cellsWhere(level, (at) => isFree(at) && !moving.has(at))) {
    losses.add("in chip text the monster at @ would move, where here it stands still", still);
  }
  const early = listed.find(
    (point, index) => index > 0 && indexOf(level, point) <= indexOf(level, listed[index - 1]),
  );
  if (early) losses.add("in chip text monsters move in reading order, and the one at @ does not", early);
}

function checkText(level: ChipsLevel, losses: Losses): void {
  if (level.author) losses.add("chip text has no place for the level's author");
  if (level.notes) losses.add("chip text has no place for the level's notes");
  for (const field of ["title", "password", "hint"] as const) {
    if (oneLine(level[field]) !== level[field].trim())
      losses.add(`chip text has only one line for the ${field}`);
  }
}

/** Returns the chips to ask for. */
function checkDatRules(level: ChipsLevel, losses: Losses): number {
  if (level.textRules) return level.chips;
  for (const frog of level.pathFrogs ? [] : cellsOfKind(level, Tile.Teeth)) {
    losses.add(
      "in chip text the teeth at @ would take a shortest path",
      frog,
      "reading it with --frog direct avoids that",
    );
  }
  if (!exitWaitsForChips(level)) return level.chips;
  for (const exit of cellsWith(level, Tile.Exit)) {
    losses.add("in chip text the exit at @ would stay shut until the chips are collected", exit);
  }
  return 0;
}

/** In chip text a machine's link gives its facing. */
function machineExits(level: ChipsLevel, cells: Cell[], losses: Losses): Wire[] {
  const linked = new Set(level.cloneExits.map(({ from }) => indexOf(level, from)));
  const added = cellsWhere(level, (at) => isLoadedMachine(level, at) && !linked.has(at)).flatMap((from) => {
    const at = indexOf(level, from);
    const facing = facingOf(level.upper[at]);
    const isDefault = facing === facingOf(MACHINES[cells[at].field]);
    const dx = Number(facing === Direction.East) - Number(facing === Direction.West);
    const dy = Number(facing === Direction.South) - Number(facing === Direction.North);
    const to = { x: from.x + dx, y: from.y + dy };
    if (isOnMap(level, to)) return isDefault && level.textRules ? [] : [{ from, to }];
    if (!isDefault) losses.add("chip text cannot turn the clone machine at @ toward the map's edge", from);
    return [];
  });
  return [...level.cloneExits, ...added];
}

/** A DAT's button works only its first link, but any link from a held button keeps a trap open. */
function buttonWires(level: ChipsLevel, wires: Wire[], losses: Losses): Wire[] {
  if (level.textRules) return wires;
  const kept = firstWires(wires);
  const known = new Set(kept.map(({ from, to }) => `${cellName(from)} ${cellName(to)}`));
  for (const { from, to } of wires) {
    if (known.has(`${cellName(from)} ${cellName(to)}`) || !isOnMap(level, from) || !isOnMap(level, to))
      continue;
    losses.add("chip text cannot hold the idle second link of the button at @", from);
  }
  return kept;
}

function linkLines(level: ChipsLevel, cells: Cell[], losses: Losses): string[] {
  const line = (code: string, points: (Point | null)[]): string[] =>
    points.every((point) => !point || isOnMap(level, point))
      ? [code + points.map((point) => (point ? cellName(point) : "-1/-1")).join(",")]
      : [];
  const machineAt = (point: Point): string => {
    const field = cells[indexOf(level, point)]?.field;
    return field in MACHINES ? field : "CE";
  };
  return [
    ...machineExits(level, cells, losses).flatMap(({ from, to }) => line(machineAt(from), [from, to])),
    ...Object.entries(BUTTON_WIRES).flatMap(([code, list]) => {
      const wires = list === "tankLinks" ? level[list] : buttonWires(level, level[list], losses);
      return wires.flatMap(({ from, to }) => line(code, [from, to]));
    }),
    ...level.teleportLinks.flatMap(({ from, targets }) => line("TE", [from, ...targets])),
  ];
}

function cellText({ field, keys, monster }: Cell): string {
  return `${field}${keys.some(Boolean) ? swapKeyOrder(keys).join("/") : ""}${monster},`;
}

/** One row of the map to a line. */
export function writeChipText(level: ChipsLevel, losses: Losses): string {
  const { width, height, time } = level;
  const cells = spellCells(level, losses);
  moveThinWalls(level, cells);
  settlePlayer(level, cells, losses);
  checkMonsters(level, losses);
  checkText(level, losses);
  const header = [width, height, time, checkDatRules(level, losses), oneLine(level.password)].join(",");
  const rows = Array.from({ length: height }, (_, y) =>
    cells
      .slice(y * width, (y + 1) * width)
      .map(cellText)
      .join(""),
  );
  return [
    oneLine(level.title),
    header,
    oneLine(level.hint),
    ...rows,
    ...linkLines(level, cells, losses),
    "",
  ].join("\n");
}
