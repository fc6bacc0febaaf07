/** What keeps a Sokoban level from being played or won, short of solving it. */
import { Square } from "../../roms/sokoban/layout.ts";
import { counted } from "../formats/text.ts";
import type { SokobanLevel } from "../pack.ts";
import type { Problem } from "../problem.ts";
import { cellsWhere, checkOnePlayer, problemAt } from "./cells.ts";
import { roomOf } from "./room.ts";

function checkCounts({ cells }: SokobanLevel): Problem[] {
  let boxes = 0;
  let goals = 0;
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] & Square.Box) boxes++;
    if (cells[at] & Square.Goal) goals++;
  }
  if (goals === 0) return [{ severity: "warning", message: "the level has no goal, so it cannot be won" }];
  if (boxes === goals) return [];
  const counts = `${counted(boxes, "box", "boxes")} for ${counted(goals, "goal")}`;
  return [
    {
      severity: "warning",
      message: `the level has ${counts}${boxes < goals ? ", so it cannot be won" : ""}`,
    },
  ];
}

function checkRoom(level: SokobanLevel): Problem[] {
  const { width, cells } = level;
  const room = roomOf(level);
  const cutOff = cellsWhere(level, (at) => cells[at] === Square.Goal && !room[at]);
  const problems = problemAt(
    "warning",
    cutOff,
    (place) => `the goal at ${place} is walled off from the player`,
  );
  if (!cells.includes(Square.Wall)) return problems;

  const onEdge = (at: number): boolean => at < width || at >= cells.length - width || (at + 1) % width <= 1;
  if (!room.some((inside, at) => inside && onEdge(at))) return problems;
  // Some designers build the outer wall of boxes on goals.
  const walked = roomOf(level, (cell) => cell === Square.Wall || cell === (Square.Box | Square.Goal));
  const gaps = cellsWhere(level, (at) => walked[at] === 1 && onEdge(at)).slice(0, 1);
  return [
    ...problems,
    ...problemAt("warning", gaps, (place) => `the wall is open: the player can reach the edge at ${place}`),
  ];
}

export function checkSokoban(level: SokobanLevel): Problem[] {
  if (level.otherGrid) {
    return [{ severity: "warning", message: "the board is drawn for another grid, so it cannot be played" }];
  }
  const players = cellsWhere(level, (at) => (level.cells[at] & Square.Player) !== 0);
  return [
    ...checkOnePlayer(players),
    ...checkCounts(level),
    ...(players.length === 1 ? checkRoom(level) : []),
  ];
}
