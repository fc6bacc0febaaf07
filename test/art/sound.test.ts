import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readSounds } from "../../tools/media/sound/read.ts";
import { renderWav } from "../../tools/media/sound/synth.ts";
import { type Sound, type Tone, WAVES } from "../../vm/types.ts";
import { cc2, chips, sokoban } from "./games.ts";

const RATE = 44_100;
const BEEP: Tone = { wave: "sine", at: 0, ms: 1000, from: 440, to: 440, volume: 50 };

const read = (text: string) => readSounds({ name: "sounds.json", bytes: Buffer.from(text) });
const samplesOf = (sound: Sound) => new Int16Array(renderWav(sound).buffer, 44);
const play = (...tones: Partial<Tone>[]) =>
  samplesOf({ name: "beep", tones: tones.map((tone) => ({ ...BEEP, ...tone })) });
const peak = (samples: Int16Array) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const cycles = (samples: Int16Array) =>
  samples.filter((sample, at) => sample < 0 && samples[at + 1] >= 0).length;

describe("the reader", () => {
  test("keeps the order and fills in defaults", () => {
    const tones = '[{"wave": "sine", "ms": 1000, "from": 440}]';
    expect(read(`\ufeff{"b": ${tones},\r\n"a": ${tones}}`)).toEqual([
      { name: "b", tones: [BEEP] },
      { name: "a", tones: [BEEP] },
    ]);
  });

  test("reads the manual's example", () => {
    const example = /```json\n([^`]+)```/.exec(readFileSync("docs/art.md", "utf8"))![1];
    expect(read(example).map(({ name }) => name)).toEqual(["coin", "thud"]);
  });

  test("places a syntax error", () => {
    expect(() => read('{\n"a": []\n"b": []}')).toThrow("sounds.json:3: not valid JSON");
  });

  test.each([
    [[], "expected an object that maps"],
    [{ 7: [BEEP] }, "expected a name"],
    [{ a: [] }, 'sound "a" must be a list of 1 to 64 tones'],
    [{ a: [BEEP, null] }, 'sound "a", tone 2: expected an object'],
    [{ a: [{ ...BEEP, wave: "flute" }] }, 'sound "a", tone 1: "wave" must be one of square, triangle'],
    [{ a: [{ ...BEEP, ms: 5001 }] }, 'sound "a", tone 1: "ms" must be a whole number from 1 to 5000'],
    [{ a: [{ ...BEEP, volume: 0.5 }] }, 'sound "a", tone 1: "volume" must be a whole number from 0 to 100'],
    [{ a: [{ ...BEEP, loud: true }] }, 'sound "a", tone 1: unknown key "loud"'],
    [Object.fromEntries(Array.from({ length: 33 }, (_, n) => [`s${n}`, [BEEP]])), "a game has at most 32"],
  ])("error %#", (source, message) => {
    expect(() => read(JSON.stringify(source))).toThrow(`sounds.json: ${message}`);
  });
});

describe("the synthesiser", () => {
  test("writes a 16-bit mono WAV header", () => {
    const wav = Buffer.from(renderWav({ name: "beep", tones: [BEEP] }));
    expect([wav.toString("latin1", 0, 4), wav.toString("latin1", 8, 16)]).toEqual(["RIFF", "WAVEfmt "]);
    expect([20, 22, 32, 34].map((at) => wav.readUInt16LE(at))).toEqual([1, 1, 2, 16]);
    expect([4, 24, 28, 40].map((at) => wav.readUInt32LE(at))).toEqual([
      36 + 2 * RATE,
      RATE,
      2 * RATE,
      2 * RATE,
    ]);
    expect(wav).toHaveLength(44 + 2 * RATE);
  });

  test.each(WAVES.filter((wave) => wave !== "noise"))("a %s wave has its pitch", (wave) => {
    expect(Math.abs(cycles(play({ wave }).subarray(0, RATE / 2)) - 220)).toBeLessThanOrEqual(1);
  });

  test("a sweep passes the geometric mean halfway", () => {
    const middle = play({ from: 250, to: 4000 }).subarray(RATE * 0.45, RATE * 0.55);
    expect(Math.abs(cycles(middle) - 100)).toBeLessThanOrEqual(1);
  });

  test.each(WAVES)("a %s wave waits for its time, and starts and ends without a click", (wave) => {
    const samples = play({ wave, at: 100, ms: 200, volume: 100 });
    expect(peak(samples.subarray(0, RATE / 10 + 2))).toBeLessThan(100);
    expect(peak(samples)).toBeGreaterThan(8000);
    expect(peak(samples.subarray(-10))).toBeLessThan(5);
  });

  test("a loud mix is squeezed and does not wrap round", () => {
    const samples = play(...Array.from({ length: 8 }, () => ({ volume: 100 })));
    expect(Math.abs(cycles(samples.subarray(0, RATE / 2)) - 220)).toBeLessThanOrEqual(1);
  });

  test("tones beyond the limits are cut off", () => {
    expect(play({ at: 2 ** 31, ms: 2 ** 31, from: 0, to: 2 ** 31 })).toHaveLength(10 * RATE);
  });
});

test.each([sokoban, chips, cc2])("each $title sound is its own, audible, and has headroom", ({ sounds }) => {
  expect(new Set(sounds.map(({ tones }) => JSON.stringify(tones))).size).toBe(sounds.length);
  for (const sound of sounds) {
    const loudest = peak(samplesOf(sound));
    expect(loudest, sound.name).toBeGreaterThan(1500);
    expect(loudest, sound.name).toBeLessThan(26_000);
  }
});
