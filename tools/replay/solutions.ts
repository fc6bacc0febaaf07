/** Stored solutions as replays, and the check that they win. Each game's notation is a `MoveCodec`. */
import { MachineFault } from "../../vm/fault.ts";
import type { Machine } from "../../vm/machine.ts";
import type { CartridgeLevel, StoredMoves } from "../../vm/types.ts";
import { playReplay, playThroughEnding, type Replay } from "./replay.ts";

export interface Solution {
  title: string;
  replay: Replay;
  /** Its length as recorded: in its codec's unit. */
  recorded: number;
}

export interface Verdict {
  level: number;
  /** "illegal" is a move that is refused, or that comes after the win. */
  outcome: "won" | "lost" | "unfinished" | "illegal" | "unplayable";
  /** Why it was lost or cannot be played. */
  reason: string;
  /** How far the replay got, in the unit of `recorded`. */
  time: number;
  recorded: number;
}

/** A file that other programs read. */
export interface ReplayFormat {
  /** In lower case it is the extension. */
  name: string;
  about: string;
  needsWin?: boolean;
  /** Throws InputError if the format cannot hold the replay. */
  write(machine: Machine, level: number, replay: Replay): Uint8Array | string | Promise<Uint8Array>;
}

export interface MoveCodec {
  /** What the length of a solution counts, such as "move". */
  unit: string;
  /** Those of a level's stored solutions that are for these rules. */
  solutions(level: Pick<CartridgeLevel, "solutions" | "data">, rules: string): Solution[];
  /** How far the replay that has just been played got, in `unit`s. */
  progress(machine: Machine): number;
  /** What else `verify` reports of a replay. It may play it again. */
  counts?(machine: Machine, level: number, replay: Replay): Record<string, number>;
  /** A stored solution states no end, so its replay runs on well past the win, and `recorded` is not its length. */
  isOpenEnded?: boolean;
  /** A solution with a move that is not made is "illegal". */
  isEveryMoveRequired?: boolean;
  /** The rules may change a win's score during its ending. */
  hasLateScore?: boolean;
  /** The ROM's variable that starts as the seed, and is the only use that the ROM makes of it. */
  generator?: string;
  /** How long after the player's cell changes the new cell acts. */
  arrivalFrames?(rules: string): number;
  /** For a notation that also stores unfinished games, which `verify` passes over. */
  isSavedGame?(solution: Solution, verdict: Verdict): boolean;
  replayFormats: ReplayFormat[];
}

/** Plays a replay until the panel has its final outcome, score and counters. */
export function playToResult(
  moves: Pick<MoveCodec, "hasLateScore">,
  machine: Machine,
  level: number,
  replay: Replay,
): void {
  (moves.hasLateScore ? playThroughEnding : playReplay)(machine, level, replay);
}

export function verify(
  moves: MoveCodec,
  machine: Machine,
  level: number,
  { replay, recorded }: Solution,
): Verdict {
  playToResult(moves, machine, level, replay);
  const { outcome, reason } = machine.panel();
  const time = moves.progress(machine);
  const isIllegal = moves.isEveryMoveRequired && time < recorded && outcome !== "unplayable";
  return {
    level,
    outcome: isIllegal ? "illegal" : outcome === "playing" ? "unfinished" : outcome,
    reason,
    time,
    recorded,
  };
}

/** For the notations that are stored as letters. */
export function storedLetters({ data }: StoredMoves): string {
  return new TextDecoder().decode(data).replace(/\s/g, "");
}

/** Gives nothing if the cartridge faults, as a game's rules may on a level that is half made. */
export function unlessFaulty<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof MachineFault) return undefined;
    throw error;
  }
}
