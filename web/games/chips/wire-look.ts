/** How a wire is drawn, in the editor and over a game. */
import type { Point } from "../../../tools/game/pack.ts";
import type { ListedWire, WireKind } from "../../../tools/games/chips/editing/wires.ts";

export const WIRE_COLOURS: Record<WireKind, string> = {
  cloneLinks: "#ff6b6b",
  trapLinks: "#f0b05a",
  tankLinks: "#6db8ff",
  cloneExits: "#ffe45e",
  teleportLinks: "#dba6ff",
};

/** For each of a teleport's targets, the way of the travel that it serves. */
const TRAVEL_STEPS = [
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
];

/** Where its arrow starts, in cells. A teleport's leaves from the side that its travel goes to. */
export function wireStart({ kind, from, slot }: ListedWire): Point {
  const step = kind === "teleportLinks" ? TRAVEL_STEPS[slot] : { x: 0, y: 0 };
  return { x: from.x + step.x * 0.38, y: from.y + step.y * 0.38 };
}
