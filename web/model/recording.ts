/** A recording is some moves on a level: a win, a game under way, a snapshot, or a solution from elsewhere. */
import { deflateSync } from "fflate";
import type { GameInfo } from "../../tools/game/game.ts";
import { compareResults, type Goal, goalsOf, type Result } from "../../tools/game/ranking.ts";
import { fromBase64, toBase64 } from "../../tools/io/base64.ts";
import { type Replay, replayLength } from "../../tools/replay/replay.ts";
import { type Attempt, compareHelp } from "../../tools/replay/session.ts";
import type { MoveCodec } from "../../tools/replay/solutions.ts";
import { ByteReader, ByteWriter } from "../../vm/bytes.ts";
import { inflateSection } from "../../vm/cartridge/inflate-section.ts";
import { FRAME_RATE } from "../../vm/registers.ts";
import type { Cartridge, CartridgeLevel, StoredMoves } from "../../vm/types.ts";
import type { ModelGame } from "./game.ts";
import { digest } from "./pack.ts";

/** "played", "imported" and "optimised" recordings are wins. The other two are unfinished. */
export const ORIGINS = ["played", "imported", "optimised", "autosave", "snapshot"] as const;
export type Origin = (typeof ORIGINS)[number];

/** The page reads every recording as it starts, and unpacks only those that it comes to need. */
export interface PackedReplay extends Omit<Replay, "runs"> {
  /** In base64: a size, then a blob that inflates to so many bytes, which are the list of runs. */
  packed: string;
}

/** A solution as its file had it, in the game's own notation. `data` is in base64. */
export type Notation = Omit<StoredMoves, "data"> & { data: string };

/** Its score and counters are those at its end, when it was made. */
export interface StoredRecording extends Result, Pick<Attempt, "help" | "chosenStart"> {
  origin: Origin;
  moves: PackedReplay | Notation;
  /** `moves`, and then the moves that can be redone. */
  history?: PackedReplay;
  /** When it was made, in milliseconds since 1970. */
  saved: number;
  /** A snapshot without a name is automatic: an attempt that was set aside. */
  name?: string;
  /** Sets the run's autosaves and automatic snapshots apart from the pack's. */
  slot?: string;
  /** The id of the solution file that an imported win came from. */
  file?: string;
  /** The goal for which no solution can be better than this optimised one. */
  provenFor?: string;
  /** A win's result on each program that has replayed it, by `programKey`. Null means that it does not win there. */
  results?: Record<string, Result | null>;
}

/** A stored recording, opened for one program. A win has its score and counters on that program. */
export interface Recording extends Omit<StoredRecording, "history">, Attempt {
  /** Its id in the store: the level's key, the rules, and a name of its own. */
  id: string;
  /** The time of the record that was read. Removing the recording spares any later version. */
  version: number;
}

/** Over four bytes for each move of the longest solution that is read. */
const MAX_PACKED_BYTES = 64 << 20;

export function packReplay({ seed, options, runs }: Replay): PackedReplay {
  const inner = new ByteWriter();
  inner.list(runs, (run) => inner.unsigned(run));
  const bytes = inner.finish();
  const outer = new ByteWriter();
  outer.unsigned(bytes.length);
  outer.blob(deflateSync(bytes, { level: 1 }));
  return { seed, options, packed: toBase64(outer.finish()) };
}

export function notationOf({ title, notes, data }: StoredMoves): Notation {
  return { title, notes, data: toBase64(data) };
}

export function storedMovesOf(notation: Notation): StoredMoves {
  return { ...notation, data: fromBase64(notation.data) };
}

/** Damaged moves give an empty replay. */
export function replayOf(
  moves: PackedReplay | Notation,
  codec: MoveCodec,
  cartridge: Cartridge,
  level: number,
): Replay {
  try {
    if ("data" in moves) {
      const { data } = cartridge.levels[level - 1];
      return codec.solutions({ data, solutions: [storedMovesOf(moves)] }, cartridge.rom.rules)[0].replay;
    }
    const outer = new ByteReader(fromBase64(moves.packed), "a replay");
    const size = outer.atMost(MAX_PACKED_BYTES, "its size");
    const inner = new ByteReader(inflateSection(outer.blob(), size) ?? outer.fail("damaged"), "a replay");
    return {
      seed: moves.seed,
      options: moves.options,
      runs: inner.list(size, "runs", () => inner.unsigned()),
    };
  } catch {
    return { seed: 0, options: 0, runs: [] };
  }
}

export function recordAttempt(
  origin: Origin,
  { replay, history, help, chosenStart }: Attempt,
  { score, counters }: Result,
  saved: number,
): StoredRecording {
  const moves = packReplay(replay);
  return {
    origin,
    help,
    moves,
    history: history && packReplay(history),
    chosenStart,
    score,
    counters,
    saved,
  };
}

/** The same win gets the same name in every tab and browser, and so is stored once. */
export function contentName({ origin, help, moves }: StoredRecording): string {
  return `${origin}-${digest(help + JSON.stringify(moves))}`;
}

export function isAutomatic({ origin, name }: Recording): boolean {
  return origin === "autosave" || (origin === "snapshot" && !name);
}

/** Less help always ranks first, whatever the score. */
export function isBetter(win: Recording, best: Recording | undefined, goal: Goal): boolean {
  return !best || (compareHelp(win, best) || compareResults(goal, win, best)) < 0;
}

/** `bests` has a win for each goal, or none. One win that is the best for all goals is given once, with no goal. */
export function distinctBests(bests: Recording[], game: GameInfo): { win: Recording; goal?: Goal }[] {
  const goals = goalsOf(game);
  if (goals.some((goal, index) => bests[index] && isBetter(bests[index], bests[0], goal)))
    return bests.map((win, index) => ({ win, goal: goals[index] }));
  return bests.slice(0, 1).map((win) => ({ win }));
}

/** How long it takes to play. A solution that states no end has a replay that is longer than that. */
export function secondsOf(recording: Recording, { moves, scorePerSecond }: ModelGame): number {
  const runsOn = moves.isOpenEnded && "data" in recording.moves;
  return runsOn && scorePerSecond
    ? recording.score / scorePerSecond
    : replayLength(recording.replay) / FRAME_RATE;
}

/** In seconds, or in points if the game has a bonus. It is below 0 if the win is behind the target. */
export function leadOver(target: Recording, win: Recording, game: ModelGame, level: CartridgeLevel): number {
  const { bonus, points, scorePerSecond = 1 } = game;
  return bonus ? points!(win, level) - points!(target, level) : (target.score - win.score) / scorePerSecond;
}
