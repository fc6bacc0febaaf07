/** A pack as an output: a cartridge, a page, or a file of levels. */
import type { Format, Replacement } from "../../game/game.ts";
import type { Pack } from "../../game/pack.ts";
import { tryOrReport } from "../../game/reading.ts";
import { isSameBytes } from "../../io/bytes.ts";
import type { NamedFile } from "../../io/files.ts";
import { cartridgeInPage, cartridgePage } from "../../node/html.ts";
import { lostFromPack } from "../../packs/replacing/lost-from-pack.ts";
import { encodingOf, type FileOutput } from "./save.ts";

export function packOutput(
  path: string,
  bytes: Uint8Array,
  pack: Pack,
  how: Replacement,
  format?: Format,
): FileOutput {
  return {
    path,
    contentOver(earlier) {
      if (!earlier) return { bytes, lost: [] };
      const encoding = encodingOf(earlier, how.encoding);
      const kept = tryOrReport([], () => format?.carryOver?.(bytes, earlier, encoding)) ?? bytes;
      if (isSameBytes(kept, earlier.bytes)) return { bytes: kept, lost: [] };
      const lost = lostFromPack([earlier], [{ name: path, bytes: kept }], pack, { ...how, encoding });
      return { bytes: lost.length > 0 ? bytes : kept, lost };
    },
  };
}

/** A page is judged by the cartridge inside it. */
export function pageOutput(path: string, cartridge: Uint8Array, pack: Pack, how: Replacement): FileOutput {
  const bytes = Buffer.from(cartridgePage(cartridge, pack.title));
  const inner = packOutput(path, cartridge, pack, how);
  const unwrapped = (page: NamedFile): NamedFile => ({
    ...page,
    bytes: cartridgeInPage(page.bytes) ?? page.bytes,
  });
  return {
    path,
    contentOver: (earlier) => ({ bytes, lost: inner.contentOver(earlier && unwrapped(earlier)).lost }),
  };
}
