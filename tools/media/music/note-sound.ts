/** The sound of one note on one instrument. */
import type { Instrument } from "./instruments.ts";
import type { Note } from "./score.ts";

/** Pitch and level are worked out once for so many samples. */
const BLOCK = 64;
const PIECE = 64 * BLOCK;
const VIBRATO_HERTZ = 5;
const INAUDIBLE = 1e-4;

/** Adds a sine wave whose level runs from `from` to `to`. */
function addSine(block: Float32Array, phase: number, step: number, from: number, to: number): void {
  // Each sample follows from the two before it, which is much quicker than Math.sin.
  const turn = 2 * Math.cos(step);
  const slope = (to - from) / BLOCK;
  let before = Math.sin(phase - step);
  let now = Math.sin(phase);
  for (let at = 0; at < BLOCK; at++) {
    block[at] += now * (from + slope * at);
    const next = turn * now - before;
    before = now;
    now = next;
  }
}

function envelopeAt(time: number, held: number, { attack, release }: Instrument): number {
  const swell = Math.sin((Math.min(1, time / attack) * Math.PI) / 2);
  return swell * Math.max(0, 1 - Math.max(0, time - held) / release) ** 3;
}

/** Gives the samples piece by piece. Each piece overwrites the one before. */
export function* soundOfNote(
  instrument: Instrument,
  { pitch, start, end }: Note,
  rate: number,
): Generator<Float32Array> {
  const hertz = 440 * 2 ** ((pitch - 69) / 12);
  // The ear is keener for high notes, so they are played more softly.
  const softening = Math.min(1, (440 / hertz) ** 0.4);
  // A wave above half the rate would fold down to a wrong pitch.
  const waves = instrument.overtones
    .filter(([ratio]) => ratio * hertz < 0.45 * rate)
    .map(([ratio, level, fade]) => ({
      ratio,
      level: level * softening,
      kept: Math.exp((-fade * BLOCK) / rate),
    }));
  const length = Math.ceil(((end - start + instrument.release) * rate) / BLOCK) * BLOCK;
  const piece = new Float32Array(PIECE);
  let phase = 0;
  let envelope = 0;
  for (let done = 0; done < length; done += PIECE) {
    const size = Math.min(PIECE, length - done);
    piece.fill(0);
    for (let at = 0; at < size; at += BLOCK) {
      const time = (done + at + BLOCK) / rate;
      const next = envelopeAt(time, end - start, instrument);
      // Vibrato grows as a note is held.
      const waver =
        instrument.vibrato * Math.min(1, 2 * time * time) * Math.sin(2 * Math.PI * VIBRATO_HERTZ * time);
      const step = (2 * Math.PI * hertz * (1 + waver)) / rate;
      const block = piece.subarray(at, at + BLOCK);
      for (const wave of waves) {
        const { ratio, level } = wave;
        wave.level *= wave.kept;
        if (level > INAUDIBLE)
          addSine(block, phase * ratio, step * ratio, level * envelope, wave.level * next);
      }
      phase += step * BLOCK;
      envelope = next;
    }
    yield piece.subarray(0, size);
  }
}
