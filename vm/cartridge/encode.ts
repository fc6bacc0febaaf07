/** Writes a `.cart` file. It is apart from the reader, so that a page which only plays loads no compressor. */
import { deflateSync } from "fflate";
import { ByteWriter } from "../bytes.ts";
import { CartridgeError } from "../fault.ts";
import { TILE_PIXELS } from "../tiles.ts";
import { BYTE_TILES, type Cartridge } from "../types.ts";
import {
  crc32,
  HEADER_SIZE,
  listSections,
  MAGIC,
  MAX_SECTION_BYTES,
  type PackedSection,
} from "./container.ts";
import { hasMoreHints } from "./hints.ts";
import { writeSections } from "./sections.ts";

export const ROM_SECTIONS = ["GAME", "CODE", "PALT", "TILE", "SNDS", "SAYS", "CHRS", "MUSC", "BTNS"];

/** The lowest version whose readers play the cartridge rightly, so that older Tilecarts open all that they can. */
function formatVersion({ rom: { program, art, buttons = [] }, levels }: Cartridge): number {
  const hasMoreTiles = art.tiles.length > BYTE_TILES * TILE_PIXELS;
  return program.layers || hasMoreTiles || buttons.length > 1 || hasMoreHints(levels) ? 2 : 1;
}

function packSection([tag, content]: [string, Uint8Array], isHurried: boolean): PackedSection {
  if (content.length > MAX_SECTION_BYTES) {
    throw new CartridgeError(`the ${tag} section would be over the limit of ${MAX_SECTION_BYTES} bytes`);
  }
  // The best level is slow on the long repeats of a huge pack, and gains little there.
  const packed = deflateSync(content, { level: !isHurried && content.length < 1 << 20 ? 9 : 4, mem: 8 });
  return { tag, size: content.length, packed };
}

function joinSections(sections: PackedSection[], version: number): Uint8Array {
  const out = new ByteWriter();
  out.raw(MAGIC);
  out.raw(new Uint8Array(HEADER_SIZE - MAGIC.length));
  out.list(sections, ({ tag, size, packed }) => {
    out.text(tag);
    out.unsigned(size);
    out.blob(packed);
  });
  const file = out.finish();
  const header = new DataView(file.buffer);
  header.setUint16(6, version, true);
  header.setUint32(8, file.length - HEADER_SIZE, true);
  header.setUint32(12, crc32(file.subarray(HEADER_SIZE)), true);
  return file;
}

export function packSections(sections: Map<string, Uint8Array>, version: number = 1): Uint8Array {
  return joinSections(
    [...sections].map((section) => packSection(section, false)),
    version,
  );
}

/** The same cartridge always gives the same bytes. */
export function encodeCartridge(cartridge: Cartridge): Uint8Array {
  return packSections(writeSections(cartridge), formatVersion(cartridge));
}

/** All but the ROM, for a reader that has that already. */
export function encodeWithoutRom(cartridge: Cartridge): Uint8Array {
  const sections = writeSections(cartridge, ROM_SECTIONS);
  for (const tag of ROM_SECTIONS) sections.delete(tag);
  return packSections(sections, formatVersion(cartridge));
}

/** A quick way for a cartridge whose ROM is that of `file`: the ROM is copied, and the rest is packed less tightly. */
export function encodeWithRomOf(file: Uint8Array, cartridge: Cartridge): Uint8Array {
  const rom = listSections(file).filter(({ tag }) => ROM_SECTIONS.includes(tag));
  const sections = [...writeSections(cartridge, ROM_SECTIONS)];
  return joinSections(
    sections.map((section) => rom.find(({ tag }) => tag === section[0]) ?? packSection(section, true)),
    formatVersion(cartridge),
  );
}
