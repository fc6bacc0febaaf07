/** One stretch of a recording, played through howler. It fades in and out, so it never clicks. */
import type { Howl } from "howler";

type Howler = typeof import("howler");

const CHANGE_MS = 150;
/** A tune that is taken up in its middle comes in gently. */
const RESUME_MS = 600;

let count = 0;

/**
 * Howler takes only files. Making one of a tune, for howler to unpack again, would stall the page for several
 * frames. So it gets an empty file, and our samples as the result of decoding that.
 */
function howlOf({ Howl, Howler }: Howler, buffer: AudioBuffer, loop: boolean): Howl {
  // Howler keeps what it has decoded by its address, so each needs its own.
  const howl = new Howl({
    src: `data:audio/wav;base64,${btoa(String(count++))}`,
    loop,
    volume: 0,
    preload: false,
  });
  const context: Partial<AudioContext> = Howler.ctx;
  context.decodeAudioData = (_file) => Promise.resolve(buffer);
  howl.load();
  delete context.decodeAudioData;
  return howl;
}

export class Playback {
  private readonly howl: Howl;
  private readonly context: AudioContext;
  /** When the recording's first sample was, or would have been, on the context's clock. */
  private readonly origin: number;

  /** `from` is in seconds. */
  constructor(
    howler: Howler,
    private readonly buffer: AudioBuffer,
    loop: boolean,
    from: number,
    private gain: number,
  ) {
    const howl = (this.howl = howlOf(howler, buffer, loop));
    this.context = howler.Howler.ctx;
    this.origin = this.context.currentTime - from;
    howl.once("load", () => {
      // A jingle starts from silence. A loop starts under the echo of its own end.
      if (!loop) howl.volume(this.gain);
      howl.seek(from);
      howl.play();
    });
    if (loop) howl.once("play", () => howl.fade(0, this.gain, from > 0 ? RESUME_MS : CHANGE_MS));
  }

  /** In seconds. */
  get position(): number {
    return (this.context.currentTime - this.origin) % this.buffer.duration;
  }

  setGain(gain: number, fadeMs: number = CHANGE_MS): void {
    if (gain === this.gain) return;
    this.gain = gain;
    if (this.howl.playing()) this.howl.fade(this.howl.volume(), gain, fadeMs);
  }

  stop(fadeMs: number = CHANGE_MS): void {
    this.howl.off("load").off("play");
    this.setGain(0, fadeMs);
    setTimeout(() => this.howl.unload(), fadeMs + CHANGE_MS);
  }
}
