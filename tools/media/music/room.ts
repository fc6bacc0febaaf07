/** The echo of a small hall: four delay lines that feed one another. */

/** In seconds. No two share a period, so the echoes do not ring at a pitch. */
const DELAYS = [0.0437, 0.0563, 0.0719, 0.0893];
const DIFFUSIONS = [0.0047, 0.0127];
/** The echo falls by 60 dB in this time. */
export const ECHO_SECONDS = 1.5;
/** Above this many hertz it falls faster. */
const BRIGHTNESS = 3000;
const GAINS = DELAYS.map((seconds) => 0.001 ** (seconds / ECHO_SECONDS));
const SMEAR = 0.6;
const LEVEL = 0.17;

export class Room {
  /** The delay lines and then the diffusers, which smear a sharp attack. They are rings of one length. */
  private readonly rings: Float32Array[];
  private readonly delays: number[];
  private readonly damping: number;
  private heard = [0, 0, 0, 0];
  private time = 0;

  constructor(rate: number) {
    this.delays = [...DELAYS, ...DIFFUSIONS].map((seconds) => Math.round(seconds * rate));
    const length = 2 ** Math.ceil(Math.log2(Math.max(...this.delays) + 1));
    this.rings = this.delays.map(() => new Float32Array(length));
    this.damping = 1 - Math.exp((-2 * Math.PI * BRIGHTNESS) / rate);
  }

  /** Adds the echo of the next samples to the two channels. The lines are written out, as loops take twice as long. */
  echo(sound: Float32Array, left: Float32Array, right: Float32Array): void {
    const { damping, time: first } = this;
    const [a, b, c, d, early, late] = this.rings;
    const [delayA, delayB, delayC, delayD, delayEarly, delayLate] = this.delays;
    const [gainA, gainB, gainC, gainD] = GAINS;
    const mask = a.length - 1;
    let [fromA, fromB, fromC, fromD] = this.heard;
    for (let at = 0; at < sound.length; at++) {
      const now = (first + at) & mask;
      const fromEarly = early[(now - delayEarly) & mask];
      const fromLate = late[(now - delayLate) & mask];
      // The offset keeps a dying echo out of the denormal numbers, which are slow.
      early[now] = sound[at] + 1e-12 + SMEAR * fromEarly;
      late[now] = fromEarly - SMEAR * early[now] + SMEAR * fromLate;
      fromA += (a[(now - delayA) & mask] * gainA - fromA) * damping;
      fromB += (b[(now - delayB) & mask] * gainB - fromB) * damping;
      fromC += (c[(now - delayC) & mask] * gainC - fromC) * damping;
      fromD += (d[(now - delayD) & mask] * gainD - fromD) * damping;
      const shared = fromLate - SMEAR * late[now] - (fromA + fromB + fromC + fromD) / 2;
      a[now] = shared + fromA;
      b[now] = shared + fromB;
      c[now] = shared + fromC;
      d[now] = shared + fromD;
      left[at] += (fromA - fromC) * LEVEL;
      right[at] += (fromB - fromD) * LEVEL;
    }
    this.heard = [fromA, fromB, fromC, fromD];
    this.time += sound.length;
  }
}
