/** Text as people save it: the one place where bytes become characters and lines. */

/** Windows-1252 from 0x80 to 0x9f. Node 20's TextDecoder reads these bytes as Latin-1. */
const WINDOWS_RANGE = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const SAMPLE_BYTES = 4096;
const CHUNK_BYTES = 8192;

export function decodeWindows1252(bytes: Uint8Array): string {
  let text = "";
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + CHUNK_BYTES));
  }
  return text.replace(/[\x80-\x9f]/g, (char) => WINDOWS_RANGE[char.charCodeAt(0) - 0x80]);
}

/** A character that the encoding lacks, and the zero that would end a DAT's text, become "?". */
export function encodeWindows1252(text: string): Uint8Array {
  return Uint8Array.from(text, (char) => {
    const special = WINDOWS_RANGE.indexOf(char);
    if (special >= 0) return 0x80 + special;
    const code = char.charCodeAt(0);
    return (code > 0 && code < 0x80) || (code >= 0xa0 && code <= 0xff) ? code : 0x3f;
  });
}

export function fitsWindows1252(text: string): boolean {
  return decodeWindows1252(encodeWindows1252(text)) === text;
}

export function encodeUtf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** Level files are mostly ASCII, so in UTF-16 without a mark every other byte is mostly zero. */
function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const length = Math.min(bytes.length, SAMPLE_BYTES);
  const zeros = [0, 0];
  for (let index = 0; index < length; index++) if (bytes[index] === 0) zeros[index & 1]++;
  if (zeros[1] > length / 16 && zeros[1] > zeros[0] * 4) return "utf-16le";
  if (zeros[0] > length / 16 && zeros[0] > zeros[1] * 4) return "utf-16be";
  return null;
}

function decodeStrictly(encoding: string, bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/**
 * Western text is often valid Shift-JIS by chance: "ön" is a kanji. But those stand alone among Latin
 * letters, while Japanese has kana, or kanji next to one another in a word with no Latin letter.
 */
function looksJapanese(text: string): boolean {
  return /[\u3041-\u30ff][\u3000-\u9fff]|[\u3000-\u9fff][\u3041-\u30ff]|(?:^|[^a-z\u4e00-\u9fff])[\u4e00-\u9fff]{2,}(?![a-z\u4e00-\u9fff])/i.test(
    text,
  );
}

/** A few broken bytes, as in a file cut inside a character, do not turn UTF-8 into something else. */
function mostlyUtf8(text: string): boolean {
  const broken = text.match(/\ufffd/g)?.length ?? 0;
  return broken === 0 || (text.match(/[\x80-\ufffc]/g)?.length ?? 0) >= broken * 3;
}

function decodeCharacters(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  const exact = decodeStrictly("utf-8", bytes);
  if (exact !== null) return exact;
  const lenient = new TextDecoder().decode(bytes);
  if ((bytes[0] === 0xef && bytes[1] === 0xbb) || mostlyUtf8(lenient)) return lenient;
  const japanese = decodeStrictly("shift_jis", bytes);
  return japanese !== null && looksJapanese(japanese) ? japanese : decodeWindows1252(bytes);
}

/**
 * Reads UTF-8, UTF-16, Shift-JIS or Windows-1252. Every line end becomes "\n". Byte order marks go, also
 * those left inside by joining files, as do the padding and the DOS end mark after the last line.
 * No-break spaces, which come with text copied from web pages, become plain ones.
 */
export function decodeText(bytes: Uint8Array): string {
  const text = decodeCharacters(bytes).replace(/\r\r\n|\r\n?|[\u2028\u2029\x85]/g, "\n");
  let end = text.length;
  while (text[end - 1] === "\x1a" || text[end - 1] === "\0") end--;
  return text.slice(0, end).replaceAll("\ufeff", "").replaceAll("\xa0", " ");
}

export function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_BYTES);
  const controls = sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return controls > 2 && controls > sample.length / 32;
}

export function oneLine(text: string): string {
  return text
    .split(/[\r\n\u2028\u2029\x85]+/)
    .map((line) => line.trim())
    .filter(Boolean)
    .join(" ");
}

/** Notes without blank lines around them, trailing spaces, or several blank lines in a row. */
export function tidyNotes(notes: string): string {
  return notes
    .split(/\r\n?|[\n\u2028\u2029\x85]/)
    .map((line) => line.trimEnd())
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
