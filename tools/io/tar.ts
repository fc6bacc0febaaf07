/** Writes a tar archive. It has no dates, so the same files give the same bytes. */
import type { NamedFile } from "./files.ts";
import { encodeUtf8 } from "./text.ts";

const BLOCK = 512;
const NAME_BYTES = 100;
/** Where the fields of a ustar header begin. */
const AT = { name: 0, mode: 100, size: 124, time: 136, checksum: 148, type: 156, magic: 257, folder: 345 };

function header({ name, bytes }: NamedFile): Uint8Array {
  const block = new Uint8Array(BLOCK);
  const put = (at: number, text: string): void => block.set(encodeUtf8(text), at);
  const slash = name.lastIndexOf("/");
  if (
    encodeUtf8(name.slice(slash + 1)).length > NAME_BYTES ||
    encodeUtf8(name.slice(0, slash + 1)).length > 155
  )
    throw new Error(`the name ${name} is too long for a tar archive`);
  put(AT.folder, name.slice(0, Math.max(slash, 0)));
  put(AT.name, name.slice(slash + 1));
  put(AT.mode, "0000644");
  put(AT.size, bytes.length.toString(8).padStart(11, "0"));
  put(AT.time, "0".repeat(11));
  put(AT.type, "0");
  put(AT.magic, "ustar\x0000");
  // The sum counts its own field as spaces.
  put(AT.checksum, " ".repeat(8));
  const sum = block.reduce((total, byte) => total + byte, 0);
  put(AT.checksum, `${sum.toString(8).padStart(6, "0")}\0`);
  return block;
}

export function writeTar(files: NamedFile[]): Uint8Array {
  const sizeOf = ({ bytes }: NamedFile): number => BLOCK + Math.ceil(bytes.length / BLOCK) * BLOCK;
  // Two empty blocks end it.
  const archive = new Uint8Array(files.reduce((total, file) => total + sizeOf(file), 2 * BLOCK));
  let at = 0;
  for (const file of files) {
    archive.set(header(file), at);
    archive.set(file.bytes, at + BLOCK);
    at += sizeOf(file);
  }
  return archive;
}
