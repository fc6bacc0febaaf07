/** A player's tileset as the store keeps it: converted, so that a page needs no image decoder to start. */
import * as v from "valibot";
import { fromBase64, toBase64 } from "../../tools/io/base64.ts";
import { ByteReader, ByteWriter } from "../../vm/bytes.ts";
import { readTiles, writeTiles } from "../../vm/cartridge/art-codec.ts";
import type { Art } from "../../vm/types.ts";
import type { StoredTileset } from "./records.ts";

const VERSION = 1;
const CONTENT = v.object({ version: v.literal(VERSION), palette: v.string(), tiles: v.string() });

/** `name` is the file's. */
export function storedTileset(name: string, art: Art): StoredTileset & v.InferInput<typeof CONTENT> {
  const out = new ByteWriter();
  writeTiles(out, art);
  return { version: VERSION, name, palette: toBase64(art.palette), tiles: toBase64(out.finish()) };
}

/** Nothing if it is damaged, or of a later version. */
export function artOfStored(stored: unknown): Art | undefined {
  try {
    const { palette, tiles } = v.parse(CONTENT, stored);
    return readTiles(new ByteReader(fromBase64(tiles), "the tileset"), fromBase64(palette));
  } catch {
    return undefined;
  }
}
