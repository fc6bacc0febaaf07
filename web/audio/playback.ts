/** Plays a synthesised tune on howler's audio context. It fades in and out, so it never clicks. */

const CHANGE_MS = 150;
/** A tune that is resumed in its middle comes in gently. */
const RESUME_MS = 800;

/** The function that ends each playback that is fading out. */
const fading = new Set<() => void>();

export function endFades(): void {
  for (const end of fading) end();
}

export class Playback {
  private readonly source: AudioBufferSourceNode;
  private readonly fader: GainNode;
  /** When the buffer's first sample was, or would have been, on the context's clock. */
  private readonly origin: number;

  /** `from` is in seconds. */
  constructor(
    { ctx, masterGain }: HowlerGlobal,
    private readonly buffer: AudioBuffer,
    loop: boolean,
    from: number,
    gain: number,
  ) {
    this.origin = ctx.currentTime - from;
    this.fader = ctx.createGain();
    // A jingle starts from silence, but a loop starts under the echo of its own end.
    this.fader.gain.value = loop ? 0 : gain;
    this.fader.connect(masterGain);
    this.source = ctx.createBufferSource();
    this.source.buffer = buffer;
    this.source.loop = loop;
    this.source.connect(this.fader);
    this.source.start(0, from);
    this.setGain(gain, from > 0 ? RESUME_MS : CHANGE_MS);
  }

  /** In seconds. */
  get position(): number {
    return (this.fader.context.currentTime - this.origin) % this.buffer.duration;
  }

  setGain(gain: number, fadeMs: number = CHANGE_MS): void {
    // The change is all but made after four time constants.
    this.fader.gain.setTargetAtTime(gain, this.fader.context.currentTime, fadeMs / 4000);
  }

  stop(fadeMs: number = CHANGE_MS): void {
    this.setGain(0, fadeMs);
    const end = (): void => {
      clearTimeout(timer);
      fading.delete(end);
      this.source.stop();
      this.fader.disconnect();
    };
    const timer = setTimeout(end, 2 * fadeMs);
    fading.add(end);
  }
}
