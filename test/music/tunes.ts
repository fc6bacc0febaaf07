/** Music from text, through the real reader and cartridge. */
import { readTunes } from "../../tools/media/music/read.ts";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { textFile } from "../harness.ts";

export const readText = (text) => readTunes(textFile(text, "tunes.music"));

export function withMusic(cartridge, text) {
  return decodeCartridge(encodeCartridge({ ...cartridge, rom: { ...cartridge.rom, music: readText(text) } }));
}

/** A tune or jingle of one note that lasts so many seconds, by which a test knows it. */
export function drone(heading, seconds) {
  return `${heading}\ntempo 60\nbeats ${seconds}\nvoice v flute\npart a\nv: a4\n`;
}
