/** How each instrument sounds: a few sine waves, each of which fades at its own pace. */
import type { Voice } from "../../../vm/music.ts";

/** A multiple of the note's frequency, its level, and how fast that fades: to 1/e in 1/`fade` seconds. */
type Overtone = [ratio: number, level: number, fade: number];

export interface Instrument {
  overtones: Overtone[];
  /** The seconds that a note takes to swell, and to die after its end. */
  attack: number;
  release: number;
  /** How far the pitch of a held note wavers, as a share of its frequency. */
  vibrato: number;
  /** How much of it goes to the room's echo. */
  echo: number;
}

// prettier-ignore
export const SOUND_OF: Record<Voice["instrument"], Instrument> = {
  flute: {
    attack: 0.05, release: 0.14, vibrato: 0.004, echo: 1,
    overtones: [[1, 0.62, 0.35], [2, 0.16, 0.7], [3, 0.06, 1.1], [4, 0.015, 2]],
  },
  reed: {
    attack: 0.04, release: 0.12, vibrato: 0.002, echo: 0.9,
    overtones: [[1, 0.6, 0.35], [2, 0.04, 0.5], [3, 0.21, 0.7], [5, 0.06, 1.2], [7, 0.012, 2]],
  },
  keys: {
    attack: 0.006, release: 0.25, vibrato: 0, echo: 0.8,
    overtones: [[1, 0.9, 1.1], [2, 0.3, 1.9], [3, 0.1, 3.2], [4, 0.05, 5], [7, 0.015, 14]],
  },
  harp: {
    attack: 0.005, release: 0.6, vibrato: 0, echo: 0.9,
    overtones: [[1, 0.95, 2.2], [2, 0.38, 3.8], [3, 0.17, 6], [4, 0.07, 9], [5, 0.03, 13]],
  },
  bell: {
    attack: 0.004, release: 0.7, vibrato: 0, echo: 1,
    overtones: [[1, 0.95, 1.6], [2, 0.1, 2.6], [4, 0.09, 6], [6, 0.015, 14]],
  },
  marimba: {
    attack: 0.004, release: 0.3, vibrato: 0, echo: 0.7,
    overtones: [[1, 1.3, 5.5], [4, 0.2, 20], [10, 0.025, 55]],
  },
  // Its pairs of waves beat slowly against each other, as a section of players does.
  pad: {
    attack: 0.35, release: 0.5, vibrato: 0, echo: 1,
    overtones: [[1, 0.5, 0.1], [1.003, 0.12, 0.1], [2, 0.14, 0.15], [1.996, 0.07, 0.15], [3, 0.05, 0.2]],
  },
  // A laptop's speakers give little but the overtones of such low notes.
  bass: {
    attack: 0.012, release: 0.12, vibrato: 0, echo: 0.15,
    overtones: [[1, 0.75, 0.9], [2, 0.42, 1.5], [3, 0.17, 2.4], [4, 0.06, 3.6]],
  },
};
