/**
 * Reads zip files. The directory is walked here because fflate's own reader checks neither checksums nor
 * sizes, so it would pass on damaged levels and unpack whatever a member's header hides. zip.js checks both,
 * but it is asynchronous and `openPack` is not.
 */
import { crc32 } from "../../vm/cartridge/container.ts";
import { inflateInPieces } from "../../vm/cartridge/inflate.ts";
import { readU16, readU32 } from "./bytes.ts";
import { decodeNames } from "./encodings.ts";
import { compareNames, isClutter, type NamedFile } from "./files.ts";
import { MAX_BYTES, MAX_FILES } from "./limits.ts";
import { InputError, type Problem } from "./problem.ts";

/** How much the zips of one input may still unpack to. */
export interface ZipBudget {
  bytes: number;
  files: number;
}

interface Member {
  name: string;
  encrypted: boolean;
  method: number;
  checksum: number;
  packedSize: number;
  size: number;
  offset: number;
}

enum Mark {
  Member = 0x04034b50,
  Entry = 0x02014b50,
  End = 0x06054b50,
  End64Locator = 0x07064b50,
}

const END_BYTES = 22;
const UTF8_FLAG = 0x800;
const ZIP64_FIELD = 1;
const UNICODE_PATH_FIELD = 0x7075;
const STORED = 0;
const DEFLATED = 8;
const IN_ZIP64 = 0xffffffff;
const PIECE_BYTES = 4096;

export function isZip(bytes: Uint8Array): boolean {
  return readU32(bytes, 0) === Mark.Member || readU32(bytes, 0) === Mark.End;
}

function readU64(bytes: Uint8Array, at: number): number {
  return readU32(bytes, at) + readU32(bytes, at + 4) * 2 ** 32;
}

/** Empty if the member has no such field. */
function extraField(extra: Uint8Array, id: number): Uint8Array {
  let at = 0;
  while (at < extra.length && readU16(extra, at) !== id) at += 4 + readU16(extra, at + 2);
  return extra.subarray(at + 4, at + 4 + readU16(extra, at + 2));
}

/** The name, if the zip has it in UTF-8: flagged so, or in a field that holds the plain name's checksum. */
function statedName(name: Uint8Array, flags: number, extra: Uint8Array): string | undefined {
  if (flags & UTF8_FLAG) return new TextDecoder().decode(name);
  const field = extraField(extra, UNICODE_PATH_FIELD);
  const isCurrent = field.length > 5 && readU32(field, 1) === crc32(name);
  return isCurrent ? new TextDecoder().decode(field.subarray(5)) : undefined;
}

/** Some programs write the 64-bit fields even for small files. */
function widen(member: Member, extra: Uint8Array): void {
  const wide = extraField(extra, ZIP64_FIELD);
  let at = 0;
  for (const field of ["size", "packedSize", "offset"] as const) {
    if (member[field] !== IN_ZIP64) continue;
    member[field] = readU64(wide, at);
    at += 8;
  }
}

function findDirectory({ name: file, bytes }: NamedFile): { start: number; count: number } {
  for (let end = bytes.length - END_BYTES; end >= 0 && end >= bytes.length - END_BYTES - 0xffff; end--) {
    if (readU32(bytes, end) !== Mark.End) continue;
    if (readU32(bytes, end - 20) !== Mark.End64Locator) {
      return { start: readU32(bytes, end + 16), count: readU16(bytes, end + 10) };
    }
    const end64 = readU64(bytes, end - 12);
    return { start: readU64(bytes, end64 + 48), count: readU64(bytes, end64 + 32) };
  }
  throw new InputError({ file, message: "the zip is cut short or damaged: it has no directory" });
}

function listMembers(zip: NamedFile, budget: ZipBudget): Member[] {
  const { name: file, bytes } = zip;
  const { start, count } = findDirectory(zip);
  budget.files -= count;
  if (budget.files < 0) throw new InputError({ file, message: `the input has more than ${MAX_FILES} files` });
  const members: Member[] = [];
  const unstated = new Map<Member, Uint8Array>();
  for (let at = start; members.length < count;) {
    if (readU32(bytes, at) !== Mark.Entry) {
      throw new InputError({ file, byte: at, message: "the zip's directory is damaged" });
    }
    const nameEnd = at + 46 + readU16(bytes, at + 28);
    const extraEnd = nameEnd + readU16(bytes, at + 30);
    const nameBytes = bytes.subarray(at + 46, nameEnd);
    const extra = bytes.subarray(nameEnd, extraEnd);
    const name = statedName(nameBytes, readU16(bytes, at + 8), extra);
    const member = {
      name: name ?? "",
      encrypted: (bytes[at + 8] & 1) !== 0,
      method: readU16(bytes, at + 10),
      checksum: readU32(bytes, at + 16),
      packedSize: readU32(bytes, at + 20),
      size: readU32(bytes, at + 24),
      offset: readU32(bytes, at + 42),
    };
    widen(member, extra);
    if (name === undefined) unstated.set(member, nameBytes);
    members.push(member);
    at = extraEnd + readU16(bytes, at + 32);
  }
  const names = decodeNames([...unstated.values()], file);
  [...unstated.keys()].forEach((member, index) => (member.name = names[index]));
  for (const member of members) member.name = member.name.replaceAll("\\", "/");
  return members.filter(({ name }) => !name.endsWith("/") && !isClutter(name));
}

/** Fed in pieces, so that a member which outgrows its stated size is stopped early. */
function inflate(packed: Uint8Array, size: number, budget: ZipBudget): Uint8Array | null {
  const content = new Uint8Array(size);
  let filled = 0;
  const isWhole = inflateInPieces(packed, PIECE_BYTES, (chunk) => {
    if (filled + chunk.length > size) budget.bytes -= chunk.length;
    content.set(chunk, filled);
    filled += chunk.length;
  });
  return isWhole ? content : null;
}

/** The member's bytes, or why they cannot be had. */
function unpack(bytes: Uint8Array, member: Member, budget: ZipBudget): Uint8Array | string {
  const { offset, method } = member;
  if (member.encrypted) return "the file is locked with a password; unpack the zip first";
  if (method !== STORED && method !== DEFLATED)
    return `the file is packed by method ${method}; unpack the zip first`;
  const start = offset + 30 + readU16(bytes, offset + 26) + readU16(bytes, offset + 28);
  const packed = bytes.subarray(start, start + member.packedSize);
  const content = method === STORED ? packed : inflate(packed, member.size, budget);
  return content && crc32(content) === member.checksum ? content : "the file is damaged inside the zip";
}

/** The members in natural order, each named as if the zip were a folder. */
export function readZip(zip: NamedFile, budget: ZipBudget, problems: Problem[]): NamedFile[] {
  const members = listMembers(zip, budget).sort((first, second) => compareNames(first.name, second.name));
  for (const { size, packedSize } of members) budget.bytes -= Math.max(size, packedSize);
  return members.flatMap((member) => {
    if (budget.bytes < 0) {
      throw new InputError({
        file: zip.name,
        message: `the zip unpacks to more than ${MAX_BYTES >> 20} MiB`,
      });
    }
    const name = `${zip.name}/${member.name}`;
    const bytes = unpack(zip.bytes, member, budget);
    if (typeof bytes !== "string") return [{ name, bytes }];
    problems.push({ severity: "error", file: name, message: bytes });
    return [];
  });
}
