/**
 * The art that the page draws with, which may be the player's own tileset. Only what is drawn goes through here,
 * so a cartridge that is stored, saved or shared never holds that tileset.
 */
import { signal } from "@preact/signals";
import { findByRules } from "../../tools/game/game.ts";
import { replacePictures } from "../../tools/media/art/replace-pictures.ts";
import type { Art, Cartridge, Rom } from "../../vm/types.ts";
import type { Model } from "../model/model.ts";

/** It is a new function whenever a tileset comes or goes. */
export const artFor = signal((rom: Rom): Art => rom.art);

/** From now on each game is drawn with its tileset, if it has one. */
export function drawWithTilesets({ tilesets, games }: Model): void {
  tilesets.all.subscribe((byGame) => {
    const replaced = new WeakMap<Art, Art>();
    artFor.value = ({ rules, art }: Rom): Art => {
      const pictures = byGame.get(findByRules(games, rules).id)?.art;
      if (pictures && !replaced.has(art)) replaced.set(art, replacePictures(art, pictures));
      return replaced.get(art) ?? art;
    };
  });
}

/** A view that calls it follows the tileset. */
export function shownArt(rom: Rom): Art {
  return artFor.value(rom);
}

/** For a machine that draws on the page. Its art follows the tileset. */
export function withShownArt(cartridge: Cartridge): Cartridge {
  const { rom } = cartridge;
  return {
    ...cartridge,
    rom: {
      ...rom,
      get art(): Art {
        return shownArt(rom);
      },
    },
  };
}
