import { describe, expect, it } from "vitest";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { jingleIn, JINGLES, loopsIn } from "../../tools/media/music/choose.ts";
import { renderTune, samplesIn } from "../../tools/media/music/render.ts";
import { notesOf } from "../../tools/media/music/score.ts";
import { renderWav } from "../../tools/media/sound/synth.ts";
import { INSTRUMENTS, secondsOf } from "../../vm/music.ts";
import { readText } from "./tunes.ts";

/** A sixth of the player's, which is enough for these measurements and much quicker. */
const RATE = 4000;

function render(tune) {
  const channels = [0, 1].map(() => new Float32Array(samplesIn(tune, RATE)));
  Array.from(renderTune(tune, RATE, ...channels));
  return channels;
}

const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const rms = (samples) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

function strengthAt(samples, hertz) {
  const part = (wave) =>
    samples.reduce((sum, sample, at) => sum + sample * wave((2 * Math.PI * hertz * at) / RATE), 0);
  return Math.hypot(part(Math.sin), part(Math.cos));
}

describe("the synthesiser", () => {
  it.each(INSTRUMENTS)("plays the %s in tune", (instrument) => {
    const [left] = render(readText(`jingle pack\nvoice v ${instrument}\npart a\nv: c#5 .`)[0]);
    const strengths = [-1200, -100, -10, 0, 10, 100, 1200].map((cents) =>
      strengthAt(left.subarray(0, RATE), 554.365 * 2 ** (cents / 1200)),
    );
    expect(strengths.indexOf(Math.max(...strengths))).toBe(3);
  });

  it("gives a loop that is the same as the tune played twice, so its ends meet", () => {
    const text = "tune t\ntempo 120\nvoice v pad\nvoice w harp\npart a\nv: c4 | g4\nw: e4 | . . . d5\nplay a";
    const [[once], [twice]] = [text, `${text} a`].map((source) => render(readText(source)[0]));
    const seam = [...once.subarray(-RATE), ...once.subarray(0, RATE)];
    expect(rms(once.subarray(0, 40))).toBeGreaterThan(0.002);
    expect(peak(seam.map((sample, at) => sample - twice[once.length - RATE + at]))).toBeLessThan(1e-4);
  });

  it("pans, and keeps a lone loud chord from clipping", () => {
    const [left, right] = render(
      readText("tune t\nvoice v marimba pan 0\npart a\nv: c4+e4+g4 | . | . | . | .")[0],
    );
    expect(peak(left)).toBeCloseTo(0.2, 5);
    expect(rms(right)).toBeLessThan(rms(left) / 2);
  });

  it("leaves a tune of rests silent", () => {
    expect(render(readText("tune t\nvoice v pad\npart a\nv: .")[0]).map(peak)).toEqual([0, 0]);
  });
});

describe.each([
  ["sokoban", 3],
  ["ms", 4],
])("the music of %s", (rules, count) => {
  const { music, sounds } = builtInCartridge(rules).rom;
  const step = new Int16Array(renderWav(sounds.find(({ name }) => name === "step")).buffer, 44);

  it(`has ${count} tunes of a minute or more`, () => {
    expect(loopsIn(music).map((tune) => secondsOf(tune) >= 60)).toEqual(Array(count).fill(true));
  });

  it.each(loopsIn(music))("$name is quieter than a footstep, and has no click at its seam", (tune) => {
    const [left] = render(tune);
    expect(rms(left)).toBeLessThan(rms(step) / 32_768);
    const nearby = left.subarray(-80);
    const jumps = nearby.subarray(1).map((sample, at) => sample - nearby[at]);
    expect(Math.abs(left[0] - left.at(-1))).toBeLessThan(1.5 * peak(jumps));
  });

  it.each(music)("$name starts no bar on a semitone's clash", (tune) => {
    const notes = tune.voices.flatMap((voice) => notesOf(voice, tune));
    const clashes = [];
    for (let bar = 0, time = 0.01; time < secondsOf(tune); time += (60 * tune.beats) / tune.tempo, bar++) {
      const pitches = notes.filter(({ start, end }) => start < time && time < end).map(({ pitch }) => pitch);
      if (pitches.some((low) => pitches.some((high) => (high - low) % 12 === 1))) clashes.push(bar + 1);
    }
    expect(clashes).toEqual([]);
  });

  it.each(JINGLES)("has a jingle for a %s, from silence to silence", (name) => {
    const [left] = render(jingleIn(music, name));
    expect(peak(left)).toBeGreaterThan(0.1);
    expect(peak([left[0], ...left.subarray(-80)])).toBeLessThan(1e-4);
  });
});
