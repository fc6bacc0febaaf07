/** What the route tools say of a game. */
import { TICKS_PER_SECOND } from "../../../../roms/chips/layout.ts";
import type { Problem } from "../../../../tools/io/problem.ts";
import { counted } from "../../../../tools/io/wording.ts";
import { sentence } from "../../../screens/play/cards.ts";
import type { Expert } from "../expert/expert.ts";
import type { Played, Trial } from "./desk.ts";

export function seconds(ticks: number): string {
  return `${(Math.abs(ticks) / TICKS_PER_SECOND).toFixed(2)} s`;
}

export function describeEnd(played: Played | Trial, expert: Expert): string {
  const { outcome, reason, endTick, route } = played;
  const clock = expert.clockAt(endTick);
  if (outcome === "won") return expert.limit > 0 ? `Wins with ${clock} left.` : `Wins in ${clock} s.`;
  if (outcome === "playing") return `${counted(route.moves.length, "move")}, and no win yet.`;
  const unmade = "typed" in played ? played.typed.length - route.moves.length : 0;
  return `Loses at ${clock}: ${reason}${unmade > 0 ? `, with ${counted(unmade, "move")} to go` : ""}.`;
}

/** How a win compares with another, such as "0.40 s sooner than before." */
export function describeGain(now: Played, before: Played): string {
  if (now.outcome !== "won" || before.outcome !== "won") return "";
  const gain = before.endTick - now.endTick;
  return gain === 0
    ? "The same time as before."
    : `${seconds(gain)} ${gain > 0 ? "sooner" : "later"} than before.`;
}

export function describeFault({ line, column, message }: Problem): string {
  const place = line === undefined ? "" : `${line > 1 ? `line ${line}, ` : ""}character ${column}: `;
  return `${sentence(place + message)}.`;
}
