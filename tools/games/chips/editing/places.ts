/** The lists of a Chip's Challenge level that name cells, and how they follow when the cells move. */
import type { ChipsLevel, Point, TeleportLink } from "../../../core/pack.ts";

export const LINK_LISTS = ["cloneLinks", "trapLinks", "tankLinks", "cloneExits"] as const;
export const PLACE_LISTS = [...LINK_LISTS, "teleportLinks", "monsterOrder", "keyStacks"] as const;

/** Where a cell goes; null if it is gone. */
export type Mapping = (point: Point) => Point | null;

/** An entry goes when one of its cells does. A teleport loses only that target. */
export function movePlaces(level: ChipsLevel, move: Mapping): ChipsLevel {
  const moved = { ...level };
  for (const list of LINK_LISTS) {
    moved[list] = level[list].flatMap((link) => {
      const [from, to] = [move(link.from), move(link.to)];
      return from && to ? { from, to } : [];
    });
  }
  moved.teleportLinks = level.teleportLinks.flatMap((link) => {
    const from = move(link.from);
    const targets = link.targets.map((target) => target && move(target)) as TeleportLink["targets"];
    return from && targets.some(Boolean) ? { from, targets } : [];
  });
  moved.monsterOrder = level.monsterOrder.flatMap((point) => move(point) ?? []);
  moved.keyStacks = level.keyStacks.flatMap(({ x, y, counts }) => {
    const place = move({ x, y });
    return place ? { ...place, counts } : [];
  });
  return moved;
}

/** Under chip text's rules monsters move in reading order, wherever they have been put. */
export function settleOrder(level: ChipsLevel): ChipsLevel {
  if (!level.textRules) return level;
  const monsterOrder = [...level.monsterOrder].sort(
    (first, second) => first.y - second.y || first.x - second.x,
  );
  return { ...level, monsterOrder };
}

/** Gives the monster at `cell` its turn, counted from 1. With 0 it stands still. */
export function setTurn(level: ChipsLevel, cell: Point, turn: number): ChipsLevel {
  const monsterOrder = level.monsterOrder.filter(({ x, y }) => x !== cell.x || y !== cell.y);
  if (turn > 0) monsterOrder.splice(turn - 1, 0, cell);
  return { ...level, monsterOrder };
}
