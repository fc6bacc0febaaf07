/** Synthesises a tune between frames. A worker would need a looser content security policy than the player does. */
import { renderTune, samplesIn } from "../../tools/media/music/render.ts";
import type { Tune } from "../../vm/music.ts";

/** A frame has 16 ms, and the game needs a few of them. */
const SLICE_MS = 3;
/** The instruments are soft, and have nothing above half of this. */
const MAX_RATE = 24_000;

/** Gives nothing once `isWanted` is false. */
export async function record(
  tune: Tune,
  context: AudioContext,
  isWanted: () => boolean,
): Promise<AudioBuffer | undefined> {
  // Browsers interpolate roughly, which cannot be heard if the output's rate is a multiple of ours.
  const rate = context.sampleRate / Math.ceil(context.sampleRate / MAX_RATE);
  const buffer = context.createBuffer(2, samplesIn(tune, rate), rate);
  const work = renderTune(tune, rate, buffer.getChannelData(0), buffer.getChannelData(1));
  while (isWanted()) {
    const end = performance.now() + SLICE_MS;
    do if (work.next().done) return buffer;
    while (performance.now() < end);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return undefined;
}
