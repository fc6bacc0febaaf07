/** A replay is the boot parameters and the input of every frame. It works for any game. */
import type { Machine } from "../../vm/machine.ts";

export interface Replay {
  seed: number;
  options: number;
  /** Pairs of numbers: an input, then for how many frames it is held. */
  runs: number[];
}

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
  for (let index = 0; index < runs.length && machine.playing; index += 2) {
    if (!afterFrame) machine.run(runs[index], runs[index + 1]);
    else {
      for (let left = runs[index + 1]; left > 0 && machine.playing; left--) {
        machine.frame(runs[index]);
        afterFrame();
      }
    }
  }
}
