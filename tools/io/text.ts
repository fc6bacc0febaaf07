/** Text as people save it: the one place where a file becomes lines. */
import { decodeCharacters } from "./encodings.ts";

const SAMPLE_BYTES = 4096;

export function encodeUtf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/**
 * `encoding` is a label of TextDecoder. Every line end becomes "\n". Byte order marks go, also
 * those left inside by joining files, as do the padding and the DOS end mark after the last line.
 * No-break spaces, which come with text copied from web pages, become plain ones.
 */
export function decodeText(bytes: Uint8Array, encoding?: string): string {
  const text = decodeCharacters(bytes, encoding).replace(/\r\r\n|\r\n?|[\u2028\u2029\x85]/g, "\n");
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
