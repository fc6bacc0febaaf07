/** Browsers allow sound only after a gesture, so all of it loads at the first. Without it the page goes on in silence. */
import type { Sound } from "../../vm/types.ts";
import type * as audioPart from "./index.ts";

export type AudioPart = typeof audioPart;

/** Call it from each gesture. `effects` are those of the game that has the focus. */
export function wakeAudio(audio: { load(): Promise<AudioPart> }, effects?: Sound[]): void {
  audio.load().then(
    (loaded) => loaded.noteGesture(effects),
    () => {},
  );
}
