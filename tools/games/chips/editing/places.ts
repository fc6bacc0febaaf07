/** The lists of a Chip's Challenge level that name cells, and how they follow when the cells move. */
import type { Mapping, Places } from "../../../game/editing/model.ts";
import type { Point } from "../../../game/pack.ts";
import type { ChipsLevel, TeleportWire } from "../level.ts";
import { turnTravel } from "./turning.ts";
import { WIRE_LISTS } from "./wires.ts";

const PLACE_LISTS = [...WIRE_LISTS, "teleportLinks", "monsterOrder", "keyStacks"] as const;

/** An entry goes when one of its cells does. A teleport loses only that target. */
function movePlaces(level: ChipsLevel, move: Mapping): ChipsLevel {
  const moved = { ...level };
  for (const list of WIRE_LISTS) {
    moved[list] = level[list].flatMap((wire) => {
      const [from, to] = [move(wire.from), move(wire.to)];
      return from && to ? { from, to } : [];
    });
  }
  moved.teleportLinks = level.teleportLinks.flatMap((wire) => {
    const from = move(wire.from);
    const targets = wire.targets.map((target) => target && move(target)) as TeleportWire["targets"];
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

export const chipsPlaces: Places<ChipsLevel> = {
  move: (level, mapping) => settleOrder(movePlaces(level, mapping)),
  // The piece's monsters move after the level's.
  add(level, piece, corner) {
    const placed = movePlaces(piece, ({ x, y }) => ({ x: x + corner.x, y: y + corner.y }));
    const lists = PLACE_LISTS.map((list) => [list, [...level[list], ...placed[list]]]);
    return settleOrder({ ...level, ...Object.fromEntries(lists) });
  },
  turn: turnTravel,
};
