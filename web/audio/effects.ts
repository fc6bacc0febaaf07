/** Plays a cartridge's effects through howler. */
import { Howl, Howler } from "howler";
import { toBase64 } from "../../tools/io/base64.ts";
import { renderWav } from "../../tools/media/sound/synth.ts";
import { MAX_SOUNDS } from "../../vm/registers.ts";
import type { Sound } from "../../vm/types.ts";
import type { Settings } from "../model/settings.ts";

/** Such an effect never sounds the same twice running. */
const FOOTSTEP = /^step(-|$)/;

let output: HowlerGlobal | undefined;

/** Opens howler's audio context, which then stays the same. */
export function openOutput(): HowlerGlobal {
  if (output) return output;
  output = Howler;
  // A suspended context would swallow the first effect after a long think.
  output.autoSuspend = false;
  // Asking for the volume opens the context.
  output.volume();
  // Unlocking may replace the context. Left to the first effect, it would cut off music that had begun.
  // oxlint-disable-next-line no-underscore-dangle
  (output as HowlerGlobal & { _unlockAudio(): void })._unlockAudio();
  return output;
}

/** Squared, because loudness is heard that way. */
export function gainFor(volume: number): number {
  return (volume / 100) ** 2;
}

/** The effects of one game. They stay from level to level. */
export class SoundBank {
  private howls?: Howl[];
  /** 1 or -1. */
  private foot = 1;

  constructor(readonly sounds: Sound[]) {}

  /** Browsers allow sound only after a gesture, so call it from each. Without sound the game goes on. */
  async prepare(): Promise<void> {
    resume();
    if (this.howls) return;
    const howls: Howl[] = (this.howls = []);
    try {
      openOutput();
      for (const sound of this.sounds.slice(0, MAX_SOUNDS)) {
        if (this.howls !== howls) return;
        howls.push(new Howl({ src: `data:audio/wav;base64,${toBase64(renderWav(sound))}` }));
        // One at a time, so that the first move is not held up.
        await new Promise((resolve) => setTimeout(resolve));
      }
    } catch {
      this.unload();
    }
  }

  /** `effects` has a bit for each. */
  play(effects: number, { volume, muted }: Settings): void {
    if (effects === 0 || muted || volume === 0) return;
    // An effect that cannot start now is dropped. Howler would keep it, and start all that it has kept at once.
    if (resume()) return;
    const foot = -this.foot;
    this.howls?.forEach((howl, index) => {
      if (!(effects & (1 << index)) || howl.state() !== "loaded") return;
      const isFootstep = FOOTSTEP.test(this.sounds[index].name);
      howl.volume(gainFor(volume) * (isFootstep ? 1 - 0.25 * Math.random() : 1));
      const id = howl.play();
      // One foot falls a little higher than the other.
      if (isFootstep) howl.rate(1 + (this.foot = foot) * (0.02 + 0.08 * Math.random()), id);
    });
  }

  unload(): void {
    for (const howl of this.howls ?? []) howl.unload();
    this.howls = undefined;
  }
}

/** The result is true if the output was not running. */
function resume(): boolean {
  const isStopped = !!output?.ctx && output.ctx.state !== "running";
  if (isStopped) output?.ctx.resume().catch(() => {});
  return isStopped;
}

/** The effects of the game that was used last. */
let gameBank: SoundBank | undefined;

export function prepareEffects(sounds: Sound[]): void {
  if (gameBank?.sounds !== sounds) {
    gameBank?.unload();
    gameBank = new SoundBank(sounds);
  }
  void gameBank.prepare();
}

export function playEffects(sounds: Sound[], effects: number, settings: Settings): void {
  if (gameBank?.sounds === sounds) gameBank.play(effects, settings);
}

export function closeEffects(): void {
  gameBank?.unload();
  output?.ctx?.suspend().catch(() => {});
}
