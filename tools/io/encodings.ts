/** The one place where a level file's bytes become text. One library names the encoding, and one decodes. */
import {
  getBOMEncoding,
  legacyHookDecode,
  normalizeEncoding,
  TextDecoder,
} from "@exodus/bytes/encoding-browser.js";
import { joinBytes } from "./bytes.ts";
import { detectEncoding } from "./detector.ts";
import type { NamedFile } from "./files.ts";
import { MAX_LINES } from "./limits.ts";
import { InputError } from "./problem.ts";
import { occursMoreThan } from "./text.ts";
import { quoted } from "./wording.ts";

const HEAD_BYTES = 4096;
const XML_DECLARATION = /^\s*<\?xml\s[^>]*?encoding\s*=\s*["']([^"'>]+)/i;
const OTHER_LINE_END = /\r\r\n|\r\n?|[\u2028\u2029\x85]/g;
const LINE_END = new RegExp(`${OTHER_LINE_END.source}|\n`, "g");
/** Replaced a piece at a time, since each match of a long text takes forty bytes until all are done. */
const ODD_PIECE = /[\ufeff\xa0][^]{0,4096}/g;
const REMEDY = "--encoding names the right one";

/** The standard name for a label. "replacement" stands for encodings that the standard refuses to decode. */
function encodingNamed(label: string): string | null {
  const encoding = normalizeEncoding(label);
  return encoding === "replacement" ? null : encoding;
}

/** Throws InputError for a label that the Encoding Standard lacks. */
export function requireEncoding(label: string): string {
  const encoding = encodingNamed(label);
  if (encoding) return encoding;
  const message = `unknown encoding ${quoted(label)}; use a label such as utf-8, windows-1250 or shift_jis`;
  throw new InputError({ message });
}

/** The start of a file, for telling its kind. Only its ASCII characters are sure to be right. */
export function peekText(bytes: Uint8Array, given?: string): string {
  return legacyHookDecode(bytes.subarray(0, HEAD_BYTES), given);
}

/** `origin` says where the label is from, for the error. */
function decodeAs({ name: file, bytes }: NamedFile, label: string, origin: string): string | InputError {
  const encoding = encodingNamed(label);
  const misfit = (line: number, message: string): InputError =>
    new InputError({ file, line, message, ...(!getBOMEncoding(bytes) && { remedy: REMEDY }) });
  if (!encoding) return misfit(1, `the ${origin} encoding ${quoted(label)} is unknown`);
  const message = `the text does not fit its ${origin} encoding, ${encoding}`;
  // The declaration itself was read as ASCII.
  if (origin === "declared" && encoding.startsWith("utf-16")) return misfit(1, message);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const text = legacyHookDecode(bytes, encoding);
    return misfit(text.slice(0, text.indexOf("\ufffd")).split(LINE_END, MAX_LINES).length, message);
  }
}

/** What the file says of itself comes first, then the user's label, and only then the detector. */
function decodeCharacters(file: NamedFile, given?: string): string | InputError {
  const marked = getBOMEncoding(file.bytes);
  if (marked) return decodeAs(file, marked, "marked");
  const declared = XML_DECLARATION.exec(peekText(file.bytes))?.[1];
  if (declared === undefined) {
    return given ? decodeAs(file, given, "given") : decodeAs(file, detectEncoding(file), "detected");
  }
  // Editors leave the declaration as it was when they save a file as UTF-8.
  const text = decodeAs(file, detectEncoding(file) === "utf-8" ? "utf-8" : declared, "declared");
  return given && text instanceof InputError ? decodeAs(file, given, "given") : text;
}

/**
 * Every line end becomes "\n". Byte order marks go, also those left inside by joining files, as do the padding
 * and the DOS end mark after the last line. No-break spaces, which come with text copied from web pages, become
 * plain ones. Throws InputError if the bytes do not fit the encoding, or there are too many lines.
 */
export function decodeText(file: NamedFile, encoding?: string): string {
  const characters = decodeCharacters(file, encoding);
  if (characters instanceof InputError) throw characters;
  if (occursMoreThan(characters, LINE_END, MAX_LINES))
    throw new InputError({ file: file.name, message: `the file has more than ${MAX_LINES} lines` });
  const text = characters.replace(OTHER_LINE_END, "\n");
  let end = text.length;
  while (text[end - 1] === "\x1a" || text[end - 1] === "\0") end--;
  return text
    .slice(0, end)
    .replace(ODD_PIECE, (piece) => piece.split("\ufeff").join("").split("\xa0").join(" "));
}

/** Names that state no encoding, as in a zip. One is too short to judge, so they are judged together. */
export function decodeNames(names: Uint8Array[], file: string): string[] {
  const encoding = detectEncoding({ name: file, bytes: joinBytes(names.flatMap((name) => [name, [0x0a]])) });
  return names.map((name) => legacyHookDecode(name, encoding));
}
