/** The synthesiser: mixes a sound's swept tones into a 16-bit mono WAV file. */
import type { Sound, Tone } from "../../../vm/types.ts";

export const MAX_TONES = 64;
export const MAX_TONE_MS = 5000;

const SAMPLE_RATE = 44_100;
const HEADER_BYTES = 44;
/** A tone that began at full volume in one sample would click. */
const ATTACK_SAMPLES = SAMPLE_RATE * 0.003;
/** A one-pole low-pass near 5 kHz takes the sting out of square, saw and noise. */
const SMOOTHING = 0.5;
/** Leaves room for several effects at once. */
const GAIN = 0.6;

function samplesIn(ms: number): number {
  return Math.round((Math.min(ms, MAX_TONE_MS) * SAMPLE_RATE) / 1000);
}

/** Rounds off the jump at phase 0, which would otherwise alias into out-of-tune whistles. */
function softEdge(phase: number, step: number): number {
  if (phase < step) return -((phase / step - 1) ** 2);
  return phase > 1 - step ? ((phase - 1) / step + 1) ** 2 : 0;
}

function saw(phase: number, step: number): number {
  return 2 * phase - 1 - softEdge(phase, step);
}

/** A fixed pseudo-random level from -1 to 1 for each whole number. */
function hiss(index: number): number {
  const mixed = Math.imul(index + 1, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return Math.imul(again ^ (again >>> 13), 0xc2b2ae35) / 2 ** 31;
}

/** The wave's level after `cycles` periods, when a sample lasts `step` periods. */
function level(wave: Tone["wave"], cycles: number, step: number): number {
  const phase = cycles % 1;
  switch (wave) {
    case "sine":
      return Math.sin(2 * Math.PI * phase);
    case "triangle":
      return 1 - 4 * Math.abs(phase - 0.5);
    case "saw":
      return 0.7 * saw(phase, step);
    case "square":
      return 0.5 * (saw(phase, step) - saw((phase + 0.5) % 1, step));
    case "noise": {
      const index = Math.floor(2 * cycles);
      const between = 2 * cycles - index;
      return hiss(index) * (1 - between) + hiss(index + 1) * between;
    }
  }
}

function addTone(mix: Float32Array, { wave, at, ms, from, to, volume }: Tone): void {
  const start = samplesIn(at);
  const length = samplesIn(ms);
  // Pitch is heard in ratios, so the sweep multiplies.
  const sweep = (Math.max(to, 1) / Math.max(from, 1)) ** (1 / length);
  let step = Math.max(from, 1) / SAMPLE_RATE;
  let cycles = 0;
  for (let i = 0; i < length; i++) {
    const envelope = Math.min(1, i / ATTACK_SAMPLES) * (1 - i / length) ** 2;
    mix[start + i] += (level(wave, cycles, step) * envelope * volume) / 100;
    cycles += step;
    step *= sweep;
  }
}

function writeHeader(view: DataView): void {
  const tag = (at: number, text: string): void =>
    [...text].forEach((letter, i) => view.setUint8(at + i, letter.charCodeAt(0)));
  tag(0, "RIFF");
  view.setUint32(4, view.byteLength - 8, true);
  tag(8, "WAVEfmt ");
  view.setUint32(16, 16, true); // length of this chunk
  view.setUint16(20, 1, true); // PCM
  view.setUint16(22, 1, true); // channels
  view.setUint32(24, SAMPLE_RATE, true);
  view.setUint32(28, SAMPLE_RATE * 2, true); // bytes a second
  view.setUint16(32, 2, true); // bytes a sample
  view.setUint16(34, 16, true); // bits a sample
  tag(36, "data");
  view.setUint32(40, view.byteLength - HEADER_BYTES, true);
}

/** A sound from any cartridge is safe: what exceeds the reader's limits is cut off. */
export function renderWav(sound: Sound): Uint8Array {
  const tones = sound.tones.slice(0, MAX_TONES);
  const mix = new Float32Array(Math.max(1, ...tones.map(({ at, ms }) => samplesIn(at) + samplesIn(ms))));
  for (const tone of tones) addTone(mix, tone);
  const view = new DataView(new ArrayBuffer(HEADER_BYTES + 2 * mix.length));
  writeHeader(view);
  let smoothed = 0;
  mix.forEach((sample, i) => {
    smoothed += (sample - smoothed) * SMOOTHING;
    view.setInt16(HEADER_BYTES + 2 * i, Math.round(Math.tanh(smoothed * GAIN) * 32_767), true);
  });
  return new Uint8Array(view.buffer);
}
