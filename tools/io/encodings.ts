/** Which encoding a file is in: the one place where bytes become characters. */
import { InputError } from "./problem.ts";
import { decodeWindows1252, encodeWindows1252 } from "./windows-1252.ts";
import { quoted } from "./wording.ts";

const SAMPLE_BYTES = 4096;
const XML_DECLARATION = /^\s*<\?xml\s[^>]*?encoding\s*=\s*["']([^"'>]*)/i;
/** Code page 437 from 0x80 up, which TextDecoder lacks. */
const DOS_RANGE =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\xa0";

/** The standard name for a label. null if TextDecoder does not know it. */
function encodingNamed(label: string): string | null {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return null;
  }
}

/** Throws InputError for a label that TextDecoder does not know. */
export function requireEncoding(label: string): string {
  const encoding = encodingNamed(label);
  if (encoding) return encoding;
  const message = `unknown encoding ${quoted(label)}; use a label such as utf-8, windows-1250 or shift_jis`;
  throw new InputError({ message });
}

function decodeAs(encoding: string, bytes: Uint8Array, fatal = false): string {
  return encoding === "windows-1252"
    ? decodeWindows1252(bytes)
    : new TextDecoder(encoding, { fatal }).decode(bytes);
}

function decodeStrictly(encoding: string, bytes: Uint8Array): string | null {
  try {
    return decodeAs(encoding, bytes, true);
  } catch {
    return null;
  }
}

function markedEncoding(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? "utf-8" : null;
}

/** Level files are mostly ASCII, so in UTF-16 without a mark every other byte is mostly zero. */
function utf16Order(bytes: Uint8Array): string | null {
  const length = Math.min(bytes.length, SAMPLE_BYTES);
  const zeros = [0, 0];
  for (let index = 0; index < length; index++) if (bytes[index] === 0) zeros[index & 1]++;
  if (zeros[1] > length / 16 && zeros[1] > zeros[0] * 4) return "utf-16le";
  if (zeros[0] > length / 16 && zeros[0] > zeros[1] * 4) return "utf-16be";
  return null;
}

function declaredLabel(bytes: Uint8Array): string | undefined {
  return XML_DECLARATION.exec(new TextDecoder().decode(bytes.subarray(0, 256)))?.[1];
}

/** What an XML file declares, if TextDecoder does not know it and the file is not UTF-8. */
export function unknownDeclaration(bytes: Uint8Array): string | undefined {
  const label = declaredLabel(bytes);
  return label && !encodingNamed(label) && decodeStrictly("utf-8", bytes) === null ? label : undefined;
}

/** null if there is no declaration, or a false one: editors keep it when they save in another encoding. */
function decodeDeclared(bytes: Uint8Array): string | null {
  const label = declaredLabel(bytes);
  const encoding = label && encodingNamed(label);
  if (!encoding || encoding.startsWith("utf-16")) return null;
  const utf8 = decodeStrictly("utf-8", bytes);
  return utf8 !== null && utf8.length < bytes.length ? utf8 : decodeStrictly(encoding, bytes);
}

const WESTERN_WORD = /^[‘“–—]?[A-Za-zÀ-ÿŒœŠšŽž][a-zß-ÿœšž]*[’”…]?$/;
const JAPANESE =
  /[\u3041-\u30ff][\u3000-\u9fff]|[\u3000-\u9fff][\u3041-\u30ff]|(?:^|[^a-z\u4e00-\u9fff])[\u4e00-\u9fff]{2,}(?![a-z\u4e00-\u9fff])/i;

/**
 * Western text is often valid Shift-JIS by chance: "ön" is a kanji, and "étés" is two. So such words do not count.
 * Japanese has kana, or kanji next to one another in a word with no Latin letter.
 */
function decodeJapanese(bytes: Uint8Array): string | null {
  const text = decodeStrictly("shift_jis", bytes);
  if (text === null || !JAPANESE.test(text)) return null;
  // No byte of a two-byte character is below "@".
  const words = decodeWindows1252(bytes).match(/[@-\uffff]+/g) ?? [];
  const counts = (word: string): boolean => /[\x80-\uffff]/.test(word) && !WESTERN_WORD.test(word);
  const rest = encodeWindows1252(words.filter(counts).join(" "));
  return JAPANESE.test(decodeAs("shift_jis", rest)) ? text : null;
}

/** A few broken bytes, as in a file cut inside a character, do not turn UTF-8 into something else. */
function decodeMostlyUtf8(bytes: Uint8Array): string | null {
  const exact = decodeStrictly("utf-8", bytes);
  if (exact !== null) return exact;
  const text = decodeAs("utf-8", bytes);
  const broken = text.match(/\ufffd/g)?.length ?? 0;
  return (text.match(/[\x80-\ufffc]/g)?.length ?? 0) >= broken * 3 ? text : null;
}

/** What the file says of itself comes first, then `label`, and only then a guess. */
export function decodeCharacters(bytes: Uint8Array, label?: string): string {
  const given = label === undefined ? null : requireEncoding(label);
  const marked = markedEncoding(bytes);
  if (marked) return decodeAs(marked, bytes);
  const declared = decodeDeclared(bytes);
  if (declared !== null) return declared;
  const encoding = given ?? utf16Order(bytes);
  if (encoding) return decodeAs(encoding, bytes);
  return decodeMostlyUtf8(bytes) ?? decodeJapanese(bytes) ?? decodeWindows1252(bytes);
}

/** By the format a name is in code page 437 unless it is flagged, but many programs write UTF-8 with no flag. */
export function decodeZipName(bytes: Uint8Array, isUtf8: boolean): string {
  if (isUtf8) return decodeAs("utf-8", bytes);
  return (
    decodeStrictly("utf-8", bytes) ??
    decodeJapanese(bytes) ??
    Array.from(bytes, (byte) => (byte < 0x80 ? String.fromCharCode(byte) : DOS_RANGE[byte - 0x80])).join("")
  );
}
