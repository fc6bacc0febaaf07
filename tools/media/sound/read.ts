/** Reads a game's `sounds.json`: an object that gives each effect's tones. See docs/art.md. */
import * as v from "valibot";
import { MAX_SOUNDS } from "../../../vm/registers.ts";
import { type Sound, WAVES } from "../../../vm/types.ts";
import type { NamedFile } from "../../io/files.ts";
import { readJson } from "../../io/source-files.ts";
import { quoted } from "../../io/wording.ts";
import { MAX_TONE_MS, MAX_TONES } from "./synth.ts";

/** Valibot's own objects let a list pass. */
function anObject(message: string): v.GenericSchema<object> {
  return v.custom<object>((value) => typeof value === "object" && !!value && !Array.isArray(value), message);
}

function whole(key: string, least: number, most: number): v.GenericSchema<number> {
  const range = v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
  return v.message(range, `"${key}" must be a whole number from ${least} to ${most}`);
}

const TONE = v.pipe(
  anObject("expected an object"),
  v.strictObject(
    {
      wave: v.picklist(WAVES, `"wave" must be one of ${WAVES.join(", ")}`),
      at: v.nullish(whole("at", 0, MAX_TONE_MS), 0),
      ms: whole("ms", 1, MAX_TONE_MS),
      from: whole("from", 20, 20_000),
      to: v.nullish(whole("to", 20, 20_000)),
      volume: v.nullish(whole("volume", 0, 100), 50),
    },
    ({ expected, input }) =>
      expected === "never" ? `unknown key ${quoted(String(input))}` : `${expected} is missing`,
  ),
  v.transform((tone) => ({ ...tone, to: tone.to ?? tone.from })),
);

const SOUND = v.object({
  // JSON would move a name that is a number to the front, and so renumber the sounds.
  name: v.pipe(
    v.string(),
    v.regex(
      /^[a-z][\w-]*$/i,
      ({ input }) =>
        `expected a name: a letter, then letters, digits, "-" or "_", but found ${quoted(input)}`,
    ),
  ),
  tones: v.message(
    v.pipe(v.array(TONE), v.nonEmpty(), v.maxLength(MAX_TONES)),
    `must be a list of 1 to ${MAX_TONES} tones`,
  ),
});

const SOUNDS = v.pipe(
  anObject("expected an object that maps each sound's name to a list of tones"),
  v.transform((sounds) => Object.entries(sounds).map(([name, tones]) => ({ name, tones }))),
  v.maxLength(MAX_SOUNDS, ({ received }) => `a game has at most ${MAX_SOUNDS} sounds, not ${received}`),
  v.array(SOUND),
);

function describeIssue({ path, message }: v.BaseIssue<unknown>): string {
  if (path?.[1]?.key !== "tones") return message;
  const sound = `sound ${quoted((path[0].value as Sound).name)}`;
  return path[2] ? `${sound}, tone ${Number(path[2].key) + 1}: ${message}` : `${sound} ${message}`;
}

export function readSounds(file: NamedFile): Sound[] {
  return readJson(file, SOUNDS, describeIssue);
}
