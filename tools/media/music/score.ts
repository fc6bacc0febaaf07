/** Turns a voice's steps into notes with times. */
import { CHORD, HOLD, type Pace, REST, type Voice } from "../../../vm/music.ts";

export interface Note {
  /** As MIDI counts: 69 is the A of 440 Hz. */
  pitch: number;
  /** In seconds. */
  start: number;
  end: number;
  /** Up to 1. */
  strength: number;
}

function timeOf(step: number, { tempo, steps, swing }: Pace): number {
  return ((step + (step % 2) * (swing / 50 - 1)) * 60) / (tempo * steps);
}

/** A player leans on the start of a bar, and passes lightly between beats. */
function strengthAt(step: number, { beats, steps }: Pace): number {
  if (step % (beats * steps) === 0) return 1;
  return step % steps === 0 ? 0.88 : 0.76;
}

export function notesOf(voice: Voice, pace: Pace): Note[] {
  const notes: Note[] = [];
  let [sounding, chord]: [Note[], number[]] = [[], []];
  let step = 0;
  for (const byte of voice.notes) {
    if (byte % CHORD > REST) chord.push(byte % CHORD);
    if (byte >= CHORD) continue;
    if (byte !== HOLD) {
      // A chord is little louder than one note.
      const [start, strength] = [timeOf(step, pace), strengthAt(step, pace) / chord.length ** 0.35];
      sounding = chord.map((pitch) => ({ pitch, start, end: start, strength }));
      notes.push(...sounding);
    }
    chord = [];
    step++;
    for (const note of sounding) note.end = timeOf(step, pace);
  }
  return notes;
}
