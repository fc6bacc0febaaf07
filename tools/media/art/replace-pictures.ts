/** Gives one ROM's art the pictures of another's, by their names. */
import { nearestColour, TILE_PIXELS } from "../../../vm/tiles.ts";
import type { Art } from "../../../vm/types.ts";
import { framesOf } from "./frames.ts";

/** Each tile keeps its number. A picture that `pictures` lacks stays, in the nearest colours of the new palette. */
export function replacePictures(art: Art, pictures: Art): Art {
  const { palette } = pictures;
  const nearest = Array.from({ length: art.palette.length / 3 }, (_, colour) => {
    const [red, green, blue] = art.palette.subarray(3 * colour);
    return colour && nearestColour(palette, red, green, blue);
  });
  const tiles = art.tiles.map((colour) => nearest[colour]);
  for (const name of Object.keys(pictures.names).filter((known) => known in art.names)) {
    const [frames, sources] = [framesOf(art, name), framesOf(pictures, name)];
    frames.forEach((tile, frame) => {
      const from = sources[Math.floor((frame * sources.length) / frames.length)] * TILE_PIXELS;
      tiles.set(pictures.tiles.subarray(from, from + TILE_PIXELS), tile * TILE_PIXELS);
    });
  }
  return { palette, tiles, names: art.names };
}
