/** Plays one tune at a time. A tune that is asked for again goes on from where it stopped. */
import { dequal } from "dequal/lite";
import type { Tune } from "../../vm/music.ts";
import { openOutput } from "./effects.ts";
import { endFades, Playback } from "./playback.ts";
import { record } from "./recording.ts";

interface Track {
  tune: Tune;
  /** In seconds. */
  position: number;
  /** It gives nothing if it is abandoned. */
  recording?: Promise<AudioBuffer | undefined>;
}

/** A recording takes some 20 MB, so only the latest are kept. */
const KEPT_RECORDINGS = 2;
const KEPT_POSITIONS = 32;
const BETWEEN_TUNES_MS = 500;

export class Jukebox {
  /** The latest comes first. */
  private tracks: Track[] = [];
  private wanted?: Track;
  private upcoming?: Track;
  private playback?: Playback;
  private gain = 0;
  private requests = 0;

  /** `next` is recorded while `tune` plays, so that the next level need not wait for it. */
  play(tune: Tune, gain: number, next?: Tune): void {
    this.gain = gain;
    // It goes by content, since packs of one game each have their own copy, and so does each live build.
    if (dequal(tune, this.wanted?.tune)) return this.playback?.setGain(gain);
    this.stop(BETWEEN_TUNES_MS);
    this.upcoming = next && this.bringForward(next);
    this.wanted = this.bringForward(tune);
    for (const old of this.tracks.slice(KEPT_RECORDINGS)) old.recording = undefined;
    // Without sound the game goes on.
    this.start(this.wanted).catch(() => {});
  }

  stop(fadeMs?: number): void {
    const { wanted, playback } = this;
    if (wanted && playback && !wanted.tune.isJingle) wanted.position = playback.position;
    playback?.stop(fadeMs);
    this.wanted = this.upcoming = this.playback = undefined;
    this.requests++;
  }

  close(): void {
    this.stop();
    endFades();
    this.tracks = [];
  }

  private bringForward(tune: Tune): Track {
    const track = this.tracks.find((other) => dequal(other.tune, tune)) ?? { tune, position: 0 };
    this.tracks = [track, ...this.tracks.filter((other) => other !== track)].slice(0, KEPT_POSITIONS);
    return track;
  }

  private recordingOf(track: Track, context: AudioContext): Promise<AudioBuffer | undefined> {
    const goesOn = (): boolean => {
      if (track === this.wanted || track === this.upcoming) return true;
      track.recording = undefined;
      return false;
    };
    return (track.recording ??= record(track.tune, context, goesOn));
  }

  private async start(track: Track): Promise<void> {
    const request = this.requests;
    const Howler = openOutput();
    const buffer = await this.recordingOf(track, Howler.ctx);
    if (!buffer || request !== this.requests) return;
    this.playback = new Playback(Howler, buffer, !track.tune.isJingle, track.position, this.gain);
    if (this.upcoming) await this.recordingOf(this.upcoming, Howler.ctx);
  }
}
