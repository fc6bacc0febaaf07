/**
 * The music synthesiser. It stops after each small piece of work, so that a page can spread it between frames.
 *
 *     const [left, right] = [0, 1].map(() => new Float32Array(samplesIn(tune, rate)));
 *     for (const _ of renderTune(tune, rate, left, right));
 */
import { type Pace, secondsOf, type Tune, type Voice } from "../../../vm/music.ts";
import { append } from "../../io/lists.ts";
import { SOUND_OF } from "./instruments.ts";
import { soundOfNote } from "./note-sound.ts";
import { ECHO_SECONDS, Room } from "./room.ts";
import { type Note, notesOf } from "./score.ts";

/** Every tune gets this root mean square, which is below that of a footstep, unless it would pass the peak. */
const LOUDNESS = 0.018;
const JINGLE_LOUDNESS = 0.03;
const PEAK = 0.2;
/** The slowest release, and then the echo. */
const TAIL_SECONDS = Math.max(...Object.values(SOUND_OF).map(({ release }) => release)) + ECHO_SECONDS;
const SAMPLES_BETWEEN_STOPS = 4096;
const INAUDIBLE = 1e-4;

/** `echo` is what the room hears. */
type Mix = Record<"left" | "right" | "echo", Float32Array>;

export function samplesIn(tune: Tune, rate: number): number {
  return Math.round((secondsOf(tune) + (tune.isJingle ? TAIL_SECONDS : 0)) * rate);
}

/** What passes the end of the tune comes in at its start, so a loop has no seam. */
function addPiece({ left, right, echo }: Mix, piece: Float32Array, start: number, shares: number[]): void {
  const [toLeft, toRight, toEcho] = shares;
  const { length } = left;
  for (let at = 0, place = start % length; at < piece.length; at++) {
    const sample = piece[at];
    left[place] += sample * toLeft;
    right[place] += sample * toRight;
    echo[place] += sample * toEcho;
    if (++place === length) place = 0;
  }
}

/** Most notes come many times with the same pitch and length, and their sound is made only once. */
function groupAlike(notes: Note[], rate: number): Iterable<Note[]> {
  const groups = new Map<string, Note[]>();
  for (const note of notes) {
    const key = `${note.pitch} ${Math.round((note.end - note.start) * rate)}`;
    append(groups, key, note);
  }
  return groups.values();
}

function* addVoice(mix: Mix, rate: number, voice: Voice, pace: Pace): Generator<void> {
  const instrument = SOUND_OF[voice.instrument];
  const angle = (voice.pan * Math.PI) / 200;
  const shares = [Math.cos(angle), Math.sin(angle), instrument.echo].map(
    (share) => (share * voice.volume) / 100,
  );
  for (const alike of groupAlike(notesOf(voice, pace), rate)) {
    let done = 0;
    for (const piece of soundOfNote(instrument, alike[0], rate)) {
      for (const { start, strength } of alike) {
        addPiece(
          mix,
          piece,
          Math.round(start * rate) + done,
          shares.map((share) => share * strength),
        );
        yield;
      }
      done += piece.length;
    }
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
export function* renderTune(
  tune: Tune,
  rate: number,
  left: Float32Array,
  right: Float32Array,
): Generator<void> {
  const mix = { left, right, echo: new Float32Array(left.length) };
  for (const voice of tune.voices) yield* addVoice(mix, rate, voice, tune);
  yield* addEcho(mix, rate);
  yield* setLoudness(mix, tune.isJingle ? JINGLE_LOUDNESS : LOUDNESS);
}
