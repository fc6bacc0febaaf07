/** Plays one tune at a time. A tune that is asked for again goes on from where it stopped. */
import { dequal } from "dequal/lite";
import type { Tune } from "../../vm/music.ts";
import { loadHowler } from "../play/sound.ts";
import { Playback } from "./playback.ts";
import { record } from "./recording.ts";

interface Track {
  tune: Tune;
  /** In seconds. */
  position: number;
  buffer?: AudioBuffer;
}

/** A recording takes some 20 MB, so only the latest are kept. */
const KEPT_RECORDINGS = 2;
const KEPT_POSITIONS = 32;
const BETWEEN_TUNES_MS = 500;

export class Jukebox {
  /** The latest comes first. */
  private tracks: Track[] = [];
  private wanted?: Track;
  private playback?: Playback;
  private gain = 0;
  private requests = 0;

  play(tune: Tune, gain: number): void {
    this.gain = gain;
    // It goes by content, since packs of one game each have their own copy, and so does each live build.
    const track = this.tracks.find((other) => dequal(other.tune, tune)) ?? { tune, position: 0 };
    if (track === this.wanted) return this.playback?.setGain(gain);
    this.stop(BETWEEN_TUNES_MS);
    this.wanted = track;
    this.tracks = [track, ...this.tracks.filter((other) => other !== track)].slice(0, KEPT_POSITIONS);
    for (const old of this.tracks.slice(KEPT_RECORDINGS)) old.buffer = undefined;
    const request = this.requests;
    // Without sound the game goes on.
    this.start(track, () => request === this.requests).catch(() => {});
  }

  stop(fadeMs?: number): void {
    const { wanted, playback } = this;
    if (wanted && playback && !wanted.tune.isJingle) wanted.position = playback.position;
    playback?.stop(fadeMs);
    this.wanted = this.playback = undefined;
    this.requests++;
  }

  private async start(track: Track, isWanted: () => boolean): Promise<void> {
    const howler = await loadHowler();
    // Asking for the volume makes howler open its context.
    howler.Howler.volume();
    const buffer = track.buffer ?? (await record(track.tune, howler.Howler.ctx, isWanted));
    if (!buffer || !isWanted()) return;
    track.buffer = buffer;
    this.playback = new Playback(howler, buffer, !track.tune.isJingle, track.position, this.gain);
  }
}
