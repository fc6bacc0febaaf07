/** The quiet sounds of menus and dialogs. They are the console's own, and no cartridge's. */
import type { Tone } from "../../vm/types.ts";
import type { Settings } from "../model/settings.ts";
import { SoundBank } from "./effects.ts";

const blip = (at: number, length: number, pitch: number, volume: number): Tone => ({
  wave: "sine",
  at,
  ms: length,
  from: pitch,
  to: pitch,
  volume,
});

const TONES = {
  move: [blip(0, 40, 784, 7)],
  choose: [blip(0, 60, 587, 9), blip(45, 110, 784, 9)],
  back: [blip(0, 60, 587, 9), blip(45, 110, 392, 10)],
};

export const menuBank = new SoundBank(Object.entries(TONES).map(([name, tones]) => ({ name, tones })));

export function playMenuSound(name: keyof typeof TONES, settings: Settings): void {
  menuBank.play(1 << Object.keys(TONES).indexOf(name), settings);
}
