/** Windows-1252: the text of DAT and TWS files. */
import { TextDecoder } from "@exodus/bytes/encoding-browser.js";

const QUESTION_MARK = 0x3f;
const decoder = new TextDecoder("windows-1252");
/** Each byte's character. */
let characters: string | undefined;

export function decodeWindows1252(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** A character that the encoding lacks, and the zero that would end a DAT's text, become "?". */
export function encodeWindows1252(text: string): Uint8Array {
  const all = (characters ??= decoder.decode(Uint8Array.from({ length: 256 }, (_, byte) => byte)));
  return Uint8Array.from(text, (character) => {
    const byte = all.indexOf(character);
    return byte > 0 ? byte : QUESTION_MARK;
  });
}

export function fitsWindows1252(text: string): boolean {
  return decodeWindows1252(encodeWindows1252(text)) === text;
}
