/** Draws each game with the tileset that the store has for it. This loads only when there is one. */
import { computed } from "@preact/signals";
import { replacePictures } from "../../tools/media/art/replace-pictures.ts";
import type { Art, Rom } from "../../vm/types.ts";
import { pageGameFor } from "../games/index.ts";
import { store } from "../store/browser.ts";
import { artOfStored } from "../store/tileset.ts";
import { artFor } from "../ui/shown-art.ts";

/** By game. One that cannot be read has no art. */
export const tilesets = computed(
  () => new Map(store.idsOf("tileset").map((game) => [game, artOfStored(store.read("tileset", game))])),
);

export function drawWithTilesets(): void {
  tilesets.subscribe((byGame) => {
    const replaced = new WeakMap<Art, Art>();
    artFor.value = ({ rules, art }: Rom): Art => {
      const pictures = byGame.get(pageGameFor(rules).id);
      if (pictures && !replaced.has(art)) replaced.set(art, replacePictures(art, pictures));
      return replaced.get(art) ?? art;
    };
  });
}
