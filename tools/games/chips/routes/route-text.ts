/** A route from text of any form: SuperCC's file, its bare moves, or steps. */
import type { Machine } from "../../../../vm/machine.ts";
import { InputError } from "../../../io/problem.ts";
import type { Replay } from "../../../replay/replay.ts";
import { chipsReplay } from "../moves.ts";
import { readMoves } from "./notation.ts";
import { playRoute, rulesIn, startOf } from "./playing.ts";
import { readRouteFile, type Route, type RouteStart } from "./route-file.ts";

const RULES_NAMES = { ms: "MS", lynx: "Lynx" };

export function isRouteFile(text: string): boolean {
  return /^\s*\{/.test(text);
}

/** Chat and forums put a route between backticks. They become spaces, so that a message has the right place. */
function unfenced(text: string): string {
  return text.normalize().replace(/```(json|text)|`/g, (fence) => " ".repeat(fence.length));
}

/** Bare moves start as `start` says, and a file as it says itself. Throws InputError. */
export function readRoute(given: string, start: RouteStart): Route {
  const text = unfenced(given);
  if (!isRouteFile(text)) return { ...start, ...readMoves(text, start.rules) };
  const route = readRouteFile(text);
  if (route.rules === start.rules) return route;
  const message = `this route is for the ${RULES_NAMES[route.rules]} rules, not ${RULES_NAMES[start.rules]}`;
  throw new InputError({ message });
}

export function statedStart(text: string): (Omit<Replay, "runs"> & { rules: string }) | undefined {
  if (!isRouteFile(unfenced(text))) return undefined;
  const route = readRouteFile(unfenced(text));
  const { seed, options } = chipsReplay({ ...route, time: 0, moves: [] });
  return { rules: route.rules, seed, options };
}

export function routeReplay(
  machine: Machine,
  level: number,
  text: string,
  boot: Omit<Replay, "runs">,
): Replay {
  if (text.trim() === "") throw new InputError({ message: "the route is empty" });
  const start = startOf(rulesIn(machine), boot);
  return chipsReplay(playRoute(machine, level, { ...readRoute(text, start), ...start }));
}
