/** Which of a game's tunes is heard. */
import type { Machine } from "../../../vm/machine.ts";
import type { Tune } from "../../../vm/music.ts";
import { Register } from "../../../vm/registers.ts";

/** What a jingle can mark the end of. */
export const JINGLES = ["pack", "run"] as const;
export type Jingle = (typeof JINGLES)[number];

/** The tunes that `Register.Music` counts. */
export function loopsIn(music: Tune[] = []): Tune[] {
  return music.filter(({ isJingle }) => !isJingle);
}

/** The one that the game has asked for, or else the level's. A number that names no tune is silence. */
export function currentTune(machine: Machine, music?: Tune[]): Tune | undefined {
  const [loops, asked] = [loopsIn(music), machine.read(Register.Music)];
  return loops[asked === 0 ? (machine.read(Register.Level) - 1) % loops.length : asked - 1];
}

/** The next level's, unless the game makes its own choice. */
export function nextTune(machine: Machine, music?: Tune[]): Tune | undefined {
  const loops = loopsIn(music);
  return machine.read(Register.Music) === 0 ? loops[machine.read(Register.Level) % loops.length] : undefined;
}

export function jingleIn(music: Tune[] | undefined, name: Jingle): Tune | undefined {
  return music?.find((tune) => tune.isJingle && tune.name === name);
}
