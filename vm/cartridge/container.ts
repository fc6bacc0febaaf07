/** The outside of a `.cart` file: magic, version, checksum, and tagged sections that are each deflated. */
import CRC32 from "crc-32";
import { ByteReader } from "../bytes.ts";
import { CartridgeError } from "../fault.ts";
import { inflateSection } from "./inflate-section.ts";

export const MAGIC = Uint8Array.of(0x89, 0x43, 0x41, 0x52, 0x54, 0x1a);
const FORMAT_VERSION = 2;
/** The magic, then the version (u16), and the length and CRC-32 (u32 each) of all that follows. */
export const HEADER_SIZE = 16;
export const MAX_SECTION_BYTES = 256 << 20;
const MAX_SECTIONS = 256;

/** The library gives a signed number, and files hold an unsigned one. */
export function crc32(bytes: Uint8Array): number {
  return CRC32.buf(bytes) >>> 0;
}

/** True for a file that is cut short inside the magic too, so that it gets the right error. */
export function isCartridge(bytes: Uint8Array): boolean {
  return bytes.length > 0 && bytes.subarray(0, MAGIC.length).every((byte, at) => byte === MAGIC[at]);
}

function checkedBody(file: Uint8Array): Uint8Array {
  if (!isCartridge(file)) throw new CartridgeError("this is not a Tilecart cartridge");
  if (file.length < HEADER_SIZE) throw new CartridgeError("the cartridge is truncated inside its header");
  const header = new DataView(file.buffer, file.byteOffset);
  const version = header.getUint16(6, true);
  if (version === 0) throw new CartridgeError("the cartridge is damaged: its format version is 0");
  if (version > FORMAT_VERSION) {
    throw new CartridgeError(
      `the cartridge has format version ${version}, and this Tilecart reads up to ${FORMAT_VERSION}: use a newer one`,
    );
  }
  const size = HEADER_SIZE + header.getUint32(8, true);
  if (file.length < size)
    throw new CartridgeError(`the cartridge is truncated: it has ${file.length} of ${size} bytes`);
  const body = file.subarray(HEADER_SIZE, size);
  if (crc32(body) !== header.getUint32(12, true))
    throw new CartridgeError("the cartridge is damaged: wrong checksum");
  return body;
}

export interface PackedSection {
  tag: string;
  /** What `packed` unpacks to. */
  size: number;
  packed: Uint8Array;
}

export function listSections(file: Uint8Array): PackedSection[] {
  const input = new ByteReader(checkedBody(file), "the cartridge's section list");
  return input.list(MAX_SECTIONS, "sections", () => ({
    tag: input.text(),
    size: input.atMost(MAX_SECTION_BYTES, "section size"),
    packed: input.blob(),
  }));
}

/** Gives a way to unpack each section. Those that nobody asks for are skipped. */
export function openSections(file: Uint8Array): (tag: string) => Uint8Array | null {
  const sections = listSections(file);
  return (tag) => {
    const section = sections.find((candidate) => candidate.tag === tag);
    if (!section) return null;
    const content = inflateSection(section.packed, section.size);
    if (!content) throw new CartridgeError(`the cartridge is damaged: its ${tag} section does not unpack`);
    return content;
  };
}
