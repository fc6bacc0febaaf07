/** The music device: tunes as plain data, and their limits. The host makes the sound. See docs/music.md. */

export const INSTRUMENTS = ["flute", "reed", "keys", "harp", "bell", "marimba", "pad", "bass"] as const;

export const MAX_TUNES = 32;
export const MAX_VOICES = 8;
export const MAX_TUNE_SECONDS = 180;
export const MAX_TUNE_NOTES = 5000;

/** In a voice's `notes`: the step goes on with what was sounding. */
export const HOLD = 0;
export const REST = 1;
/** Any other value below this is a MIDI pitch. With this added, it starts together with the next one. */
export const CHORD = 128;

export interface Voice {
  instrument: (typeof INSTRUMENTS)[number];
  /** 0 to 100, beside the tune's other voices. */
  volume: number;
  /** From 0 at the left to 100 at the right. */
  pan: number;
  /** A byte for each step, after one for each further note of its chord. */
  notes: Uint8Array;
}

/** The least and the most of each number that sets a tune's pace. */
export const PACE_LIMITS = { tempo: [30, 240], beats: [1, 12], steps: [1, 6], swing: [50, 75] };

export interface Pace {
  /** Beats in a minute. */
  tempo: number;
  /** Beats in a bar. */
  beats: number;
  /** Steps in a beat. */
  steps: number;
  /** The first step's share of each pair of steps, as a percentage. */
  swing: number;
}

export interface Tune extends Pace {
  name: string;
  /** It plays once, at the end of what it is named after. Any other tune loops. */
  isJingle: boolean;
  voices: Voice[];
}

/** The length of the longest voice. */
export function secondsOf({ tempo, steps, voices }: Tune): number {
  const counts = voices.map(({ notes }) => notes.filter((note) => note < CHORD).length);
  return (Math.max(0, ...counts) * 60) / (tempo * steps);
}

export function noteCount({ voices }: Tune): number {
  return voices.reduce((sum, { notes }) => sum + notes.filter((note) => note > REST).length, 0);
}
