/** A replay is the boot parameters and the input of every frame. It works for any game. */

export interface Replay {
  seed: number;
  options: number;
  /** Pairs of numbers: an input, then for how many frames it is held. */
  runs: number[];
}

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
