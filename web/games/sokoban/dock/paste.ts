/** Plays moves that were pasted or typed, and decides whose they are. */
import { SYMMETRIES } from "../../../../tools/game/editing/turning.ts";
import {
  decodeLurd,
  hasOnlyMoveCharacters,
  looksLikeMoves,
} from "../../../../tools/games/sokoban/formats/lurd.ts";
import { lurdReplay, lurdSolution, movesMade } from "../../../../tools/games/sokoban/moves.ts";
import { joinEnds } from "../../../../tools/games/sokoban/play/both-ends.ts";
import { isReverse, splitJump, turnMoves } from "../../../../tools/games/sokoban/play/record.ts";
import { pushCount } from "../../../../tools/games/sokoban/ranking.ts";
import { InputError } from "../../../../tools/io/problem.ts";
import type { Replay } from "../../../../tools/replay/replay.ts";
import { type Attempt, compareHelp, type Help, historyOf } from "../../../../tools/replay/session.ts";
import type { SokobanAids } from "../aids/aids.tsx";
import type { Position } from "../aids/position.ts";
import { listSolutions } from "./solution-list.ts";

/** About as many as the twelve hours of a replay hold. */
const MOST_MOVES = 300_000;
/** A shorter stretch, unless it is half of a solution, may well be in one by chance. */
const TELLING_MOVES = 20;

/** Where some moves can be made. */
export interface Fit {
  /** The moves alone, with capitals for exactly those that move a box. */
  moves: string;
  /** They go on from the position on the screen, and not from the start. */
  goesOn: boolean;
  /** The whole game that they make. */
  record: string;
  /** Of that game, or of its forward solution if it is a reverse one that gets all the way. */
  replay: Replay;
  wins: boolean;
}

/** The first run of moves in a text that has no board, whatever headings and notes stand round it. */
export function movesIn(text: string): string | undefined {
  // A heading may stand on the same line as its moves.
  const lines = text.split(/\r\n?|\n/).map((line) => line.replace(/^[^#]*:/, "").trim());
  if (lines.some((line) => /^[-_ \d]*#[-_ #@+$*.pPbB|()\d]*#\|?$/.test(line))) return undefined;
  const first = lines.findIndex(looksLikeMoves);
  const end = lines.findIndex((line, at) => at > first && !hasOnlyMoveCharacters(line));
  return first < 0 ? undefined : lines.slice(first, end < 0 ? undefined : end).join("");
}

/** A record may count its first step as a jump, so moves are compared without the brackets. */
function lettersOf(record: string): string {
  return record.replace(/[[\]]/g, "");
}

function fitAfter(position: Position, before: string, pasted: string): Fit | undefined {
  const [solution] = lurdSolution("", before + pasted);
  if (!solution) return undefined;
  const { replay } = solution;
  const record = position.recordOf(replay);
  if (movesMade(position.machine) < solution.recorded) return undefined;
  const letters = lettersOf(record);
  const joined = isReverse(record) && joinEnds(position.start, "", record);
  return {
    moves: letters.slice(letters.length - splitJump(pasted).moves.length),
    goesOn: before !== "",
    record,
    replay: joined ? lurdReplay(joined) : replay,
    wins: !!joined || position.machine.panel().outcome === "won",
  };
}

/** Moves go on from the present position, unless they only fit the start, or win from there. Throws InputError. */
export function fitMoves(position: Position, text: string): Fit {
  const refuse = (message: string): never => {
    throw new InputError({ message });
  };
  const [record] = decodeLurd(movesIn(text) ?? text).split("*");
  if (!/[lurd]/i.test(record)) refuse("there is no move in it");
  if (record.length > MOST_MOVES) refuse(`at most ${MOST_MOVES.toLocaleString("en")} moves can be played`);
  if (isReverse(record) && !position.hasReverse) refuse("this pack's rules have no reverse mode");
  const starts = new Set([isReverse(record) ? "" : position.played.value, ""]);
  const fits = [...starts].flatMap((before) => fitAfter(position, before, record) ?? []);
  return (
    fits.find(({ wins }) => wins) ??
    fits[0] ??
    refuse("those moves do not fit this board, from here or from the start")
  );
}

/** Moves are someone else's if they win the level by themselves or are from a stored solution, unless the player has made them. */
function helpIn({ position, twins }: SokobanAids, { moves, record, wins }: Fit): Help {
  const { recordings, timeline, status, watching } = position.player;
  // Pulls may be a solution's pushes, read from its end.
  const readings = isReverse(record) ? [moves, [...moves].reverse().join("")] : [moves];
  const forms = readings.flatMap((reading) => SYMMETRIES.map((turns) => turnMoves(reading, turns)));
  const holds = (line: { moves: string }): boolean => forms.some((form) => line.moves.includes(form));
  const solutions = [
    ...listSolutions(recordings, position.machine),
    ...twins.value.flatMap(({ solution }) => solution ?? []),
  ];
  const isTelling = (solution: { moves: string }): boolean =>
    pushCount(moves) > 0 && moves.length >= Math.min(TELLING_MOVES, solution.moves.length / 2);
  const isStored = solutions.some(
    (solution) => solution.help === "borrowed" && holds(solution) && isTelling(solution),
  );
  const winsAlone =
    (wins && pushCount(moves) === pushCount(lettersOf(record))) || fitAfter(position, "", moves)?.wins;
  if (!isStored && !winsAlone) return "none";
  const present = { replay: timeline.value!.replay(timeline.value!.length), help: status.value.help };
  const attempts: Attempt[] = [...(watching.value ? [] : [present]), ...recordings.snapshots.value];
  const lines = attempts.map((attempt) => ({
    moves: lettersOf(position.recordOf(historyOf(attempt))),
    help: attempt.help,
  }));
  return [...solutions, ...lines].filter(holds).sort(compareHelp)[0]?.help ?? "borrowed";
}

/** Gives how many moves were played. Throws InputError, and then nothing has changed. */
export function playMoves(aids: SokobanAids, text: string): number {
  const { position } = aids;
  const { player } = position;
  const isOwnGame = player.settle();
  const fit = fitMoves(position, text);
  const before = player.watching.value?.attempt() ?? player.status.value;
  const [{ help }] = [{ help: helpIn(aids, fit) }, ...(fit.goesOn ? [before] : [])]
    .sort(compareHelp)
    .reverse();
  const isHere = fit.goesOn || (position.played.value === "" && fit.replay.options === 0);
  // A game that would be marked is set aside as it stands.
  if (!isOwnGame || !isHere || help !== before.help || fit.wins) player.restart({ replay: fit.replay, help });
  else {
    position.follow(fit);
    player.settle();
  }
  return fit.moves.length;
}
