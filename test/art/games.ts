/** The built-in games' art, sounds and legends, read from their sources. */
import { readdirSync, readFileSync } from "node:fs";
import { readArt } from "../../tools/media/art/read.ts";
import { readSounds } from "../../tools/media/sound/read.ts";
import type { LegendEntry } from "../../vm/types.ts";

const file = (name: string) => ({ name, bytes: readFileSync(name) });

function load(game: string, title: string) {
  const folder = `roms/${game}`;
  return {
    game,
    title,
    art: readArt(readdirSync(`${folder}/art`).map((name) => file(`${folder}/art/${name}`))),
    sounds: readSounds(file(`${folder}/sounds.json`)),
    legend: JSON.parse(readFileSync(`${folder}/legend.json`, "utf8")) as LegendEntry[],
  };
}

export const sokoban = load("sokoban", "Sokoban");
export const chips = load("chips", "Chip's Challenge");
