/** Writes a `.cart` file. It is apart from the reader, so that a page which only plays loads no compressor. */
import { deflateSync } from "fflate";
import { ByteWriter } from "../bytes.ts";
import { CartridgeError } from "../fault.ts";
import type { Cartridge } from "../types.ts";
import { crc32, FORMAT_VERSION, HEADER_SIZE, MAGIC, MAX_SECTION_BYTES } from "./container.ts";
import { writeSections } from "./sections.ts";

export function packSections(sections: Map<string, Uint8Array>): Uint8Array {
  const out = new ByteWriter();
  out.raw(MAGIC);
  out.raw(new Uint8Array(HEADER_SIZE - MAGIC.length));
  out.list([...sections], ([tag, content]) => {
    if (content.length > MAX_SECTION_BYTES) {
      throw new CartridgeError(`the ${tag} section would be over the limit of ${MAX_SECTION_BYTES} bytes`);
    }
    out.text(tag);
    out.unsigned(content.length);
    // The best level is slow on the long repeats of a huge pack, and gains little there.
    out.blob(deflateSync(content, { level: content.length < 1 << 20 ? 9 : 4, mem: 8 }));
  });
  const file = out.finish();
  const header = new DataView(file.buffer);
  header.setUint16(6, FORMAT_VERSION, true);
  header.setUint32(8, file.length - HEADER_SIZE, true);
  header.setUint32(12, crc32(file.subarray(HEADER_SIZE)), true);
  return file;
}

/** The same cartridge always gives the same bytes. */
export function encodeCartridge(cartridge: Cartridge): Uint8Array {
  return packSections(writeSections(cartridge));
}
