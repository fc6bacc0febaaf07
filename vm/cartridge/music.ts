/** A game's tunes as bytes. docs/cartridge.md has the layout. */
import type { ByteReader, ByteWriter } from "../bytes.ts";
import {
  INSTRUMENTS,
  MAX_TUNE_NOTES,
  MAX_TUNE_SECONDS,
  MAX_TUNES,
  MAX_VOICES,
  noteCount,
  type Pace,
  PACE_LIMITS,
  secondsOf,
  type Tune,
} from "../music.ts";

const PACE_FIELDS = Object.keys(PACE_LIMITS) as (keyof Pace)[];

/** Repeats are written out, since deflate finds them. */
export function writeMusic(out: ByteWriter, music: Tune[]): void {
  out.list(music, (tune) => {
    out.text(tune.name);
    out.byte(tune.isJingle ? 1 : 0);
    for (const field of PACE_FIELDS) out.unsigned(tune[field]);
    out.list(tune.voices, ({ instrument, volume, pan, notes }) => {
      for (const value of [INSTRUMENTS.indexOf(instrument), volume, pan]) out.unsigned(value);
      out.blob(notes);
    });
  });
}

export function readMusic(input: ByteReader): Tune[] {
  return input.list(MAX_TUNES, "tunes", () => {
    const tune = { name: input.text(), isJingle: input.byte() !== 0 } as Tune;
    for (const field of PACE_FIELDS) {
      const [least, most] = PACE_LIMITS[field];
      tune[field] = input.atMost(most, field);
      if (tune[field] < least) input.fail(`${field}: ${tune[field]} is under the limit of ${least}`);
    }
    tune.voices = input.list(MAX_VOICES, "voices", () => ({
      instrument: INSTRUMENTS[input.atMost(INSTRUMENTS.length - 1, "instrument")],
      volume: input.atMost(100, "volume"),
      pan: input.atMost(100, "pan"),
      // Each byte is a step or a note, so a longer voice is not worth counting.
      notes: input.raw(input.atMost(2 * MAX_TUNE_NOTES, "a voice's length")),
    }));
    const seconds = secondsOf(tune);
    if (seconds === 0 || seconds > MAX_TUNE_SECONDS || noteCount(tune) > MAX_TUNE_NOTES)
      input.fail("a tune is empty or too long");
    return tune;
  });
}
