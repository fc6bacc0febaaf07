/** What keeps a Sokoban level from being played or won, short of solving it. */
import { Square } from "../../../roms/sokoban/layout.ts";
import { checkOnePlayer, pointAt, problemAt } from "../../game/cells.ts";
import type { Problem } from "../../io/problem.ts";
import { counted } from "../../io/wording.ts";
import type { SokobanLevel } from "./level.ts";
import { roomOf } from "./room.ts";

function indexesWith({ cells }: SokobanLevel, square: Square): number[] {
  const indexes: number[] = [];
  for (let at = 0; at < cells.length; at++) if (cells[at] & square) indexes.push(at);
  return indexes;
}

function checkCounts(boxes: number, goals: number): Problem[] {
  if (goals === 0) return [{ severity: "warning", message: "the level has no goal, so it cannot be won" }];
  if (boxes === goals) return [];
  const counts = `${counted(boxes, "box", "boxes")} for ${counted(goals, "goal")}`;
  const message = `the level has ${counts}${boxes < goals ? ", so it cannot be won" : ""}`;
  return [{ severity: "warning", message }];
}

/** What counting alone shows to be in the way of a win, if anything. */
export function whyUnwinnable(level: SokobanLevel): string | undefined {
  const boxes = indexesWith(level, Square.Box).length;
  const goals = indexesWith(level, Square.Goal).length;
  return goals === 0 || boxes < goals ? checkCounts(boxes, goals)[0].message : undefined;
}

/** A cell of the room on the board's edge, or -1. */
function gapIn(room: Uint8Array, width: number): number {
  for (let x = 0; x < width; x++) {
    if (room[x]) return x;
    if (room[room.length - width + x]) return room.length - width + x;
  }
  for (let at = 0; at < room.length; at += width) {
    if (room[at]) return at;
    if (room[at + width - 1]) return at + width - 1;
  }
  return -1;
}

function checkRoom(level: SokobanLevel, goals: number[]): Problem[] {
  const { width, cells } = level;
  const room = roomOf(level);
  const cutOff = goals.filter((at) => cells[at] === Square.Goal && !room[at]).map((at) => pointAt(level, at));
  const problems = problemAt(
    "warning",
    cutOff,
    (place) => `the goal at ${place} is walled off from the player`,
  );
  if (gapIn(room, width) < 0 || !cells.includes(Square.Wall)) return problems;
  // Some designers build the outer wall of boxes on goals.
  const gap = gapIn(roomOf(level, Square.Box | Square.Goal), width);
  const describe = (place: string): string => `the wall is open: the player can reach the edge at ${place}`;
  return [...problems, ...problemAt("warning", gap < 0 ? [] : [pointAt(level, gap)], describe)];
}

export function checkSokoban(level: SokobanLevel): Problem[] {
  if (level.otherGrid) {
    return [{ severity: "warning", message: "the board is drawn for another grid, so it cannot be played" }];
  }
  const players = indexesWith(level, Square.Player).map((at) => pointAt(level, at));
  const goals = indexesWith(level, Square.Goal);
  return [
    ...checkOnePlayer(players),
    ...checkCounts(indexesWith(level, Square.Box).length, goals.length),
    ...(players.length === 1 ? checkRoom(level, goals) : []),
  ];
}
