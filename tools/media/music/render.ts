/**
 * The music synthesiser. It stops after each small piece of work, so that a page can spread it between frames.
 *
 *     const [left, right] = [0, 1].map(() => new Float32Array(samplesIn(tune, rate)));
 *     for (const _ of renderTune(tune, rate, left, right));
 */
import { secondsOf, type Tune, type Voice } from "../../../vm/music.ts";
import { SOUND_OF } from "./instruments.ts";
import { ECHO_SECONDS, Room } from "./room.ts";
import { type Note, notesOf } from "./score.ts";

/** Every tune gets this root mean square, which is below that of a footstep, unless it would pass the peak. */
const LOUDNESS = 0.02;
const JINGLE_LOUDNESS = 0.03;
const PEAK = 0.2;
/** The slowest release, and then the echo. */
const TAIL_SECONDS = Math.max(...Object.values(SOUND_OF).map(({ release }) => release)) + ECHO_SECONDS;
/** Pitch and level are worked out once for so many samples. */
const BLOCK = 64;
const SAMPLES_BETWEEN_STOPS = 64 * BLOCK;
const VIBRATO_HERTZ = 5;
const INAUDIBLE = 1e-4;

/** `echo` is what the room hears. */
type Mix = Record<"left" | "right" | "echo", Float32Array>;

export function samplesIn(tune: Tune, rate: number): number {
  return Math.round((secondsOf(tune) + (tune.isJingle ? TAIL_SECONDS : 0)) * rate);
}

/** Adds a block of a sine wave whose level runs from `from` to `to`. */
function addSine(block: Float64Array, phase: number, step: number, from: number, to: number): void {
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

/** What passes the end of the tune comes in at its start, so a loop has no seam. */
function addBlock({ left, right, echo }: Mix, block: Float64Array, start: number, shares: number[]): void {
  const [toLeft, toRight, toEcho] = shares;
  for (let at = 0, place = start % left.length; at < BLOCK; at++) {
    left[place] += block[at] * toLeft;
    right[place] += block[at] * toRight;
    echo[place] += block[at] * toEcho;
    if (++place === left.length) place = 0;
  }
}

function* addNote(mix: Mix, rate: number, voice: Voice, note: Note): Generator<void> {
  const { overtones, attack, release, vibrato, echo } = SOUND_OF[voice.instrument];
  const hertz = 440 * 2 ** ((note.pitch - 69) / 12);
  const held = note.end - note.start;
  // The ear is keener for high notes, so they are played more softly.
  const strength = (note.strength * voice.volume * Math.min(1, (440 / hertz) ** 0.4)) / 100;
  const angle = (voice.pan * Math.PI) / 200;
  const shares = [Math.cos(angle), Math.sin(angle), echo].map((share) => share * strength);
  // A wave above half the rate would fold down to a wrong pitch.
  const waves = overtones
    .filter(([ratio]) => ratio * hertz < 0.45 * rate)
    .map(([ratio, level, fade]) => ({ ratio, level, kept: Math.exp((-fade * BLOCK) / rate) }));
  const block = new Float64Array(BLOCK);
  const first = Math.round(note.start * rate);
  let phase = 0;
  let envelope = 0;
  for (let at = 0; at < (held + release) * rate; at += BLOCK) {
    const time = (at + BLOCK) / rate;
    const swell = Math.sin((Math.min(1, time / attack) * Math.PI) / 2);
    const next = swell * Math.max(0, 1 - Math.max(0, time - held) / release) ** 3;
    // Vibrato grows as a note is held.
    const waver = vibrato * Math.min(1, time * time * 2) * Math.sin(2 * Math.PI * VIBRATO_HERTZ * time);
    const step = (2 * Math.PI * hertz * (1 + waver)) / rate;
    block.fill(0);
    for (const wave of waves) {
      const { ratio, level } = wave;
      if (level > INAUDIBLE)
        addSine(block, phase * ratio, step * ratio, level * envelope, (wave.level *= wave.kept) * next);
    }
    addBlock(mix, block, first + at, shares);
    phase += step * BLOCK;
    envelope = next;
    if (at % SAMPLES_BETWEEN_STOPS === 0) yield;
  }
}

/** Calls `work` for each piece of a span of samples, and stops after each. */
function* inPieces(length: number, work: (start: number, end: number) => void): Generator<void> {
  for (let start = 0; start < length; start += SAMPLES_BETWEEN_STOPS) {
    work(start, Math.min(length, start + SAMPLES_BETWEEN_STOPS));
    yield;
  }
}

function* addEcho({ left, right, echo }: Mix, rate: number): Generator<void> {
  const room = new Room(rate);
  yield* inPieces(left.length, (start, end) =>
    room.echo(echo.subarray(start, end), left.subarray(start, end), right.subarray(start, end)),
  );
  // The end's echo is heard over the start. A jingle has none left by then.
  const silence = new Float32Array(SAMPLES_BETWEEN_STOPS);
  for (let done = 0; done < ECHO_SECONDS * rate; done += left.length)
    yield* inPieces(Math.min(left.length, Math.round(ECHO_SECONDS * rate)), (start, end) =>
      room.echo(silence.subarray(0, end - start), left.subarray(start, end), right.subarray(start, end)),
    );
}

function* setLoudness({ left, right }: Mix, loudness: number): Generator<void> {
  let [energy, peak] = [0, 0];
  yield* inPieces(left.length, (start, end) => {
    let sum = 0;
    let most = 0;
    for (let at = start; at < end; at++) {
      sum += left[at] * left[at] + right[at] * right[at];
      most = Math.max(most, Math.abs(left[at]), Math.abs(right[at]));
    }
    energy += sum;
    peak = Math.max(peak, most);
  });
  const gain = peak < INAUDIBLE ? 0 : Math.min(loudness / Math.sqrt(energy / (2 * left.length)), PEAK / peak);
  yield* inPieces(left.length, (start, end) => {
    for (let at = start; at < end; at++) {
      left[at] *= gain;
      right[at] *= gain;
    }
  });
}

/** Fills two silent channels of `samplesIn(tune, rate)` samples. */
export function* renderTune(tune: Tune, rate: number, left: Float32Array, right: Float32Array): Generator<void> {
  const mix = { left, right, echo: new Float32Array(left.length) };
  for (const voice of tune.voices) for (const note of notesOf(voice, tune)) yield* addNote(mix, rate, voice, note);
  yield* addEcho(mix, rate);
  yield* setLoudness(mix, tune.isJingle ? JINGLE_LOUDNESS : LOUDNESS);
}
