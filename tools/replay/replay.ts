/** A replay is the boot parameters and the input of every frame. It works for any game. */
import type { Machine } from "../../vm/machine.ts";
import { FRAME_RATE, Outcome, Register } from "../../vm/registers.ts";

export interface Replay {
  seed: number;
  options: number;
  /** Pairs of numbers: an input, then for how many frames it is held. */
  runs: number[];
}

/** Marks the input of a move that goes on with the action before it. It is a bit of the pointer, which only a click uses. */
export const CONTINUED = 1 << 8;

export const MAX_SEED = 0x7fffffff;

/** How long a decided level runs on, for its ending's animation. */
export const ENDING_FRAMES = 40;

export function appendInput(runs: number[], input: number, frames: number): void {
  if (frames <= 0) return;
  if (runs.length > 0 && runs[runs.length - 2] === input) runs[runs.length - 1] += frames;
  else runs.push(input, frames);
}

export function replayLength({ runs }: Replay): number {
  let frames = 0;
  for (let index = 1; index < runs.length; index += 2) frames += runs[index];
  return frames;
}

/** Whether `whole` has every frame of `start`, and perhaps more after them. */
export function isStartOf(start: Replay, whole: Replay): boolean {
  const last = start.runs.length - 1;
  return (
    start.seed === whole.seed &&
    start.options === whole.options &&
    start.runs.every((part, at) => (at === last ? part <= whole.runs[at] : part === whole.runs[at]))
  );
}

/** Its first frames. */
export function replayUpTo(replay: Replay, frames: number): Replay {
  const runs: number[] = [];
  for (let index = 0, left = frames; index < replay.runs.length; left -= replay.runs[index + 1], index += 2)
    appendInput(runs, replay.runs[index], Math.min(replay.runs[index + 1], left));
  return { ...replay, runs };
}

/** Boots a level and plays a replay until it ends or the level is decided. */
export function playReplay(machine: Machine, level: number, replay: Replay, afterFrame?: () => void): void {
  const { runs } = replay;
  machine.boot(level, replay);
  if (!afterFrame) return machine.runAll(runs);
  for (let index = 0; index < runs.length && machine.playing; index += 2) {
    for (let left = runs[index + 1]; left > 0 && machine.playing; left--) {
      machine.frame(runs[index]);
      afterFrame();
    }
  }
}

/** A player who is carried round and round is not waited for. */
const MAX_RUN_ON_FRAMES = 1000 * FRAME_RATE;

/**
 * Lets time pass with no key down, until the level is decided or the player has stayed on one cell for `patience`
 * frames. Gives the frame of the player's last move, or of the win.
 */
export function runOn(machine: Machine, patience: number, isDone?: () => boolean): number {
  const start = machine.read(Register.Frame);
  const place = (): number => (machine.read(Register.PlayerY) << 16) + machine.read(Register.PlayerX);
  let restFrame = start;
  for (let frame = start; machine.playing && !isDone?.();) {
    const before = place();
    machine.frame();
    frame++;
    if (place() !== before || machine.read(Register.Outcome) === Outcome.Won) restFrame = frame;
    if (frame >= Math.min(restFrame + patience, start + MAX_RUN_ON_FRAMES)) break;
  }
  return restFrame;
}

/** A program that changes its score for ever is not waited for. */
const MAX_ENDINGS = 100;

/**
 * Like `playReplay`, but a win is played on through its ending with the rest of the replay, for rules that may
 * still change the score then. Each change starts the ending again.
 */
export function playThroughEnding(
  machine: Machine,
  level: number,
  replay: Replay,
  afterFrame?: () => void,
): void {
  playReplay(machine, level, replay, afterFrame);
  playEnding(machine, replay, afterFrame);
}

/** The second half of `playThroughEnding`, for a machine that has just played the replay. */
export function playEnding(machine: Machine, { runs }: Replay, afterFrame?: () => void): void {
  if (machine.read(Register.Outcome) !== Outcome.Won) return;
  const wonAt = machine.read(Register.Frame);
  let end = wonAt + ENDING_FRAMES;
  let run = -2;
  let runEnd = 0;
  for (let frame = wonAt; frame < Math.min(end, wonAt + MAX_ENDINGS * ENDING_FRAMES); frame++) {
    while (frame >= runEnd) runEnd += runs[(run += 2) + 1] ?? Infinity;
    const score = machine.read(Register.Score);
    machine.frame(runs[run] ?? 0);
    afterFrame?.();
    if (machine.read(Register.Score) !== score) end = frame + 1 + ENDING_FRAMES;
  }
}
