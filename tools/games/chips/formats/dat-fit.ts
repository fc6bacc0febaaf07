/** Makes the nearest DAT level of any Chip's Challenge level, and says what that loses. */
import { Direction } from "../../../../roms/chips/layout.ts";
import { directionToward, isMonsterTile, kindOf, Tile } from "../../../../roms/chips/tiles.ts";
import { cellName, indexOf, isOnMap } from "../../../game/cells.ts";
import type { Losses } from "../../../game/losses.ts";
import type { Point } from "../../../game/pack.ts";
import { encodeWindows1252, fitsWindows1252 } from "../../../io/windows-1252.ts";
import { quoted } from "../../../io/wording.ts";
import { blankChipsLevel, type ChipsLevel, firstWires, type Wire } from "../level.ts";
import { cellsOfKind, cellsWith, exitWaitsForChips, isLoadedMachine, playersOf } from "../map.ts";
import { DAT_MAX, DAT_SIDE } from "./dat.ts";
import { fourLetterPassword } from "./password.ts";

function checkText(level: ChipsLevel, losses: Losses): void {
  for (const field of ["title", "hint", "author"] as const) {
    if (!fitsWindows1252(level[field])) losses.add(`the ${field} has characters outside Windows-1252`);
    if (encodeWindows1252(level[field]).length > DAT_MAX.text) {
      losses.add(`the ${field} is longer than a DAT's ${DAT_MAX.text} characters`);
    }
  }
  if (level.notes) losses.add("a DAT has no place for the level's notes");
  const password = fourLetterPassword(level.password);
  if (password !== level.password) {
    losses.add(`a DAT password is four characters, so ${quoted(level.password)} would become "${password}"`);
  }
}

function checkBehaviour(level: ChipsLevel, losses: Losses): void {
  for (const { from } of level.teleportLinks) losses.add("a DAT cannot link the teleport at @", from);
  const tanks = cellsOfKind(level, Tile.Tank).map(cellName);
  const linked = new Set(level.tankLinks.map(({ from, to }) => `${cellName(from)} ${cellName(to)}`));
  for (const { from } of firstWires(level.tankLinks)) {
    if (tanks.every((tank) => linked.has(`${cellName(from)} ${tank}`))) continue;
    losses.add("in a DAT the blue button at @ would turn every tank, not only its linked ones", from);
  }
  for (const frog of level.pathFrogs ? cellsOfKind(level, Tile.Teeth) : []) {
    losses.add("in a DAT the frog at @ would not take a shortest path", frog, "--frog direct accepts that");
  }
  const steered = level.textRules ? [Tile.Bug, Tile.Paramecium, Tile.Teeth] : [];
  for (const cell of steered.flatMap((kind) => cellsOfKind(level, kind))) {
    if (!isLoadedMachine(level, indexOf(level, cell))) continue;
    losses.add(
      "in a DAT the clones of the machine at @ would leave only as another monster steers them",
      cell,
    );
  }
  for (const exit of level.textRules && exitWaitsForChips(level) ? cellsWith(level, Tile.Exit) : []) {
    losses.add(
      "in a DAT the exit at @ would not stay shut until the chips are collected; add a socket",
      exit,
    );
  }
}

/** One key becomes a tile. That plays the same only on floor, or on floor under a block or a monster. */
function layKeys(level: ChipsLevel, losses: Losses): void {
  for (const { x, y, counts } of level.keyStacks) {
    const total = counts[0] + counts[1] + counts[2] + counts[3];
    if (total === 0 || !isOnMap(level, { x, y })) continue;
    const at = indexOf(level, { x, y });
    const key = Tile.BlueKey + counts.findIndex((count) => count > 0);
    const top = level.upper[at];
    const hasRoom = level.lower[at] === Tile.Floor;
    const covered = top === Tile.Block || isMonsterTile(top);
    if (hasRoom && covered) level.lower[at] = key;
    else if (hasRoom && (top === Tile.Floor || top === Tile.Gravel))
      [level.upper[at], level.lower[at]] = [key, top];
    if (total > 1) losses.add("a DAT cannot hold the stack of keys at @", { x, y });
    else if (!hasRoom || !(covered || top === Tile.Floor))
      losses.add("a DAT cannot hold a key on the field at @", { x, y });
  }
}

function turnMachines(level: ChipsLevel, losses: Losses): void {
  for (const { from, to } of firstWires(level.cloneExits)) {
    const at = indexOf(level, from);
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const direction = directionToward(dx, dy);
    if (!isLoadedMachine(level, at) || direction === Direction.None) continue;
    level.upper[at] = kindOf(level.upper[at]) + direction;
    if (Math.abs(dx) + Math.abs(dy) > 1)
      losses.add("in a DAT the clones of the machine at @ would come out beside it", from);
  }
}

function keepFirstWires(wires: Wire[], losses: Losses): Wire[] {
  const kept = firstWires(wires);
  const targets = new Map(kept.map(({ from, to }) => [cellName(from), cellName(to)]));
  const extra = wires.filter(({ from, to }) => targets.get(cellName(from)) !== cellName(to));
  for (const { from } of firstWires(extra))
    losses.add("in a DAT the button at @ would work only its first link", from);
  return kept;
}

/** Walls fill up a small map. Of a large one, the part around the player is kept. */
function reframe(level: ChipsLevel, losses: Losses): ChipsLevel {
  const { width, height } = level;
  if (width === DAT_SIDE && height === DAT_SIDE) return level;
  if (width > DAT_SIDE || height > DAT_SIDE)
    losses.add(`the map is ${width} × ${height}, and a DAT's is 32 × 32`);
  const player = playersOf(level)[0] ?? { x: 0, y: 0 };
  const start = (centre: number, size: number): number =>
    Math.max(0, Math.min(centre - DAT_SIDE / 2, size - DAT_SIDE));
  const [left, top] = [start(player.x, width), start(player.y, height)];
  const frame = blankChipsLevel(DAT_SIDE, DAT_SIDE);
  frame.upper.fill(Tile.Wall);
  for (let y = 0; y < Math.min(height, DAT_SIDE); y++) {
    const at = (top + y) * width + left;
    for (const layer of ["upper", "lower"] as const) {
      frame[layer].set(level[layer].subarray(at, at + Math.min(width, DAT_SIDE)), y * DAT_SIDE);
    }
  }
  const move = ({ x, y }: Point): Point => ({ x: x - left, y: y - top });
  const moveWires = (wires: Wire[]): Wire[] =>
    wires
      .map(({ from, to }) => ({ from: move(from), to: move(to) }))
      .filter(({ from, to }) => isOnMap(frame, from) && isOnMap(frame, to));
  return {
    ...level,
    width: DAT_SIDE,
    height: DAT_SIDE,
    upper: frame.upper,
    lower: frame.lower,
    monsterOrder: level.monsterOrder.map(move).filter((point) => isOnMap(frame, point)),
    trapLinks: moveWires(level.trapLinks),
    cloneLinks: moveWires(level.cloneLinks),
  };
}

export function fitToDat(source: ChipsLevel, losses: Losses): ChipsLevel {
  checkText(source, losses);
  checkBehaviour(source, losses);
  const level = { ...source, upper: source.upper.slice(), lower: source.lower.slice() };
  layKeys(level, losses);
  turnMachines(level, losses);
  if (level.textRules) {
    for (const player of cellsOfKind(level, Tile.Swimmer))
      level.upper[indexOf(level, player)] += Tile.Player - Tile.Swimmer;
    level.trapLinks = keepFirstWires(level.trapLinks, losses);
    level.cloneLinks = keepFirstWires(level.cloneLinks, losses);
  }
  const fitted = reframe(level, losses);
  const lists = { trapLinks: "trap links", cloneLinks: "clone links", monsterOrder: "moving monsters" };
  for (const list of ["trapLinks", "cloneLinks", "monsterOrder"] as const) {
    const { length } = fitted[list];
    if (length > DAT_MAX[list])
      losses.add(`the level has ${length} ${lists[list]}, and a DAT holds ${DAT_MAX[list]}`);
  }
  return fitted;
}
