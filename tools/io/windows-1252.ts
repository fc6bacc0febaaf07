/** Windows-1252: the text of DAT and TWS files, and of many older level files. */

/** Windows-1252 from 0x80 to 0x9f. Node 20's TextDecoder reads these bytes as Latin-1. */
const WINDOWS_RANGE = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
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
