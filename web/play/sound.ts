/** Plays a cartridge's effects through howler, which is loaded at the first gesture. */
import type { Howl } from "howler";
import { toBase64 } from "../../tools/core/base64.ts";
import { MAX_SOUNDS } from "../../vm/registers.ts";
import type { Sound } from "../../vm/types.ts";
import type { Settings } from "../store/settings.ts";

/** The effects of one game. They stay from level to level. */
let bank: { sounds: Sound[]; howls: Howl[] } | undefined;
let output: HowlerGlobal | undefined;

/** Browsers allow sound only after a gesture, so call it from one. Without sound the game goes on. */
export async function prepareSounds(sounds: Sound[]): Promise<void> {
  if (bank?.sounds === sounds) return;
  for (const howl of bank?.howls ?? []) howl.unload();
  const current = (bank = { sounds, howls: [] as Howl[] });
  try {
    const [howler, { renderWav }] = await Promise.all([
      import("howler"),
      import("../../tools/media/sound/synth.ts"),
    ]);
    // A suspended context would swallow the first effect after a long think.
    output = howler.Howler;
    output.autoSuspend = false;
    for (const sound of sounds.slice(0, MAX_SOUNDS)) {
      if (bank !== current) return;
      current.howls.push(new howler.Howl({ src: `data:audio/wav;base64,${toBase64(renderWav(sound))}` }));
      // One at a time, so that the first move is not held up.
      await new Promise((resolve) => setTimeout(resolve));
    }
  } catch {
    bank = undefined;
  }
}

/** `effects` has a bit for each. */
export function playSounds(effects: number, { volume, muted }: Settings): void {
  if (effects === 0 || muted || volume === 0) return;
  // An effect that cannot start now is dropped. Howler would keep it, and start all that it has kept at once.
  if (output?.ctx && output.ctx.state !== "running") return void output.ctx.resume().catch(() => {});
  bank?.howls.forEach((howl, index) => {
    if (!(effects & (1 << index)) || howl.state() !== "loaded") return;
    // Squared, because loudness is heard that way.
    howl.volume((volume / 100) ** 2);
    howl.play();
  });
}
