/** A replay as an animated GIF that runs at the game's real speed. Each picture holds only what changed. */
import { GifWriter } from "omggif";
import type { Machine } from "../../../vm/machine.ts";
import { FRAME_RATE, Register } from "../../../vm/registers.ts";
import { joinBytes } from "../../io/bytes.ts";
import { ENDING_FRAMES, playReplay, type Replay } from "../../replay/replay.ts";
import { LevelView } from "../level-view.ts";

export interface GifOptions {
  /** Draw the whole map. */
  overview?: boolean;
  /** Draw the view that the level is designed for, if that is wider than the screen. */
  wide?: boolean;
  /** A longer replay takes its pictures further apart, to keep to this number. 1,500 if not given. */
  maxPictures?: number;
}

interface Patch {
  left: number;
  top: number;
  width: number;
  height: number;
  pixels: Uint8Array;
}

/** A GIF counts hundredths of a second, and three frames are exactly five. */
const FRAMES_PER_PICTURE = 3;
const LAST_PICTURE_HUNDREDTHS = 150;
const MAX_HUNDREDTHS = 0xffff;
const MAX_COLOURS = 256;

/** The smallest rectangle that holds every change. Inside it, `clear` marks a pixel that stays. */
function changes(
  before: Uint8Array,
  after: Uint8Array,
  size: number,
  clear: number | undefined,
): Patch | null {
  let [left, right, top, bottom] = [size, -1, size, -1];
  for (let y = 0, at = 0; y < size; y++) {
    for (let x = 0; x < size; x++, at++) {
      if (before[at] === after[at]) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  if (bottom < 0) return null;
  const [width, height] = [right - left + 1, bottom - top + 1];
  const pixels = new Uint8Array(width * height);
  for (let y = top, to = 0; y <= bottom; y++) {
    for (let at = y * size + left, end = at + width; at < end; at++) {
      pixels[to++] = before[at] === after[at] ? (clear ?? after[at]) : after[at];
    }
  }
  return { left, top, width, height, pixels };
}

/** Collects square pictures. Each is written when the next differs from it, because only then is its length known. */
class Animation {
  private readonly parts: Uint8Array[] = [];
  /** Room for one picture: a code is at most twelve bits a pixel. */
  private readonly buffer: Uint8Array;
  private readonly shown: Uint8Array;
  private readonly size: number;
  private readonly writer: GifWriter;
  private readonly clear: number | undefined;
  private patch: Patch;
  private hundredths = 0;

  constructor(first: Uint8Array, palette: Uint8Array) {
    const size = (this.size = Math.sqrt(first.length));
    this.buffer = new Uint8Array(2 * first.length);
    const count = palette.length / 3;
    this.clear = count < MAX_COLOURS ? count : undefined;
    const colours = Array.from(
      { length: Math.min(MAX_COLOURS, 2 ** Math.ceil(Math.log2(count + 2))) },
      (_, index) => (palette[3 * index] << 16) | (palette[3 * index + 1] << 8) | palette[3 * index + 2],
    );
    this.writer = new GifWriter(this.buffer, size, size, { loop: 0, palette: colours });
    this.shown = first.slice();
    this.patch = { left: 0, top: 0, width: size, height: size, pixels: first.slice() };
  }

  add(picture: Uint8Array, frame: number): void {
    const patch = changes(this.shown, picture, this.size, this.clear);
    if (!patch) return;
    const now = Math.round((frame * 100) / FRAME_RATE);
    this.writePatch(now - this.hundredths);
    this.shown.set(picture);
    this.patch = patch;
    this.hundredths = now;
  }

  finish(): Uint8Array {
    this.writePatch(LAST_PICTURE_HUNDREDTHS);
    return joinBytes([...this.parts, this.buffer.subarray(0, this.writer.end())]);
  }

  private writePatch(hundredths: number): void {
    const { left, top, width, height, pixels } = this.patch;
    const options = { delay: Math.min(hundredths, MAX_HUNDREDTHS), disposal: 1, transparent: this.clear };
    const end = this.writer.addFrame(left, top, width, height, pixels as unknown as number[], options);
    this.parts.push(this.buffer.slice(0, end));
    this.writer.setOutputBufferPosition(0);
  }
}

/** As `replayGif`, but it stops after each picture with the share that is done, so that a page stays alive. */
export function* gifInSteps(
  machine: Machine,
  level: number,
  replay: Replay,
  options: GifOptions = {},
): Generator<number, Uint8Array> {
  const { overview = false, wide = false, maxPictures = 1500 } = options;
  // A replay may run on past the level's end, so its real length takes a run to find.
  playReplay(machine, level, replay);
  const played = machine.read(Register.Frame);
  const frames = played + (machine.playing ? 0 : ENDING_FRAMES);
  const stride = FRAMES_PER_PICTURE * Math.max(1, Math.ceil(frames / FRAMES_PER_PICTURE / maxPictures));

  machine.boot(level, replay);
  const view = wide && !overview && new LevelView(machine);
  const draw = (): Uint8Array => (view ? view.draw(machine) : machine.draw({ overview }));
  const animation = new Animation(draw(), machine.cartridge.rom.art.palette);
  for (let frame = 1, run = -2, runEnd = 0; frame <= frames; frame++) {
    while (frame > runEnd && frame <= played) runEnd += replay.runs[(run += 2) + 1];
    machine.frame(frame <= played ? replay.runs[run] : 0);
    if (frame % stride !== 0 && frame < frames) continue;
    animation.add(draw(), Math.ceil(frame / FRAMES_PER_PICTURE) * FRAMES_PER_PICTURE);
    yield frame / frames;
  }
  return animation.finish();
}

/** Plays the replay on `machine`. A level that is decided runs on through its ending's animation. */
export function replayGif(machine: Machine, level: number, replay: Replay, options?: GifOptions): Uint8Array {
  const steps = gifInSteps(machine, level, replay, options);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
