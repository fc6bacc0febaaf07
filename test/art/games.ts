/** The built-in games' art, sounds and legends, read from their sources. */
import { readdirSync, readFileSync } from "node:fs";
import { readArt } from "../../tools/media/art/read.ts";
import { readSounds } from "../../tools/media/sound/read.ts";
import type { LegendEntry } from "../../vm/types.ts";

const file = (name: string) => ({ name, bytes: readFileSync(name) });

const artFiles = (game: string) =>
  readdirSync(`roms/${game}/art`).map((name) => file(`roms/${game}/art/${name}`));

/** `base` is a game whose art this one builds on. */
function load(game: string, title: string, base?: string) {
  const folder = `roms/${game}`;
  return {
    game,
    title,
    art: readArt(base ? artFiles(base) : [], artFiles(game)),
    sounds: readSounds(file(`${folder}/sounds.json`)),
    legend: JSON.parse(readFileSync(`${folder}/legend.json`, "utf8")) as LegendEntry[],
  };
}

export const sokoban = load("sokoban", "Sokoban");
export const chips = load("chips", "Chip's Challenge");
export const cc2 = load("cc2", "Chip's Challenge 2", "chips");
