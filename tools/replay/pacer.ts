/** Turns real time into machine frames, whatever the display's rate. */
import { FRAME_RATE } from "../../vm/registers.ts";

/** After a longer stall the game carries on from where it was, instead of racing to catch up. */
const MAX_BACKLOG_MS = 200;

export class Pacer {
  private last: number | null = null;
  /** Starts half way, so that jitter in a 60 Hz display's times does not give two frames and then none. */
  private owed = 0.5;

  /** How many frames have fallen due by a time in milliseconds. */
  framesBy(now: number, speed: number): number {
    const last = this.last ?? now;
    this.last = Math.max(now, last);
    this.owed += (Math.min(this.last - last, MAX_BACKLOG_MS) * speed * FRAME_RATE) / 1000;
    const frames = Math.floor(this.owed);
    this.owed -= frames;
    return frames;
  }
}
