/** The player's own art for each game. It is stored converted, so that a page needs no image decoder to start. */
import { computed } from "@preact/signals";
import * as v from "valibot";
import { fromBase64, toBase64 } from "../../tools/io/base64.ts";
import { ByteReader, ByteWriter } from "../../vm/bytes.ts";
import { readTiles, writeTiles } from "../../vm/cartridge/art-codec.ts";
import type { Art } from "../../vm/types.ts";
import type { Store } from "./store/store.ts";

const VERSION = 1;
const CONTENT = v.object({ version: v.literal(VERSION), palette: v.string(), tiles: v.string() });

/** Nothing if the tileset is damaged, or of a later version. */
function artOf(stored: unknown): Art | undefined {
  try {
    const { palette, tiles } = v.parse(CONTENT, stored);
    return readTiles(new ByteReader(fromBase64(tiles), "the tileset"), fromBase64(palette));
  } catch {
    return undefined;
  }
}

export class Tilesets {
  /** By game: the name of the image file, and its pictures if they can be read. */
  readonly all = computed(
    () =>
      new Map(
        this.store
          .list("tileset")
          .map(([game, { value }]) => [game, { name: value!.name, art: artOf(value) }]),
      ),
  );

  constructor(private readonly store: Store) {}

  choose(game: string, fileName: string, art: Art): void {
    const out = new ByteWriter();
    writeTiles(out, art);
    const stored = {
      version: VERSION,
      name: fileName,
      palette: toBase64(art.palette),
      tiles: toBase64(out.finish()),
    };
    void this.store.write("tileset", game, stored);
  }

  remove(game: string): void {
    void this.store.remove("tileset", game);
  }
}
