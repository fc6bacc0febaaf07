/** Reads a game's `sounds.json`: an object that gives each effect's tones. See docs/art.md. */
import { MAX_SOUNDS } from "../../../vm/registers.ts";
import { type Sound, type Tone, WAVES } from "../../../vm/types.ts";
import type { NamedFile } from "../../core/pack.ts";
import { InputError } from "../../core/problem.ts";
import { decodeText, quoted } from "../../core/text.ts";

export const MAX_TONES = 64;
export const MAX_TONE_MS = 5000;

type Fail = (message: string) => never;

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function readTone(source: unknown, fail: Fail): Tone {
  if (!isObject(source)) fail("expected an object");
  const whole = (key: string, least: number, most: number, fallback?: number): number => {
    const value = source[key] ?? fallback;
    if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
    return fail(`"${key}" must be a whole number from ${least} to ${most}`);
  };
  const from = whole("from", 20, 20_000);
  const tone: Tone = {
    wave: WAVES.find((wave) => wave === source.wave) ?? fail(`"wave" must be one of ${WAVES.join(", ")}`),
    at: whole("at", 0, MAX_TONE_MS, 0),
    ms: whole("ms", 1, MAX_TONE_MS),
    from,
    to: whole("to", 20, 20_000, from),
    volume: whole("volume", 0, 100, 50),
  };
  const stranger = Object.keys(source).find((key) => !Object.hasOwn(tone, key));
  if (stranger !== undefined) fail(`unknown key ${quoted(stranger)}`);
  return tone;
}

function parse({ name: file, bytes }: NamedFile): unknown {
  const text = decodeText(bytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /position (\d+)/.exec(message);
    const line = position ? text.slice(0, Number(position[1])).split("\n").length : undefined;
    throw new InputError({ file, line, message: `not valid JSON: ${message}` });
  }
}

export function readSounds(file: NamedFile): Sound[] {
  const fail: Fail = (message) => {
    throw new InputError({ file: file.name, message });
  };
  const source = parse(file);
  if (!isObject(source)) fail("expected an object that maps each sound's name to a list of tones");
  const entries = Object.entries(source);
  if (entries.length > MAX_SOUNDS) fail(`a game has at most ${MAX_SOUNDS} sounds, not ${entries.length}`);
  return entries.map(([name, tones]) => {
    // JSON would move a name that is a number to the front, and so renumber the sounds.
    if (!/^[a-z][\w-]*$/i.test(name)) {
      fail(`expected a name: a letter, then letters, digits, "-" or "_", but found ${quoted(name)}`);
    }
    if (!Array.isArray(tones) || tones.length === 0 || tones.length > MAX_TONES) {
      fail(`sound ${quoted(name)} must be a list of 1 to ${MAX_TONES} tones`);
    }
    const failAt =
      (index: number): Fail =>
      (message) =>
        fail(`sound ${quoted(name)}, tone ${index + 1}: ${message}`);
    return { name, tones: tones.map((tone, index) => readTone(tone, failAt(index))) };
  });
}
