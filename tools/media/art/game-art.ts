/**
 * A game's art: its `.art` files, and after them the PNGs and the font's characters that it uses.
 * A PNG that nothing names is never read, so a sketch or a preview beside the art changes nothing.
 */
import { nearestColour, TILE_PIXELS } from "../../../vm/tiles.ts";
import type { Art } from "../../../vm/types.ts";
import type { NamedFile } from "../../io/files.ts";
import { InputError } from "../../io/problem.ts";
import { fontCharacter, glyphTile } from "./font.ts";
import { MAX_COLOURS, MAX_PICTURE_FRAMES } from "./read.ts";
import { readStrip } from "./strip.ts";
import { CLEAR, colourOf, type ColourTile, partsOf, reduction } from "./true-colour.ts";

/** No picture can have this name. It ends the frames of the picture before the font. */
const FONT = "built-in font";

export class GameArt {
  private readonly drawn: Art;
  private readonly images: Map<string, NamedFile>;
  private readonly names: Map<string, number>;
  private readonly glyphs = new Map<string, number>();
  private readonly added: ColourTile[] = [];

  /** `drawn` is what the `.art` files give, and `images` has the PNGs by their pictures' names. */
  constructor(drawn: Art, images: Map<string, NamedFile> = new Map()) {
    this.drawn = drawn;
    this.images = images;
    this.names = new Map(Object.entries(drawn.names));
  }

  get tileCount(): number {
    return this.drawn.tiles.length / TILE_PIXELS + this.added.length;
  }

  pictureNames(): string[] {
    return [...new Set([...Object.keys(this.drawn.names), ...this.images.keys()])];
  }

  /** The first tile of one of `pictureNames`. */
  picture(name: string): number {
    const image = this.images.get(name);
    if (image && !this.names.has(name)) this.names.set(name, this.add(readStrip(image), image.name));
    return this.names.get(name)!;
  }

  /** A space is the empty tile. */
  glyph(character: string): number {
    if (/\s/.test(character)) return 0;
    const shown = fontCharacter(character);
    if (!this.glyphs.has(shown)) this.glyphs.set(shown, this.add([glyphTile(shown)], `the ${FONT}`));
    if (!this.names.has(FONT)) this.names.set(FONT, this.glyphs.get(shown)!);
    return this.glyphs.get(shown)!;
  }

  /** The colours of the `.art` files stay as they are. The others share what is left of the palette. */
  finish(): Art {
    const { palette: first, tiles: firstTiles } = this.drawn;
    const indexes = new Map<number, number>([[CLEAR, 0]]);
    for (let at = 3; at < first.length; at += 3)
      indexes.set(colourOf(first[at], first[at + 1], first[at + 2]), at / 3);
    const pixels = this.added.flat();
    const wanted = pixels.filter((colour) => !indexes.has(colour));
    const room = MAX_COLOURS - first.length / 3;
    const kept = room > 0 ? new Set(reduction(wanted, room).values()) : [];
    const palette = Uint8Array.from([...first, ...[...kept].flatMap(partsOf)]);
    for (const colour of new Set(wanted)) {
      const [red, green, blue] = partsOf(colour);
      indexes.set(colour, nearestColour(palette, red, green, blue));
    }
    const tiles = new Uint8Array(firstTiles.length + pixels.length);
    tiles.set(firstTiles);
    pixels.forEach((colour, at) => (tiles[firstTiles.length + at] = indexes.get(colour)!));
    return { palette, tiles, names: Object.fromEntries(this.names) };
  }

  /** Gives the first of the new tiles. */
  private add(frames: ColourTile[], file: string): number {
    const first = this.tileCount;
    if (first + frames.length > MAX_PICTURE_FRAMES + 1) {
      const message = `there is no room: pictures' frames and the font's characters share ${MAX_PICTURE_FRAMES} tiles`;
      throw new InputError({ file, message });
    }
    this.added.push(...frames);
    return first;
  }
}
