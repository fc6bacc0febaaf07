/** Every solution that is known for a level, whoever found it. The same moves are listed once. */
import { sokobanMoves, toLurd } from "../../../../tools/games/sokoban/moves.ts";
import { compareBy } from "../../../../tools/games/sokoban/ranking.ts";
import type { Replay } from "../../../../tools/replay/replay.ts";
import { compareHelp, type Help } from "../../../../tools/replay/session.ts";
import { unlessFaulty } from "../../../../tools/replay/solutions.ts";
import type { Machine } from "../../../../vm/machine.ts";
import type { LevelRecordings } from "../../../model/level-recordings.ts";
import type { Recording } from "../../../model/recording.ts";

/** A level's file may carry any number. */
const MOST_CARRIED = 100;

export interface ListedSolution {
  moves: string;
  label: string;
  /** It is "borrowed" unless the player found the moves. */
  help: Help;
  /** Deleting the solution removes these. One that only the pack itself holds has none. */
  recordings: Recording[];
}

/** By a recording, or a stored solution of a cartridge. */
const knownMoves = new WeakMap<object, string>();

function labelOf(win: Recording, isOwn: boolean): string {
  const title = "title" in win.moves ? win.moves.title : "";
  if (win.origin === "optimised")
    return win.provenFor ? `Proven fewest ${win.provenFor}` : title || "Shortened";
  if (win.origin === "imported") return isOwn ? "Yours, imported" : title || "Imported";
  return { none: "Yours", assisted: "Yours, assisted", borrowed: "From a solution" }[win.help];
}

/** Fewest moves first. `machine` has the recordings' cartridge. */
export function listSolutions(recordings: LevelRecordings, machine: Machine): ListedSolution[] {
  const { pack, level } = recordings;
  function movesOf(source: object, replay: () => Replay | undefined): string {
    if (!knownMoves.has(source)) {
      const played = replay();
      const moves = played && unlessFaulty(() => toLurd(machine, level, played));
      knownMoves.set(source, moves && machine.panel().outcome === "won" ? moves : "");
    }
    return knownMoves.get(source)!;
  }
  const own = new Set(recordings.ownWins());
  const stored = recordings.wins().map((win) => ({
    moves: movesOf(win, () => win.replay),
    label: labelOf(win, own.has(win)),
    help: own.has(win) ? win.help : ("borrowed" as const),
    recordings: [win],
  }));
  const { data, solutions } = pack.cartridge.levels[level - 1];
  const carried = solutions.slice(0, MOST_CARRIED).map((solution) => ({
    moves: movesOf(solution, () => sokobanMoves.solutions({ data, solutions: [solution] }, "")[0]?.replay),
    label: solution.title || "With the level",
    help: "borrowed" as const,
    recordings: [],
  }));
  const byMoves = new Map<string, ListedSolution>();
  for (const solution of [...stored.reverse().sort(compareHelp), ...carried]) {
    const first = byMoves.get(solution.moves);
    if (first) first.recordings.push(...solution.recordings);
    else if (solution.moves) byMoves.set(solution.moves, solution);
  }
  return [...byMoves.values()].sort((one, other) => compareBy("moves")(one.moves, other.moves));
}
