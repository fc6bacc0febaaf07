/** The echo of a small hall: four delay lines that feed one another. */

/** In seconds. No two share a period, so the echoes do not ring at a pitch. */
const DELAYS = [0.0437, 0.0563, 0.0719, 0.0893];
const DIFFUSIONS = [0.0047, 0.0127];
/** The echo falls by 60 dB in this time. */
export const ECHO_SECONDS = 1.5;
/** Above this many hertz it falls faster. */
const BRIGHTNESS = 3000;
const LEVEL = 0.2;

export class Room {
  private readonly lines: Float32Array[];
  private readonly diffusers: Float32Array[];
  private readonly gains = DELAYS.map((seconds) => 0.001 ** (seconds / ECHO_SECONDS));
  private readonly heard = new Float64Array(DELAYS.length);
  private readonly damping: number;
  private time = 0;

  constructor(rate: number) {
    const line = (seconds: number): Float32Array => new Float32Array(Math.round(seconds * rate));
    this.lines = DELAYS.map(line);
    this.diffusers = DIFFUSIONS.map(line);
    this.damping = 1 - Math.exp((-2 * Math.PI * BRIGHTNESS) / rate);
  }

  /** Adds the echo of the next samples to the two channels, which are as long as `sound`. */
  echo(sound: Float32Array, left: Float32Array, right: Float32Array): void {
    const { lines, diffusers, gains, heard, damping } = this;
    for (let at = 0; at < sound.length; at++) {
      const time = this.time++;
      // The offset keeps a dying echo out of the denormal numbers, which are slow.
      let input = sound[at] + 1e-12;
      for (let index = 0; index < diffusers.length; index++) {
        const line = diffusers[index];
        const place = time % line.length;
        const delayed = line[place];
        line[place] = input + 0.6 * delayed;
        input = delayed - 0.6 * line[place];
      }
      let sum = 0;
      for (let index = 0; index < lines.length; index++) {
        const line = lines[index];
        sum += heard[index] += (line[time % line.length] * gains[index] - heard[index]) * damping;
      }
      for (let index = 0; index < lines.length; index++) {
        const line = lines[index];
        line[time % line.length] = input + heard[index] - sum / 2;
      }
      left[at] += (heard[0] - heard[2]) * LEVEL;
      right[at] += (heard[1] - heard[3]) * LEVEL;
    }
  }
}
