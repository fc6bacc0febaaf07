/** One stretch of a recording, played through howler. It fades in and out, so it never clicks. */
import type { Howl } from "howler";

type Howler = typeof import("howler");

const CHANGE_MS = 150;
/** A tune that is taken up in its middle comes in gently. */
const RESUME_MS = 800;

let count = 0;
/** What ends each playback that is fading out. */
const fading = new Set<() => void>();

export function endFades(): void {
  for (const end of fading) end();
}

/**
 * Howler takes only files. Making one of a tune, for howler to unpack again, would stall the page for several
 * frames. So it gets an empty file, and our samples as the result of decoding that.
 */
function load(howl: Howl, howler: HowlerGlobal, buffer: AudioBuffer, fader: GainNode): void {
  const context: Partial<AudioContext> = howler.ctx;
  const { masterGain } = howler;
  // Howler expects a promise only from a function of one parameter.
  context.decodeAudioData = (_file) => Promise.resolve(buffer);
  // It joins the sound to this node as it loads.
  howler.masterGain = fader;
  howl.load();
  howler.masterGain = masterGain;
  delete context.decodeAudioData;
  fader.connect(masterGain);
}

export class Playback {
  private readonly howl: Howl;
  /** Howler's own fades end on a timer, and click if that comes before the audio clock. */
  private readonly fader: GainNode;
  /** When the recording's first sample was, or would have been, on the context's clock. */
  private readonly origin: number;

  /** `from` is in seconds. */
  constructor(
    { Howl, Howler }: Howler,
    private readonly buffer: AudioBuffer,
    loop: boolean,
    from: number,
    private gain: number,
  ) {
    // Howler keeps what it has decoded by its address, so each needs its own.
    const src = `data:audio/wav;base64,${btoa(String(count++))}`;
    this.howl = new Howl({ src, loop, preload: false });
    this.fader = Howler.ctx.createGain();
    this.origin = Howler.ctx.currentTime - from;
    // A jingle starts from silence, but a loop starts under the echo of its own end.
    this.fader.gain.value = loop ? 0 : gain;
    this.howl.once("load", () => {
      this.howl.seek(from);
      this.howl.play();
      this.setGain(this.gain, from > 0 ? RESUME_MS : CHANGE_MS);
    });
    load(this.howl, Howler, buffer, this.fader);
  }

  /** In seconds. */
  get position(): number {
    return (this.fader.context.currentTime - this.origin) % this.buffer.duration;
  }

  setGain(gain: number, fadeMs: number = CHANGE_MS): void {
    this.gain = gain;
    // The change is all but made after four time constants.
    this.fader.gain.setTargetAtTime(gain, this.fader.context.currentTime, fadeMs / 4000);
  }

  stop(fadeMs: number = CHANGE_MS): void {
    this.howl.off("load");
    this.setGain(0, fadeMs);
    const end = (): void => {
      clearTimeout(timer);
      fading.delete(end);
      this.howl.unload();
      this.fader.disconnect();
    };
    const timer = setTimeout(end, 2 * fadeMs);
    fading.add(end);
  }
}
